//! NumPy arrays.

use super::{samples::npy, support::*};

#[test]
fn types_and_orders_are_honoured() {
    let (by_rows, by_columns) = ([1_i16, 2, 0, 4, 5, 6], [1_i16, 4, 2, 5, 0, 6]);
    for bytes in [
        npy("<i2", "False", "(2, 3)", by_rows.into_iter().flat_map(i16::to_le_bytes)),
        npy(">i2", "True", "(2, 3)", by_columns.into_iter().flat_map(i16::to_be_bytes)),
        npy("|u1", "False", "(2, 3)", by_rows.map(|value| value as u8)),
        npy("<i8", "False", "(2, 3)", by_rows.into_iter().flat_map(|value| i64::from(value).to_le_bytes())),
        npy(">f8", "False", "(2, 3)", by_rows.into_iter().flat_map(|value| f64::from(value).to_be_bytes())),
        npy(
            "<f2",
            "False",
            "(2, 3)",
            [0x3c00, 0x4000, 0x7e00, 0x4400, 0x4500, 0x4600].into_iter().flat_map(u16::to_le_bytes),
        ),
    ] {
        assert_eq!(read("a.npy", bytes, ""), [[1.0, 2.0, X], [4.0, 5.0, 6.0]]);
    }
    assert_eq!(read("a.npy", npy("|b1", "False", "(1, 2)", [0, 1]), "invert"), [[1.0, X]]);
}

#[test]
fn single_precision_values_go_by_their_short_names() {
    let bytes = npy("<f4", "False", "(1, 2)", [0.1_f32, 0.3].into_iter().flat_map(f32::to_le_bytes));
    assert_eq!(names(&open("a.npy", &bytes, "").unwrap()), ["0.1", "0.3"]);
    assert_eq!(read("a.npy", bytes, "0.1=5"), [[5.0, 0.3]]);
}

#[test]
fn what_is_not_a_table_is_refused_by_name() {
    assert_refused("a.npy", npy("|u1", "False", "(2, 2, 2)", [1; 8]), &["3-D"]);
    assert_refused("a.npy", npy("|O", "False", "(1, 1)", [1; 8]), &["objects"]);
    assert_refused("a.npy", npy("<c8", "False", "(1, 1)", [1; 8]), &["c8"]);
    assert_refused("a.npy", npy("|u1", "False", "(2, 2)", [1; 3]), &["3 of the 4"]);
    assert_refused("a.npy", "1,2\n", &["not a NumPy array"]);
}
