//! The innermost loop of the exact searches: offering each neighbour of a node a way through it.

use std::hint::select_unpredictable;

use super::{
    Side,
    labels::{Label, Labels},
};
use crate::grid::{BLOCKED, Direction, Grid, Moves, Node, Step};

// Which cell of a step is paid for, seen from the node being expanded.
pub(super) const PAY_NEXT: u8 = 0;
pub(super) const PAY_THIS: u8 = 1;
pub(super) const PAY_MEAN: u8 = 2;

/// The steps worth trying after arriving in each direction. Every other neighbour is the parent or one straight
/// step from it, and no detour beats that step. The straight steps come first, and are all that four-way
/// movement needs.
const ONWARD: [[Direction; 5]; 8] = {
    use Direction::*;
    [
        [Down, Right, Left, DownRight, DownLeft],
        [Down, Right, Up, DownRight, UpRight],
        [Right, Up, Left, UpRight, UpLeft],
        [Down, Up, Left, UpLeft, DownLeft],
        [Down, Right, DownRight, UpRight, DownLeft],
        [Right, Up, DownRight, UpRight, UpLeft],
        [Up, Left, UpRight, UpLeft, DownLeft],
        [Down, Left, DownRight, UpLeft, DownLeft],
    ]
};

/// Labels the neighbours that the batch's nodes reach more cheaply than before, and adds them to `opened`.
pub(super) fn relax(grid: &Grid, side: Side, labels: &mut Labels, batch: &[Node], opened: &mut Vec<Node>) {
    let kernel = match (grid.rules().step, side) {
        (Step::Enter, Side::Forward) => kernel_for::<PAY_NEXT>(grid),
        (Step::Enter, Side::Backward) => kernel_for::<PAY_THIS>(grid),
        (Step::Average, _) => kernel_for::<PAY_MEAN>(grid),
    };
    let known = opened.len();
    opened.resize(known + batch.len() * Direction::ALL.len() + 1, Node::default());
    let count = kernel(grid, labels.values_mut(), batch, &mut opened[known..]);
    opened.truncate(known + count);
}

type Kernel = fn(&Grid, &mut [i64], &[Node], &mut [Node]) -> usize;

fn kernel_for<const PAY: u8>(grid: &Grid) -> Kernel {
    match (grid.rules().moves, grid.weights().is_empty()) {
        (Moves::Four, true) => kernel::<PAY, 3, false>,
        (Moves::Four, false) => kernel::<PAY, 3, true>,
        (Moves::Eight, true) => kernel::<PAY, 5, false>,
        (Moves::Eight, false) => kernel::<PAY, 5, true>,
    }
}

/// Tries the first `WAYS` onward steps without a branch, since whether one succeeds is all but random.
/// Returns how many nodes it opened.
fn kernel<const PAY: u8, const WAYS: usize, const WEIGHTED: bool>(
    grid: &Grid,
    labels: &mut [i64],
    batch: &[Node],
    opened: &mut [Node],
) -> usize {
    // With slices of one length, one bounds check serves them all.
    let (classes, moves) = (&grid.classes()[..labels.len()], &grid.moves()[..labels.len()]);
    let weights = if WEIGHTED { &grid.weights()[..labels.len()] } else { &[] };
    let (layout, prices, diagonal) = (grid.layout(), grid.prices(), grid.rules().diagonal.factor());
    let cost_at = |node: Node| {
        let price = prices[usize::from(classes[node.index()])];
        if WEIGHTED { price * f64::from(weights[node.index()]) } else { price }
    };
    let mut count = 0;
    for &node in batch {
        let label = Label(labels[node.index()]);
        let (cost, here) = (label.cost(), cost_at(node));
        let mut arrival = label.heading();
        loop {
            for (way, &direction) in ONWARD[arrival as usize][..WAYS].iter().enumerate() {
                let next = layout.neighbour(node, direction);
                let old = Label(labels[next.index()]);
                let price = match PAY {
                    PAY_NEXT => cost_at(next),
                    PAY_THIS => here,
                    _ => (here + cost_at(next)) / 2.0,
                };
                let straight = WAYS == 3 || way < 2;
                let length = match way {
                    _ if straight => 1.0,
                    2 => [1.0, diagonal][usize::from(direction.is_diagonal())],
                    _ => diagonal,
                };
                let new = Label::new(cost + price * length, direction);
                // A step that pays for a blocked cell is infinitely dear, so it needs no other test.
                let legal = match straight {
                    true => PAY != PAY_THIS || classes[next.index()] != BLOCKED,
                    false => u32::from(moves[node.index()]) >> direction as u32 & 1 != 0,
                };
                let improves = new.beats(old) & legal;
                labels[next.index()] = select_unpredictable(improves, new.0, old.0);
                opened[count] = next;
                count += usize::from(improves);
            }
            // A root heads down and then up, which between them cover every step.
            if !label.is_root() || std::mem::replace(&mut arrival, Direction::Up) == Direction::Up {
                break;
            }
        }
    }
    count
}
