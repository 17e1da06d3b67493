//! Joins a tree from the start to a tree into the goals.

use super::tree::Tree;
use crate::grid::{Grid, Node};

/// A place where a route passes from one tree to the other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    /// The cost of the whole route.
    pub cost: f64,
    /// A cell within each horizon: the same one, or neighbours.
    pub last_outward: Node,
    pub first_towards: Node,
}

/// The cheapest meeting, given that neither horizon holds a whole route. If it costs less than the two
/// horizons together then no route is cheaper, since any that was would step from one into the other.
pub(super) fn cheapest(grid: &Grid, outward: &mut Tree, towards: &mut Tree) -> Option<Meeting> {
    let (near, far) = (outward.horizon(), towards.horizon());
    let floors = outward.floors().all().iter().zip(towards.floors().all());
    let mut tiles: Vec<_> = floors
        .enumerate()
        .filter(|&(_, (&before, &after))| (before < near) & (after < far))
        .map(|(tile, (&before, &after))| (before + after, after, tile))
        .collect();
    tiles.sort_by(|a, b| a.0.total_cmp(&b.0));

    let mut best =
        Meeting { cost: f64::INFINITY, last_outward: Node::default(), first_towards: Node::default() };
    for (through, after, tile) in tiles {
        if through >= best.cost {
            break;
        }
        // Every route leaves the first horizon, so it is enough to look where a cheaper one could.
        if near + after <= best.cost {
            search_tile(grid, outward, towards, tile, &mut best);
            outward.measure_floor(grid, tile);
            towards.measure_floor(grid, tile);
        }
    }
    best.cost.is_finite().then_some(best)
}

fn search_tile(grid: &Grid, outward: &Tree, towards: &Tree, tile: usize, best: &mut Meeting) {
    let (near, far) = (outward.horizon(), towards.horizon());
    for node in outward.floors().rect(tile).cells().map(|cell| grid.layout().node(cell)) {
        // Even beyond the horizon, a label is no dearer than any offer from within it.
        let (before, after) = (outward.cost(node), towards.cost(node));
        if before >= near || before + after >= best.cost {
            continue;
        }
        if after < far {
            *best = Meeting { cost: before + after, last_outward: node, first_towards: node };
            continue;
        }
        let offer = towards.best_offer(grid, node, far);
        if let Some(arrival) = offer.arrival().filter(|_| before + offer.cost() < best.cost) {
            let first_towards = grid.layout().neighbour(node, arrival.opposite());
            *best = Meeting { cost: before + offer.cost(), last_outward: node, first_towards };
        }
    }
}
