//! The text of one row of cells.
//!
//! Terrain is a symbol a cell, and `12#` is twelve of `#`. Weights are numbers between spaces, and `12*1.5` is
//! twelve of 1.5.

use std::{collections::HashMap, fmt::Write};

use crate::map::{ImportedCells, Map, MapError, Palette, TerrainId};

/// Stands for a removed terrain in a row as it was imported. No terrain may have it.
pub(super) const REMOVED_SYMBOL: char = '\\';
/// Wider rows are run-length coded; narrower ones stay a picture of the map.
const WIDEST_PLAIN_ROW: usize = 160;
/// A shorter run gains nothing from a count.
const SHORTEST_COUNTED_RUN: usize = 3;

#[derive(Debug, thiserror::Error)]
pub(super) enum RowError {
    #[error("has the symbol `{0}`, which no terrain has")]
    UnknownSymbol(char),
    #[error("has a count with no symbol after it")]
    LoneCount,
    #[error("has `{0}`, which is neither a weight like 1.5 nor a run like 12*1.5")]
    NotAWeight(String),
    #[error("has a bad value: {0}")]
    Value(#[from] MapError),
    #[error("has more than {0} cells")]
    TooLong(usize),
    #[error("has {found} cells, but the map is {width} wide")]
    TooShort { found: usize, width: usize },
}

/// Finds a terrain by its symbol.
pub(super) struct Symbols {
    ascii: [Option<TerrainId>; 128],
    others: HashMap<char, TerrainId>,
}

impl Symbols {
    pub fn new(palette: &Palette) -> Self {
        let others: HashMap<_, _> =
            palette.iter().map(|(id, _)| (palette.symbols()[id.index()], id)).collect();
        Self { ascii: std::array::from_fn(|code| others.get(&char::from(code as u8)).copied()), others }
    }

    /// For the rows as they were imported.
    pub fn with_removed(mut self) -> Self {
        self.ascii[REMOVED_SYMBOL as usize] = Some(ImportedCells::REMOVED);
        self
    }

    fn get(&self, symbol: char) -> Option<TerrainId> {
        self.ascii.get(symbol as usize).copied().unwrap_or_else(|| self.others.get(&symbol).copied())
    }
}

/// Fills the start of `cells` from a row's text, and returns how many it filled.
pub(super) fn read_terrain(
    text: &str,
    symbols: &Symbols,
    cells: &mut [TerrainId],
) -> Result<usize, RowError> {
    let mut row = RowFiller { cells, filled: 0 };
    let mut count: Option<usize> = None;
    for character in text.chars() {
        if let Some(terrain) = symbols.get(character) {
            row.push(terrain, count.take().unwrap_or(1))?;
        } else if let Some(digit) = character.to_digit(10) {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
        } else if !character.is_whitespace() {
            return Err(RowError::UnknownSymbol(character));
        } else if count.is_some() {
            break;
        }
    }
    if count.is_some() { Err(RowError::LoneCount) } else { Ok(row.filled) }
}

/// Fills the start of `cells` from a row's text, and returns how many it filled.
pub(super) fn read_weights(text: &str, cells: &mut [f32]) -> Result<usize, RowError> {
    let mut row = RowFiller { cells, filled: 0 };
    for item in text.split_ascii_whitespace() {
        let parsed = match item.parse() {
            Ok(weight) => Some((1, weight)),
            Err(_) => {
                item.split_once('*').and_then(|(count, weight)| count.parse().ok().zip(weight.parse().ok()))
            }
        };
        let (count, weight) = parsed.ok_or_else(|| RowError::NotAWeight(item.chars().take(40).collect()))?;
        row.push(Map::check_weight(weight)?, count)?;
    }
    Ok(row.filled)
}

/// Accepts a row that filled the map's width.
pub(super) fn check_width(found: usize, width: usize) -> Result<(), RowError> {
    if found == width { Ok(()) } else { Err(RowError::TooShort { found, width }) }
}

pub(super) fn write_terrain(
    cells: &[TerrainId],
    symbols: impl Fn(TerrainId) -> Option<char>,
    text: &mut String,
) -> Result<(), MapError> {
    let counted = cells.len() > WIDEST_PLAIN_ROW;
    for run in cells.chunk_by(|a, b| a == b) {
        let symbol = symbols(run[0]).ok_or(MapError::UnknownTerrainId(run[0].0))?;
        if counted && run.len() >= SHORTEST_COUNTED_RUN {
            let _ = write!(text, "{}{symbol}", run.len());
        } else {
            run.iter().for_each(|_| text.push(symbol));
        }
    }
    Ok(())
}

pub(super) fn write_weights(cells: &[f32], text: &mut String) -> Result<(), MapError> {
    for (index, run) in cells.chunk_by(|a, b| a == b).enumerate() {
        let (space, weight) = (if index == 0 { "" } else { " " }, Map::check_weight(run[0])?);
        // `Display` gives the shortest digits that read back as the same `f32`.
        let _ = match run.len() {
            1 => write!(text, "{space}{weight}"),
            count => write!(text, "{space}{count}*{weight}"),
        };
    }
    Ok(())
}

struct RowFiller<'a, T> {
    cells: &'a mut [T],
    filled: usize,
}

impl<T: Copy> RowFiller<'_, T> {
    fn push(&mut self, value: T, count: usize) -> Result<(), RowError> {
        let (width, end) = (self.cells.len(), self.filled.saturating_add(count));
        match self.cells.get_mut(self.filled..end).ok_or(RowError::TooLong(width))? {
            [cell] => *cell = value,
            run => run.fill(value),
        }
        self.filled = end;
        Ok(())
    }
}
