//! Layers of tiles, laid one over another until each cell has one kind.

use super::cells::Cells;
use crate::{
    format::FormatError,
    grid::{Cell, Size},
    map::Layer,
};

/// A kind of tile, numbered from 1 in the order of adding.
pub(super) type Kind = u16;
/// No tile.
pub(super) const EMPTY: Kind = 0;

/// How firmly a tile holds its cell. A tile covers those below it unless they rank higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Rank {
    Empty,
    /// It says nothing about cost.
    Scenery,
    Priced,
    Blocking,
}

pub(super) struct Stack {
    winners: Layer<Kind>,
    ranks: Vec<Rank>,
    row: Vec<Kind>,
}

impl Stack {
    pub fn new(size: Size) -> Self {
        Self {
            winners: Layer::filled(size, EMPTY),
            ranks: vec![Rank::Empty],
            row: vec![EMPTY; size.width() as usize],
        }
    }

    pub fn add_kind(&mut self, rank: Rank) -> Result<Kind, FormatError> {
        let kind = Kind::try_from(self.ranks.len())
            .map_err(|_| FormatError::unsupported("the map has more than 65,535 kinds of tile"))?;
        self.ranks.push(rank);
        Ok(kind)
    }

    /// Lays a run of tiles from `[x, y]` rightward over what is there. Those off the map are dropped.
    pub fn lay(&mut self, [x, y]: [i64; 2], kinds: &[Kind]) {
        let kinds = kinds.get(usize::try_from(x.saturating_neg()).unwrap_or(0)..).unwrap_or_default();
        let (Ok(x), Ok(y)) = (x.max(0).try_into(), y.try_into()) else { return };
        let len = kinds.len().min(self.row.len());
        let (start, row) = (Cell::new(x, y), &mut self.row[..len]);
        self.winners.read_row(start, row);
        for (winner, &kind) in row.iter_mut().zip(kinds) {
            let covers = self.ranks[usize::from(kind)] >= self.ranks[usize::from(*winner)];
            *winner = if covers { kind } else { *winner };
        }
        self.winners.write_row(start, row);
    }

    /// For each kind, whether it holds any cell.
    pub fn shown_kinds(&mut self) -> Vec<bool> {
        let mut shown = vec![false; self.ranks.len()];
        for y in 0..self.winners.size().height() {
            self.row(y).iter().for_each(|&kind| shown[usize::from(kind)] = true);
        }
        shown
    }

    /// Fills a map, with `values[kind]` for each cell.
    pub fn fill(&mut self, cells: &mut Cells, values: &[f64]) -> Result<(), FormatError> {
        let mut row = Vec::new();
        (0..self.winners.size().height()).try_for_each(|y| {
            row.clear();
            row.extend(self.row(y).iter().map(|&kind| values[usize::from(kind)]));
            cells.push_row(&row)
        })
    }

    pub fn row(&mut self, y: u32) -> &[Kind] {
        self.winners.read_row(Cell::new(0, y), &mut self.row);
        &self.row
    }
}
