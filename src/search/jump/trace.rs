//! The way back through labels that jumps have left far apart.

use super::across::MAX_STEPS_BEHIND;
use crate::{
    grid::{Grid, Node},
    search::labels::Labels,
};

/// The share by which rounding may set a label apart from its origin's: far less than any step of a jump.
const ROUNDING: f64 = 1e-4 / MAX_STEPS_BEHIND;

/// A node and every cell before it, back to where the search began.
///
/// A label holds only its last step. Its jump began at the first cell that way which is not flat, or whose own
/// label is cheap enough to explain it.
pub(in crate::search) fn ancestry(grid: &Grid, labels: &Labels, mut node: Node) -> Vec<Node> {
    let (layout, lanes, mut nodes) = (grid.layout(), grid.lanes(), vec![node]);
    while let Some(arrival) = labels.get(node).arrival() {
        let allowance = labels.get(node).cost() * (1.0 + ROUNDING);
        for steps in 1_u32.. {
            node = layout.neighbour(node, arrival.opposite());
            nodes.push(node);
            let (label, price) = (labels.get(node), grid.cost_at(node));
            let walked = f64::from(steps) * grid.rules().step_cost(price, price, arrival);
            if label.is_reached()
                && (!lanes.is_flat(lanes.spot(layout.cell(node))) || label.cost() + walked <= allowance)
            {
                break;
            }
        }
    }
    nodes
}
