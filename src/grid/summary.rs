//! The range of costs in part of a grid.

use super::{BLOCKED, Grid, Rect};

/// What some open cells cost, and how many they are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    pub min_cost: f64,
    pub max_cost: f64,
    pub open_cells: usize,
    /// Those that lie between two walls, in a passage one cell wide.
    pub passage_cells: usize,
}

impl Summary {
    pub const EMPTY: Self = Self { min_cost: f64::INFINITY, max_cost: 0.0, open_cells: 0, passage_cells: 0 };

    pub fn of(grid: &Grid, rect: Rect) -> Self {
        let mut summary = Self::EMPTY;
        let mut present = [false; 256];
        for row in rect.rows().map(|y| grid.layout.row(rect, y)) {
            let classes = &grid.classes[row.clone()];
            summary.open_cells += classes.iter().filter(|&&class| class != BLOCKED).count();
            let is_passage = |moves: &&u8| matches!(**moves & 0x0f, 0b0101 | 0b1010);
            summary.passage_cells += grid.moves[row.clone()].iter().filter(is_passage).count();
            match grid.weights.get(row) {
                None => classes.iter().for_each(|&class| present[usize::from(class)] = true),
                Some(weights) => (classes.iter().zip(weights)).for_each(|(&class, &weight)| {
                    summary.include(grid.prices[usize::from(class)] * f64::from(weight));
                }),
            }
        }
        for (&price, _) in grid.prices.iter().zip(present).filter(|(_, present)| *present) {
            summary.include(price);
        }
        summary
    }

    pub fn joined(self, other: &Self) -> Self {
        Self {
            min_cost: self.min_cost.min(other.min_cost),
            max_cost: self.max_cost.max(other.max_cost),
            open_cells: self.open_cells + other.open_cells,
            passage_cells: self.passage_cells + other.passage_cells,
        }
    }

    fn include(&mut self, cost: f64) {
        if cost < self.min_cost {
            self.min_cost = cost;
        }
        if cost > self.max_cost && cost.is_finite() {
            self.max_cost = cost;
        }
    }
}
