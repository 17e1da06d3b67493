//! Tables of numbers, as people and programs save them.

use wayfield::{Map, Size, format::import};

use super::support::*;

const CLEAN: [[f64; 3]; 2] = [[1.0, 2.5, X], [4.0, 1.0, 12.0]];

#[test]
fn every_dialect_reads_like_the_clean_table() {
    for text in [
        "1,2.5,0\n4,1,12",
        "\u{feff}1,2.5,0\r\n4,1,12\r\n\r\n",
        "1,2.5,0\r4,1,12\r",
        "1;2,5;0\n4;1;12\n",
        "sep=;\n1;2,5;0\n4;1;12\n",
        "1\t2,5\t0\n4\t1\t12\n",
        "  1   2.5  -1\n  4   1    1.2e1\n",
        "1, 2.5, nan\n4,\t1 , 12 \n",
        "1|2.5|inf\n4|1|12\n",
        "\"1\",\"2,5\",\"0\"\n\"4\",\"1\",\"12\"\n",
        "1,2.5,0,\n4,1,12\n",
        "1,2.5,−3\n,,\n\n4,1,12\n",
        "2 3\n1 2.5 0\n4 1 12\n",
        "Costs of level 2,,\n,,\n1,2.5,0\n4,1,12\n",
        "Costs; by area\nDate,2026\nV1,V2,V3\n1,2.5,0\n4,1,12\n",
        "# made by numpy\n1 2.5 0\n4 1 12\n",
        "A,B,C\n(m),(m),(m)\n1,2.5,0\n4,1,12\n",
        ",0,1,2\n0,1,2.5,0\n1,4,1,12\n",
        ";0;1;2\n0;1,0;2,5;0,0\n1;4,0;1,0;12,0\n",
        "row,c0,c1,c2\n1,1,2.5,0\n2,4,1,12\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"north\",1,2.5,0\n\"south\",4,1,12\n",
        "\"V1\" \"V2\" \"V3\"\n\"1\" 1 2.5 0\n\"2\" 4 1 12\n",
        ",,,\n,1,2.5,0\n,4,1,12\n",
        "[[1, 2.5, null],\n [4, 1, 12]]",
        "[\n [\n  1,\n  2.5,\n  NaN\n ],\n [\n  4,\n  1,\n  12\n ]\n]\n",
        "{\"name\": \"a\", \"grid\": [[1, 2.5, 0], [4, 1, 12]]}",
    ] {
        assert_eq!(
            open("map.txt", text, "").map(|map| costs(&map)),
            Ok(CLEAN.map(Vec::from).into()),
            "{text:?}"
        );
        assert_eq!(
            read("MAP.CSV", utf16(text.trim_start_matches('\u{feff}')), ""),
            CLEAN,
            "{text:?} in UTF-16"
        );
    }
}

#[test]
fn numbering_is_dropped_only_where_it_cannot_be_cells() {
    assert_eq!(read("a.csv", "0,1,2,3,4\n1,1,2,1,1\n", ""), [[1.0, 1.0, 2.0, 1.0, 1.0]]);
    assert_eq!(read("a.csv", "0,7\n1,7\n2,7\n3,7\n4,7\n", ""), [[7.0]; 5]);
    assert_eq!(read("a.csv", "0,1,2,3,4\n5,6,7,8,9\n", "").len(), 2);
    assert_eq!(read("a.csv", "0,1,2\n1,1,1\n", "").len(), 2);
    assert_eq!(read("a.csv", "V1,V2\n1,5\n2,5\n3,5\n", "")[0], [1.0, 5.0]);
    assert_refused("a.csv", "0,1,2,3\n1,1,1,1\n", &["line 1", "header", "0.0"]);
    assert_eq!(read("a.csv", "0.0,1,2,3\n1,1,1,1\n", "").len(), 2);
}

#[test]
fn faults_are_named_with_their_place() {
    assert_refused("a.csv", "", &["empty"]);
    assert_refused("a.csv", ",,\n", &["empty"]);
    assert_refused("a.csv", "1,1,1\n\n1,1\n", &["line 3", "2 cells", "3 wide"]);
    assert_refused("a.csv", "1,1\n1\n", &["line 2", "1 cell"]);
    assert_refused("a.csv", "1,2;\n3,4;\n", &["line 1", "`2;`"]);
    assert_refused("a.csv", "1,1\n1,1,1\n", &["line 2", "3 cells"]);
    assert_refused("a.csv", "1,1\n1,2x\n", &["line 2, column 3", "`2x` is not a number"]);
    assert_refused("a.csv", "1,1\n1,1e12\n", &["line 2", "cell 1,1", "not a cost"]);
    assert_refused("a.csv", "1,1e-9\n", &["cell 1,0", "not a cost"]);
    assert_refused("a.csv", "1,\"1,250\"\n1,1\n", &["line 1", "`1,250`", "thousands"]);
    assert_refused("a.csv", "1.250;2,5\n1;1\n", &["`2,5`", "point"]);
    assert_refused("a.csv", b"PK\x03\x04\0\0", &["not a kind of map"]);
    assert_refused("a.json", "[[1, 1],\n[1]]", &["line 2", "1 cell"]);
    assert_refused("a.json", "[[1, 1],\n[1, 1", &["line 2", "cut short"]);
    assert_refused("a.json", "[[[1]]]", &["three or more dimensions"]);
    assert_refused("a.json", "[1, 2]", &["array of rows"]);
    assert_refused("a.json", r#"{"a": [[1]], "b": [[2]]}"#, &["`a`, `b`", "--layer"]);
    assert_eq!(read("a.json", r#"{"a": [[1]], "b": [[2]]}"#, "layer:b"), [[2.0]]);
}

#[test]
fn letters_and_gaps_are_labels_that_need_a_price() {
    let text = "X,X,X\n1,,W\n";
    assert_refused("a.csv", text, &["line 1, column 1", "`X`, `empty`, `W`", "--cost"]);
    assert_eq!(Folder::new().survey("a.csv", text, "W=5").unpriced(), ["X", "empty"]);
    assert_eq!(read("a.csv", text, "X=blocked *=2"), [[X, X, X], [1.0, 2.0, 2.0]]);
    assert_eq!(read("a.csv", "V1,V2\n1,\n2,\n", "empty=3"), [[1.0, 3.0], [2.0, 3.0]]);
    assert_eq!(read("a.csv", "sea,sea\nsand,grass\n", "sea=blocked *=1"), [[X, X], [1.0, 1.0]]);
}

#[test]
fn flags_reprice_source_values() {
    assert_eq!(read("a.csv", "0,1,-1\n", "0=2 1.0=blocked"), [[2.0, X, X]]);
    assert_eq!(read("a.csv", "0,1,nan\n", "invert"), [[1.0, X, X]]);
    assert_eq!(read("a.csv", "1,1e30\n", "1e30=blocked"), [[1.0, X]]);
    assert_says(open("a.csv", "1,2\n", "watr=2"), &["`watr`", "`1`, `2`"]);
    assert_says(open("a.csv", "1,2\n", "layer:Ground"), &["no layers", "--layer"]);
}

#[test]
fn the_sixty_fifth_cost_moves_all_to_the_weight_layer() {
    let column = |count: u32| (1..=count).map(|cost| format!("{cost},0\n")).collect::<String>();
    let classes = open("a.csv", column(64), "").unwrap();
    assert!(classes.weights().is_all(1.0) && names(&classes).len() == 65);
    let continuous = open("a.csv", column(66) + "1e-9,-2\n", "7=blocked").unwrap();
    assert_eq!(names(&continuous), ["ground", "-2", "0", "7"]);
    let costs = costs(&continuous);
    assert_eq!([0, 6, 65, 66].map(|y| costs[y][0]), [1.0, X, 66.0, f64::from(1e-6_f32)]);
}

#[test]
fn random_tables_read_back_exactly() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..60 {
        let (width, height, spread) =
            (random.usize(1..200), random.usize(1..20), [3, 10, 40, 5000][round % 4]);
        let mut value = || {
            if spread <= 10 {
                random.i32(0..spread).into()
            } else {
                f64::from(random.i32(-spread..spread)) / 4.0
            }
        };
        let values: Vec<f64> = (0..width * height).map(|_| value()).collect();
        let row = |row: &[f64]| {
            row.iter().map(f64::to_string).collect::<Vec<_>>().join([",", ";", " "][round % 3]) + "\n"
        };
        let map =
            import::from_bytes(values.chunks(width).map(row).collect::<String>().as_bytes(), &options(""))
                .unwrap();
        let expected: Vec<_> = values.iter().map(|&value| if value > 0.0 { value } else { X }).collect();
        assert_eq!(costs(&map).concat(), expected, "round {round}");
        let direct = Map::from_costs(Size::new(width as u64, height as u64).unwrap(), &values).unwrap();
        assert_eq!(costs(&direct).concat(), expected, "round {round}");
    }
}

#[test]
fn a_label_named_ground_does_not_price_continuous_costs() {
    let numbers: String = (1..=70).map(|cost| format!("{cost},1\n")).collect();
    let costs = read("a.csv", numbers + "ground,1\n", "ground=4");
    assert_eq!([0, 69, 70].map(|y| costs[y][0]), [1.0, 70.0, 4.0]);
}

#[test]
fn a_first_row_of_cells_is_not_dropped_for_holding_words() {
    assert_refused("a.csv", "1,1,wall\n1,1,1,1\n1,1,1,1\n", &["line 2", "4 cells", "3 wide"]);
    assert_eq!(read("a.csv", "wall,water\n1,wall\n", "wall=blocked water=3"), [[X, 3.0], [1.0, X]]);
    assert_eq!(read("a.csv", ",A,B\nA,1,2\nB,3,4\n", ""), [[1.0, 2.0], [3.0, 4.0]]);
}
