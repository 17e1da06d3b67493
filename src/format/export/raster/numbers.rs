//! A number for each cell, read a row at a time.

use serde_json::ser::{CompactFormatter, Formatter};

use crate::{
    grid::{Cell, Size},
    map::{Map, Unit},
};

type ReadRow<'a> = Box<dyn Fn(u32, &mut [f64]) + Sync + 'a>;

/// Numbers that are never negative, with infinity where a cell has none.
pub struct Raster<'a> {
    pub size: Size,
    read_row: ReadRow<'a>,
    /// Whether a value that fits an `f32` came from one, so that further digits would be noise.
    from_singles: bool,
}

impl<'a> Raster<'a> {
    pub fn of_cells(size: Size, value: impl Fn(Cell) -> f64 + Sync + 'a) -> Self {
        let read_row =
            move |y, row: &mut [f64]| (0..).zip(row).for_each(|(x, out)| *out = value(Cell::new(x, y)));
        Self { size, read_row: Box::new(read_row), from_singles: false }
    }

    /// What each cell costs a unit.
    pub fn of_costs(map: &'a Map, unit: &'a Unit) -> Self {
        let read_row = |y, row: &mut [f64]| map.read_costs(Cell::new(0, y), unit, row);
        Self { size: map.size(), read_row: Box::new(read_row), from_singles: !map.weights().is_all(1.0) }
    }

    pub fn row(&self, y: u32) -> Vec<f64> {
        let mut row = vec![0.0; self.size.width() as usize];
        (self.read_row)(y, &mut row);
        row
    }

    /// Appends a row as text, with `absent` for each cell that has no number.
    pub fn push_row(&self, y: u32, separator: u8, absent: &str, line: &mut Vec<u8>) {
        let (mut last_value, mut last_text) = (f64::NAN, 0..0);
        for value in self.row(y) {
            let start = line.len();
            if value.is_infinite() {
                line.extend_from_slice(absent.as_bytes());
            } else if value < 10.0 && f64::from(value as u8) == value {
                line.push(b'0' + value as u8);
            } else if value == last_value {
                line.extend_from_within(last_text.clone());
            } else {
                self.push_number(value, line);
                (last_value, last_text) = (value, start..line.len());
            }
            line.push(separator);
        }
        line.pop();
    }

    /// Whole numbers past `i32` keep their point, or GDAL would take the grid for 32-bit integers.
    fn push_number(&self, value: f64, line: &mut Vec<u8>) {
        // Writing to a vector cannot fail.
        _ = if f64::from(value as i32) == value {
            CompactFormatter.write_i32(line, value as i32)
        } else if self.from_singles && f64::from(value as f32) == value {
            CompactFormatter.write_f32(line, value as f32)
        } else {
            CompactFormatter.write_f64(line, value)
        };
    }
}
