//! Plain tables of numbers.

use super::Raster;
use crate::format::export::{Export, conventions::ROW_ORDER};

/// A line a row, with no header.
pub fn delimited<'a>(raster: Raster<'a>, separator: u8, absent: &'static str) -> Export<'a> {
    Export::new(move |out| {
        out.write_rows(raster.size, |y, line| {
            raster.push_row(y, separator, absent, line);
            if y == 0 && counts_from_zero(line, separator) {
                // As 0,1,2 the row would be taken for the header that pandas writes.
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

fn counts_from_zero(line: &[u8], separator: u8) -> bool {
    let mut fields = line.split(|&byte| byte == separator).enumerate();
    fields.all(|(index, field)| field == index.to_string().as_bytes())
}
