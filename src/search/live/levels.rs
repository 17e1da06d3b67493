//! The cells that a tree has yet to look at.

use std::{collections::BTreeMap, mem};

use crate::grid::Node;

/// From here up, an `f64` holds only whole numbers.
const WHOLE: f64 = (1u64 << 52) as f64;

/// Cells grouped by cost, into levels no wider than the cheapest step. No cell can be the parent of another
/// on its level, so a level needs no order. Unlike a search's open list, it takes costs below those that it
/// has given out, as every edit requires.
#[derive(Debug)]
pub(super) struct Levels {
    /// A power of two, so that scaling by it is exact.
    per_cost: f64,
    waiting: BTreeMap<u64, Vec<Node>>,
    spare: Vec<Vec<Node>>,
}

impl Levels {
    pub fn new(cheapest_step: f64) -> Self {
        let exponent = cheapest_step.min(WHOLE).to_bits() & f64::INFINITY.to_bits();
        Self { per_cost: f64::from_bits(exponent).recip(), waiting: BTreeMap::new(), spare: Vec::new() }
    }

    /// Makes the levels narrow enough for a new cheapest step.
    pub fn fit(&mut self, cheapest_step: f64, cost: impl Fn(Node) -> f64) {
        if cheapest_step * self.per_cost < 1.0 {
            let wide = mem::replace(self, Self::new(cheapest_step));
            for node in wide.waiting.into_values().flatten() {
                self.push(node, cost(node));
            }
        }
    }

    #[inline]
    pub fn level(&self, cost: f64) -> u64 {
        let scaled = cost * self.per_cost;
        if scaled < WHOLE { scaled as i64 as u64 } else { scaled.to_bits() }
    }

    /// Queues a cell, unless it is unreached.
    #[inline]
    pub fn push(&mut self, node: Node, cost: f64) {
        if cost.is_finite() {
            let level = self.waiting.entry(self.level(cost));
            level.or_insert_with(|| self.spare.pop().unwrap_or_default()).push(node);
        }
    }

    /// The lowest level and its cells. Hand the list back to [`recycle`](Self::recycle).
    pub fn pop(&mut self) -> Option<(u64, Vec<Node>)> {
        self.waiting.pop_first()
    }

    pub fn recycle(&mut self, mut cells: Vec<Node>) {
        cells.clear();
        self.spare.push(cells);
    }

    /// A cost that no waiting cell is below; infinite when none waits.
    pub fn floor(&self) -> f64 {
        self.waiting.first_key_value().map_or(f64::INFINITY, |(&level, _)| {
            let scaled = if (level as f64) < WHOLE { level as f64 } else { f64::from_bits(level) };
            scaled / self.per_cost
        })
    }
}
