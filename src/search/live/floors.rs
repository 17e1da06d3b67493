//! A coarse summary of a tree, to find where it touches another without reading every cell.

use crate::grid::{Cell, Rect, Size};

const SIDE: u32 = 16;

/// For each square tile, a cost that no settled cell in it or next to it is below.
#[derive(Debug)]
pub(super) struct Floors {
    size: Size,
    across: u32,
    lowest: Vec<f64>,
}

impl Floors {
    pub fn new(size: Size) -> Self {
        // One more each way, for the neighbours of the last column and row.
        let (across, down) = (size.width() / SIDE + 1, size.height() / SIDE + 1);
        Self { size, across, lowest: vec![f64::INFINITY; (across * down) as usize] }
    }

    pub fn all(&self) -> &[f64] {
        &self.lowest
    }

    /// The cells of a tile.
    pub fn rect(&self, tile: usize) -> Rect {
        let (left, top) = (tile as u32 % self.across * SIDE, tile as u32 / self.across * SIDE);
        Rect { left, top, right: left + SIDE, bottom: top + SIDE }.intersection(self.size.rect())
    }

    /// Takes account of a newly settled cell.
    #[inline]
    pub fn lower(&mut self, cell: Cell, cost: f64) {
        for y in [cell.y.saturating_sub(1), cell.y + 1] {
            for x in [cell.x.saturating_sub(1), cell.x + 1] {
                let lowest = &mut self.lowest[(y / SIDE * self.across + x / SIDE) as usize];
                *lowest = if cost < *lowest { cost } else { *lowest };
            }
        }
    }

    /// Lifts a tile's floor, which stays behind when its cells become dearer.
    pub fn measure(&mut self, tile: usize, cost: impl Fn(Cell) -> f64) {
        let around = self.rect(tile).grown(1).intersection(self.size.rect());
        self.lowest[tile] = around.cells().map(cost).fold(f64::INFINITY, f64::min);
    }
}
