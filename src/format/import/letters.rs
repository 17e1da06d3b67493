//! Maps that write each cell as one character.

use super::{
    cells::{Cells, Label},
    text::{Line, quote},
};
use crate::{
    format::FormatError,
    map::{Colour, Cost},
};

/// A character that a format defines.
pub(super) struct Letter {
    pub symbol: u8,
    pub name: &'static str,
    pub cost: Cost,
    pub colour: Colour,
}

impl Letter {
    pub const fn new(symbol: u8, name: &'static str, cost: Cost, colour: Colour) -> Self {
        Self { symbol, name, cost, colour }
    }

    pub fn label(&self) -> Label {
        let symbol = char::from(self.symbol);
        Label {
            symbol: Some(symbol),
            ..Label::new(self.name, Some(self.cost)).alias(symbol).colour(self.colour)
        }
    }

    /// Makes it a terrain of the map, and returns the value that stands for it.
    pub fn define(&self, cells: &mut Cells) -> Result<f64, FormatError> {
        cells.label(self.label()).inspect(|&value| cells.define_code(self.symbol, value))
    }
}

/// The error for the first character of a line that `is_allowed` refuses.
pub(super) fn stray_character(line: Line, is_allowed: impl Fn(char) -> bool, advice: &str) -> FormatError {
    let stray = line.text.matches(|c| !is_allowed(c)).next().unwrap_or(line.text);
    FormatError::malformed(format!("{} is not a cell: {advice}", quote(stray))).at(line.place_of(stray))
}
