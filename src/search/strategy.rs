//! Turns a choice of method into the parts that the search loop is made of.

use super::{
    Algorithm, Heuristic, Method, Side, Space,
    expand::{self, Expander},
    jump::{self, UniformRun},
    open::Order,
};
use crate::grid::Grid;

/// Up to this many cells, where a person may follow each step, nodes leave the open list in exact order.
const MAX_TEXTBOOK_AREA: usize = 64 * 64;
/// Up to this many cells `auto` may search from both ends, which takes a second set of labels.
const MAX_TWO_ENDED_AREA: usize = 4096 * 4096;
/// Jumping pays once this share of the open cells is priced like all its neighbours.
const MIN_FLAT_SHARE: f64 = 0.75;
/// Beyond this, a weight on the heuristic drowns the cost so far anyway, and keys could overflow.
const MAX_WEIGHT: f64 = 1e100;

/// The method that really runs: never `Auto`, and with only the settings that its algorithm uses.
pub(super) fn resolve(method: Method, space: Space<'_>) -> Method {
    let (grid, rules) = (space.grid, space.grid.rules());
    let may_overestimate = matches!(method.algorithm, Algorithm::Astar | Algorithm::Greedy);
    let heuristic = match method.heuristic {
        _ if !method.algorithm.uses_heuristic() => Heuristic::Zero,
        Heuristic::Landmarks if space.landmarks.is_none() => Heuristic::Auto,
        Heuristic::Auto
            if method.algorithm == Algorithm::Auto && space.prepared && space.landmarks.is_some() =>
        {
            Heuristic::Landmarks
        }
        chosen if may_overestimate || chosen.is_safe(rules) => chosen,
        _ => Heuristic::Auto,
    };
    let algorithm = match method.algorithm {
        Algorithm::Auto => fastest(grid),
        chosen => chosen,
    };
    let weight = if method.algorithm.uses_weight() { method.weight.min(MAX_WEIGHT) } else { 1.0 };
    Method { algorithm, heuristic: heuristic.resolved(rules), weight }
}

fn fastest(grid: &Grid) -> Algorithm {
    let flat_share = grid.lanes().flat_cells() as f64 / grid.open_cells() as f64;
    let is_painted = grid.size().area() > MAX_TEXTBOOK_AREA && flat_share >= MIN_FLAT_SHARE;
    if is_painted || UniformRun::suits(grid) {
        Algorithm::Jps
    } else if gains_from_both_ends(grid) {
        Algorithm::Bidirectional
    } else {
        Algorithm::Astar
    }
}

/// Whether a resolved algorithm sweeps from both ends.
pub(super) fn is_two_ended(algorithm: Algorithm) -> bool {
    algorithm == Algorithm::Bidirectional
}

fn gains_from_both_ends(grid: &Grid) -> bool {
    (MAX_TEXTBOOK_AREA + 1..=MAX_TWO_ENDED_AREA).contains(&grid.size().area()) && !grid.is_uniform()
}

/// The expander and the order of the open list for one side of a resolved method.
pub(super) fn parts(method: Method, grid: &Grid, side: Side) -> (Expander, Order) {
    match method.algorithm {
        Algorithm::Bfs => (expand::by_steps, Order::Oldest),
        Algorithm::Dfs => (expand::claiming, Order::Newest),
        Algorithm::BfsRelax => (expand::improving(grid, side), Order::Oldest),
        Algorithm::DfsRelax => (expand::improving(grid, side), Order::Newest),
        Algorithm::Jps => (jump::expander(grid, side), buckets(grid, true)),
        _ if !method.is_exact(grid.rules()) => (expand::improving_once, Order::Lowest),
        _ if grid.size().area() <= MAX_TEXTBOOK_AREA => (expand::improving(grid, side), Order::Lowest),
        _ => (expand::improving(grid, side), buckets(grid, method.heuristic != Heuristic::Zero)),
    }
}

/// Buckets to suit a grid. With no estimate, a node cannot improve another that is less than the cheapest step
/// above it. An estimate cancels part of each step, so it needs narrower ones.
pub(super) fn buckets(grid: &Grid, estimated: bool) -> Order {
    let width = if estimated { grid.min_cost() / 2.0 } else { grid.min_cost() };
    Order::Roughly { width, span: 3.0 * grid.max_cost() }
}

/// Whether the algorithm ends on first reaching a goal, instead of making sure that no way there is cheaper.
pub(super) const fn takes_first_path(algorithm: Algorithm) -> bool {
    matches!(algorithm, Algorithm::Bfs | Algorithm::Dfs | Algorithm::Greedy)
}
