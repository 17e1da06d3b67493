//! The journeys that a map keeps.

use std::fmt;

use crate::grid::Cell;

/// A named journey, searched again whenever the map changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// Unique in its map.
    pub name: String,
    /// The profile that travels it; without one, the map's own costs and rules apply.
    pub profile: Option<String>,
    /// Where it begins.
    pub start: Cell,
    /// Cells to pass through, in order.
    pub waypoints: Vec<Cell>,
    /// One or more. The route ends at the cheapest to reach.
    pub goals: Vec<Cell>,
    /// What its designer wants to stay true.
    pub expectation: Option<Expectation>,
}

impl Route {
    /// A route straight from `start` to `goal`.
    pub fn new(name: impl Into<String>, start: Cell, goal: Cell) -> Self {
        Self {
            name: name.into(),
            profile: None,
            start,
            waypoints: Vec::new(),
            goals: vec![goal],
            expectation: None,
        }
    }

    /// The start, the waypoints and the goals.
    pub fn stops(&self) -> impl Iterator<Item = Cell> {
        std::iter::once(&self.start).chain(&self.waypoints).chain(&self.goals).copied()
    }

    /// The same cells as [`stops`](Self::stops), to move them.
    pub fn stops_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        std::iter::once(&mut self.start).chain(&mut self.waypoints).chain(&mut self.goals)
    }
}

/// A claim about a route that passes or fails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expectation {
    /// There is a path.
    Reachable,
    /// There is none.
    Unreachable,
    /// There is a path, and the cheapest costs no more than this.
    CostAtMost(f64),
    /// There is a path, and the cheapest costs no less than this.
    CostAtLeast(f64),
}

impl Expectation {
    /// Whether it holds for a route whose cheapest path has this cost, or that has none.
    /// Bounds allow the 1e-6 relative error that costs may carry.
    pub fn holds(self, cost: Option<f64>) -> bool {
        const TOLERANCE: f64 = 1e-6;
        match self {
            Self::Reachable => cost.is_some(),
            Self::Unreachable => cost.is_none(),
            Self::CostAtMost(bound) => cost.is_some_and(|cost| cost <= bound * (1.0 + TOLERANCE)),
            Self::CostAtLeast(bound) => cost.is_some_and(|cost| cost >= bound * (1.0 - TOLERANCE)),
        }
    }

    /// The cost that it names, if any.
    pub const fn bound(self) -> Option<f64> {
        match self {
            Self::Reachable | Self::Unreachable => None,
            Self::CostAtMost(bound) | Self::CostAtLeast(bound) => Some(bound),
        }
    }
}

impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Reachable => f.write_str("reachable"),
            Self::Unreachable => f.write_str("unreachable"),
            Self::CostAtMost(bound) => write!(f, "cost at most {bound}"),
            Self::CostAtLeast(bound) => write!(f, "cost at least {bound}"),
        }
    }
}
