//! Plain tables of numbers.

use super::Raster;
use crate::format::{
    export::{Export, conventions::ROW_ORDER},
    import::SURE_NUMBERING,
};

/// A line a row, with no header.
pub fn delimited<'a>(raster: Raster<'a>, separator: u8, absent: &'static str) -> Export<'a> {
    Export::new(move |out| {
        out.write_rows(raster.size, |y, line| {
            raster.push_row(y, separator, absent, line);
            if y == 0
                && line.split(|&byte| byte == separator).next() == Some(&b"0"[..])
                && has_counting_edge(&raster)
            {
                // As 0,1,2… the row or column would be taken for the numbering that pandas writes.
                line.splice(..1, *b"0.0");
            }
            line.push(b'\n');
        })
    })
    .saying(ROW_ORDER)
}

/// An array of rows, a line each.
pub fn json<'a>(raster: Raster<'a>, absent: &'static str) -> Export<'a> {
    Export::new(move |out| {
        out.write_rows(raster.size, |y, line| {
            line.extend_from_slice(if y == 0 { b"[\n  [" } else { b",\n  [" });
            raster.push_row(y, b',', absent, line);
            line.extend_from_slice(if y + 1 == raster.size.height() { b"]\n]\n" } else { b"]" });
        })
    })
    .saying(ROW_ORDER)
}

/// Whether the first row, or enough of the first column to pass for an index, goes 1, 2, 3… after the corner.
fn has_counting_edge(raster: &Raster<'_>) -> bool {
    let counts = |edge: &[f64]| (1_u32..).zip(&edge[1..]).all(|(count, &value)| value == f64::from(count));
    let rows = (0..raster.size.height()).take(SURE_NUMBERING);
    let column: Vec<_> = rows.map(|y| raster.row(y)[0]).collect();
    counts(&raster.row(0)) || (column.len() == SURE_NUMBERING && counts(&column))
}
