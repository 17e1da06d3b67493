//! Turns a choice of method into the parts that the search loop is made of.

use super::{
    Algorithm, Heuristic, Method, Side, Space, blocks,
    expand::{self, Expander},
    jump::{self, UniformRun},
    open::{Order, Spacing},
    passages,
    sweep::Grain,
};
use crate::grid::Grid;

/// Up to this many cells, where a person may follow each step, nodes leave the open list in exact order.
const MAX_TEXTBOOK_AREA: usize = 64 * 64;
/// Up to this many cells `auto` may search from both ends, which takes a second set of labels.
const MAX_TWO_ENDED_AREA: usize = 4096 * 4096;
/// Where blocks cannot be used, jumping pays up to this share of edge cells: those that are open, and not priced
/// like all their neighbours.
const MAX_EDGE_SHARE: f64 = 0.25;
/// Jumping beats blocks while that share, times the fourth root of the open cells, is at most this. The limit is
/// higher where all cells cost the same. Both were measured on maps from 128 to 4,096 cells a side.
const MAX_EDGINESS: f64 = 1.1;
const MAX_UNIFORM_EDGINESS: f64 = 4.0;
/// Few jumps are longer than this many steps.
const LONG_JUMP: f64 = 64.0;
/// Beyond this, a weight on the heuristic drowns the cost so far anyway, and keys could overflow.
const MAX_WEIGHT: f64 = 1e100;

/// How a query is really searched.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Strategy {
    /// Never `Auto`, and with only the settings that its algorithm uses.
    pub method: Method,
    pub two_ended: bool,
    pub stride: Stride,
}

/// How much ground a search covers with each thing that it takes from its open list, unless it jumps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Stride {
    #[default]
    Cells,
    Passages,
    Blocks,
}

impl Strategy {
    pub fn new(asked: Method, space: Space<'_>, may_jump: bool) -> Self {
        let (grid, heuristic) = (space.grid, heuristic_for(asked, space));
        let (area, is_auto) = (grid.size().area(), asked.algorithm == Algorithm::Auto);
        let may_stride = is_auto && area > MAX_TEXTBOOK_AREA;
        let jumps = may_jump && is_auto && (UniformRun::suits(grid) || (may_stride && jumping_pays(grid)));
        let stride = match () {
            () if !may_stride || jumps => Stride::Cells,
            () if grid.is_maze() => Stride::Passages,
            () if blocks::suits(grid) => Stride::Blocks,
            () => Stride::Cells,
        };
        // A second end halves the area that a weak estimate floods. A strong one leaves it little to save.
        let is_weak = (!grid.is_uniform() || grid.is_maze()) && heuristic != Heuristic::Landmarks;
        let gains_from_both_ends = is_weak && (MAX_TEXTBOOK_AREA + 1..=MAX_TWO_ENDED_AREA).contains(&area);
        let algorithm = match asked.algorithm {
            Algorithm::Auto if jumps => Algorithm::Jps,
            Algorithm::Auto if gains_from_both_ends => Algorithm::Bidirectional,
            Algorithm::Auto => Algorithm::Astar,
            chosen => chosen,
        };
        let weight = if asked.algorithm.uses_weight() { asked.weight.min(MAX_WEIGHT) } else { 1.0 };
        Self {
            method: Method { algorithm, heuristic, weight },
            // Two sides that jump could pass each other without sharing a node.
            two_ended: algorithm == Algorithm::Bidirectional,
            stride,
        }
    }

    /// What one side takes from its open list, and in what order.
    pub fn grain(self, grid: &Grid, side: Side) -> Grain {
        match self.stride {
            Stride::Blocks => return Grain::Blocks { with_parents: false },
            Stride::Passages => return by_passages(grid, side),
            Stride::Cells => {}
        }
        let (expander, order): (Expander, _) = match self.method.algorithm {
            Algorithm::Bfs => (expand::by_steps, Order::Oldest),
            Algorithm::Dfs => (expand::claiming, Order::Newest),
            Algorithm::BfsRelax => (expand::improving(side), Order::Oldest),
            Algorithm::DfsRelax => (expand::improving(side), Order::Newest),
            Algorithm::Jps => (jump::expander(grid), buckets(grid, 0.5, LONG_JUMP)),
            _ if !self.method.is_exact(grid.rules()) => (expand::improving_once, Order::Lowest),
            _ if grid.size().area() <= MAX_TEXTBOOK_AREA => (expand::improving(side), Order::Lowest),
            _ if self.method.heuristic == Heuristic::Zero => {
                (expand::improving(side), buckets(grid, 1.0, 1.0))
            }
            _ => (expand::improving(side), buckets(grid, 0.25, 1.0)),
        };
        Grain::Nodes(expander, order)
    }

    /// Whether it ends on first reaching a goal, instead of making sure that no way there is cheaper.
    pub const fn takes_first_path(self) -> bool {
        matches!(self.method.algorithm, Algorithm::Bfs | Algorithm::Dfs | Algorithm::Greedy)
    }
}

/// Jumps visit only the edges of regions, but each edge cell takes longer than one in a block, the more so the
/// farther its jumps go.
fn jumping_pays(grid: &Grid) -> bool {
    let open = grid.open_cells() as f64;
    let edge_share = 1.0 - grid.lanes().flat_cells() as f64 / open;
    if !blocks::suits(grid) {
        return edge_share <= MAX_EDGE_SHARE;
    }
    edge_share * open.sqrt().sqrt() <= if grid.is_uniform() { MAX_UNIFORM_EDGINESS } else { MAX_EDGINESS }
}

/// Junctions lie several steps apart, so their buckets are wide.
pub(super) fn by_passages(grid: &Grid, side: Side) -> Grain {
    Grain::Nodes(passages::expander(side), buckets(grid, 4.0, passages::LONGEST_WALK.into()))
}

/// The heuristic asked for, unless the space lacks it or it would cost an exact algorithm its guarantee.
fn heuristic_for(asked: Method, space: Space<'_>) -> Heuristic {
    let rules = space.grid.rules();
    let may_overestimate = matches!(asked.algorithm, Algorithm::Astar | Algorithm::Greedy);
    let heuristic = match asked.heuristic {
        _ if !asked.algorithm.uses_heuristic() => Heuristic::Zero,
        Heuristic::Landmarks if space.landmarks.is_none() => Heuristic::Auto,
        Heuristic::Auto if asked.algorithm == Algorithm::Auto && space.prepared => Heuristic::Landmarks,
        chosen if may_overestimate || chosen.is_safe(rules) => chosen,
        _ => Heuristic::Auto,
    };
    heuristic.resolved(rules)
}

/// Buckets `width` times the cheapest step wide, for moves of up to `steps` steps. With no estimate, a node
/// cannot improve another that is less than a step above it. An estimate cancels part of each step, so it
/// needs less.
pub(super) fn buckets(grid: &Grid, width: f64, steps: f64) -> Order {
    Order::Roughly(Spacing { width: width * grid.min_cost(), span: 3.0 * steps * grid.max_cost() })
}
