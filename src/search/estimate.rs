//! Heuristics as numbers.

use std::f64::consts::SQRT_2;

use super::{Heuristic, Side, Space, landmarks::Bearings};
use crate::grid::{Cell, Grid, Node, Rect};

/// With more goals than this, distances are measured to the rectangle round them all.
const MAX_SEPARATE_GOALS: usize = 8;

/// A heuristic aimed at some goals: the very numbers that a search uses.
///
/// ```
/// use wayfield::{Cell, Heuristic, Map, Size, plan::Planner, search::Estimate};
/// let map = Map::from_costs(Size::new(3, 1)?, &[0.5, 9.0, 3.0])?;
/// let planner = Planner::new(&map, map.default_unit());
/// let estimate = Estimate::new(&planner, Heuristic::Manhattan, &[Cell::new(2, 0)]);
/// assert_eq!(estimate.at(&planner, Cell::new(0, 0)), 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Estimate {
    measure: Measure,
    targets: Vec<Rect>,
    /// The cost of the cheapest cell.
    scale: f64,
    bearings: Option<Bearings>,
}

#[derive(Clone, Copy, Debug, Default)]
enum Measure {
    #[default]
    Zero,
    /// The longer of columns and rows, plus this much of the shorter.
    Steps(f64),
    Euclidean,
    LocalCost,
}

impl Estimate {
    /// Aims a heuristic at those of the goals that the unit can stand on. Where the space has no landmarks,
    /// that heuristic is the same as `Auto`.
    pub fn new<'a>(space: impl Into<Space<'a>>, heuristic: Heuristic, goals: &[Cell]) -> Self {
        let space = space.into();
        let open = goals.iter().filter(|&&goal| space.grid.is_open(goal));
        let nodes: Vec<_> = open.map(|&goal| space.grid.layout().node(goal)).collect();
        let mut estimate = Self::default();
        estimate.aim(space, heuristic, &nodes, Side::Forward);
        estimate
    }

    /// The estimate at a cell of the space that it was made for; infinite where the unit cannot stand.
    pub fn at<'a>(&self, space: impl Into<Space<'a>>, cell: Cell) -> f64 {
        let space = space.into();
        if space.grid.is_open(cell) {
            self.at_node(space, space.grid.layout().node(cell))
        } else {
            f64::INFINITY
        }
    }

    /// Estimates the cost to `ends` for a forward search, or from them for a backward one.
    pub(super) fn aim(&mut self, space: Space<'_>, heuristic: Heuristic, ends: &[Node], side: Side) {
        let grid = space.grid;
        let landmarks = space.landmarks.filter(|_| heuristic == Heuristic::Landmarks);
        self.bearings = landmarks.map(|landmarks| landmarks.bearings(ends, side));
        self.scale = grid.min_cost();
        let distance = if heuristic == Heuristic::Landmarks { Heuristic::Auto } else { heuristic };
        self.measure = match distance.resolved(grid.rules()) {
            _ if ends.is_empty() => Measure::Zero,
            Heuristic::Manhattan => Measure::Steps(1.0),
            Heuristic::Octile => Measure::Steps(SQRT_2 - 1.0),
            Heuristic::Chebyshev => Measure::Steps(0.0),
            Heuristic::Euclidean => Measure::Euclidean,
            Heuristic::LocalCost => Measure::LocalCost,
            Heuristic::Zero | Heuristic::Auto | Heuristic::Landmarks => Measure::Zero,
        };
        let targets = ends.iter().map(|&end| grid.layout().cell(end)).map(|cell| Rect::spanning(cell, cell));
        self.targets.clear();
        if ends.len() <= MAX_SEPARATE_GOALS {
            self.targets.extend(targets);
        } else {
            self.targets.extend(targets.reduce(Rect::union));
        }
    }

    pub(super) fn at_node(&self, space: Space<'_>, node: Node) -> f64 {
        let mut value = [0.0];
        self.add_to(space, &[node], 1.0, &mut value);
        value[0]
    }

    /// Adds `weight` times each node's estimate to its key.
    pub(super) fn add_to(&self, space: Space<'_>, nodes: &[Node], weight: f64, keys: &mut [f64]) {
        let (grid, entries) = (space.grid, keys.iter_mut().zip(nodes));
        match (self.bearings.as_ref().zip(space.landmarks), self.measure, &self.targets[..]) {
            (Some((bearings, landmarks)), ..) => entries.for_each(|(key, &node)| {
                *key += weight * landmarks.bound(bearings, node).max(self.by_distance(grid, node));
            }),
            (None, Measure::Zero, _) => {}
            (None, Measure::Steps(share), &[target]) if target.area() == 1 => {
                entries.for_each(|(key, &node)| {
                    let cell = grid.layout().cell(node);
                    *key += weight
                        * (self.scale
                            * steps(cell.x.abs_diff(target.left), cell.y.abs_diff(target.top), share));
                })
            }
            (None, ..) => entries.for_each(|(key, &node)| *key += weight * self.by_distance(grid, node)),
        }
    }

    #[inline]
    fn by_distance(&self, grid: &Grid, node: Node) -> f64 {
        let cell = grid.layout().cell(node);
        let to_target = |target: &Rect| {
            let columns = target.left.saturating_sub(cell.x) + (cell.x + 1).saturating_sub(target.right);
            let rows = target.top.saturating_sub(cell.y) + (cell.y + 1).saturating_sub(target.bottom);
            match self.measure {
                Measure::Zero => 0.0,
                Measure::Steps(share) => self.scale * steps(columns, rows, share),
                Measure::Euclidean => self.scale * Cell::new(columns, rows).distance(Cell::default()),
                Measure::LocalCost => grid.cost_at(node) * f64::from(columns + rows),
            }
        };
        self.targets.iter().map(to_target).reduce(f64::min).unwrap_or(0.0)
    }
}

#[inline]
fn steps(columns: u32, rows: u32, share: f64) -> f64 {
    f64::from(columns.max(rows)) + share * f64::from(columns.min(rows))
}
