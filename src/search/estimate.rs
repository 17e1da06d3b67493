//! Heuristics as numbers.

use std::f64::consts::SQRT_2;

use super::{Heuristic, Side, Space, landmarks::Bearings};
use crate::grid::{Cell, Grid, Node, Rect};

/// With more goals than this, distances are measured to the rectangle round them all.
const MAX_SEPARATE_GOALS: usize = 8;
/// How many nodes are looked up among the landmarks at a time.
const CHUNK: usize = 32;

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
        self.bearings = landmarks.map(|landmarks| landmarks.bearings(grid, ends, side));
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
        let Some((bearings, landmarks)) = self.bearings.as_ref().zip(space.landmarks) else {
            return self
                .for_each_distance(space.grid, nodes, keys, |key, distance| *key += weight * distance);
        };
        for (nodes, keys) in nodes.chunks(CHUNK).zip(keys.chunks_mut(CHUNK)) {
            let mut bounds = [0.0; CHUNK];
            landmarks.bound(space.grid, bearings, nodes, &mut bounds);
            self.for_each_distance(space.grid, nodes, &mut bounds, |bound, distance| {
                *bound = greater(*bound, distance)
            });
            keys.iter_mut().zip(&bounds).for_each(|(key, bound)| *key += weight * bound);
        }
    }

    /// The most by which it can fall short of an estimate that never drops by more than a step costs.
    pub(super) fn rounding(&self) -> f64 {
        self.bearings.as_ref().map_or(0.0, Bearings::rounding)
    }

    #[inline]
    fn for_each_distance(
        &self,
        grid: &Grid,
        nodes: &[Node],
        values: &mut [f64],
        apply: impl Fn(&mut f64, f64),
    ) {
        let entries = values.iter_mut().zip(nodes);
        match (self.measure, &self.targets[..]) {
            (Measure::Zero, _) => {}
            // The usual case is kept free of branches and whole-number division, so that it vectorises.
            (Measure::Steps(share), &[target]) if target.area() == 1 => {
                let (position, scale) = (grid.layout().positions(), self.scale);
                for (value, &node) in entries {
                    let (x, y) = position(node);
                    apply(
                        value,
                        scale
                            * steps(
                                (x - f64::from(target.left)).abs(),
                                (y - f64::from(target.top)).abs(),
                                share,
                            ),
                    );
                }
            }
            _ => entries.for_each(|(value, &node)| apply(value, self.by_distance(grid, node))),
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
                Measure::Steps(share) => self.scale * steps(columns.into(), rows.into(), share),
                Measure::Euclidean => self.scale * Cell::new(columns, rows).distance(Cell::default()),
                Measure::LocalCost => grid.cost_at(node) * f64::from(columns + rows),
            }
        };
        self.targets.iter().map(to_target).reduce(f64::min).unwrap_or(0.0)
    }
}

#[inline]
fn steps(columns: f64, rows: f64, share: f64) -> f64 {
    greater(columns, rows) + share * if columns < rows { columns } else { rows }
}

/// `f64::max` without its care for NaN, which costs several instructions.
#[inline]
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
