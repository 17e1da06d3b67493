//! Expanders: how a search finds and labels the neighbours of a node.

use std::hint::select_unpredictable;

use super::{
    Side,
    jump::Ends,
    labels::{Label, Labels},
};
use crate::grid::{Direction, Grid, Moves, Node, Step};

/// What an expander reads and writes.
pub(super) struct Expansion<'a> {
    pub grid: &'a Grid,
    pub labels: &'a mut Labels,
    /// Receives each node that gets a new label.
    pub opened: &'a mut Vec<Node>,
    /// Where jumps must stop.
    pub ends: &'a Ends,
}

/// Labels the neighbours of each node in a batch.
pub(super) type Expander = fn(Expansion<'_>, &[Node]);

/// Numbers each neighbour by its steps from the start, once.
pub(super) fn by_steps(expansion: Expansion<'_>, batch: &[Node]) {
    let directions = Direction::ALL.into_iter();
    relabel_if(expansion, batch, directions, |_| 1.0, |_, old| !old.is_reached());
}

/// Claims every neighbour that has not been expanded, the preferred direction last so that a stack takes it first.
pub(super) fn claiming(expansion: Expansion<'_>, batch: &[Node]) {
    relabel_if(expansion, batch, Direction::ALL.into_iter().rev(), |price| price, |_, old| !old.is_closed());
}

/// Offers a cheaper way to each neighbour that has not been expanded.
pub(super) fn improving_once(expansion: Expansion<'_>, batch: &[Node]) {
    let directions = Direction::ALL.into_iter();
    relabel_if(expansion, batch, directions, |price| price, |new, old| !old.is_closed() && new.beats(old));
}

fn relabel_if(
    Expansion { grid, labels, opened, .. }: Expansion<'_>,
    batch: &[Node],
    directions: impl Iterator<Item = Direction> + Clone,
    charge: impl Fn(f64) -> f64,
    replaces: impl Fn(Label, Label) -> bool,
) {
    for &node in batch {
        let cost = labels.get(node).cost();
        for direction in directions.clone() {
            let Some(price) = grid.step_at(node, direction) else { continue };
            let (next, label) =
                (grid.layout().neighbour(node, direction), Label::new(cost + charge(price), direction));
            if replaces(label, labels.get(next)) {
                labels.set(next, label);
                opened.push(next);
            }
        }
    }
}

// Which cell of a step is paid for, seen from the node being expanded.
const PAY_NEXT: u8 = 0;
const PAY_THIS: u8 = 1;
const PAY_MEAN: u8 = 2;

/// The expander of the exact searches: it offers a cheaper way to any neighbour, expanded or not.
pub(super) fn improving(grid: &Grid, side: Side) -> Expander {
    match (grid.rules().step, side) {
        (Step::Enter, Side::Forward) => improving_for::<PAY_NEXT>(grid),
        (Step::Enter, Side::Backward) => improving_for::<PAY_THIS>(grid),
        (Step::Average, _) => improving_for::<PAY_MEAN>(grid),
    }
}

fn improving_for<const PAY: u8>(grid: &Grid) -> Expander {
    match (grid.rules().moves, grid.weights().is_empty()) {
        (Moves::Four, true) => improve::<PAY, 3, false>,
        (Moves::Four, false) => improve::<PAY, 3, true>,
        (Moves::Eight, true) => improve::<PAY, 5, false>,
        (Moves::Eight, false) => improve::<PAY, 5, true>,
    }
}

/// The steps worth trying after arriving in each direction. Every other neighbour is the parent or one straight
/// step from it, and no detour beats that step.
const ONWARD_OF_EIGHT: [[Direction; 5]; 8] = {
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

/// Tries the first `WAYS` onward steps without a branch, since whether one succeeds is all but random.
fn improve<const PAY: u8, const WAYS: usize, const WEIGHTED: bool>(expansion: Expansion<'_>, batch: &[Node]) {
    let Expansion { grid, labels, opened, .. } = expansion;
    let diagonal = grid.rules().diagonal.factor();
    let lengths = Direction::ALL.map(|direction| if direction.is_diagonal() { diagonal } else { 1.0 });
    let cost_at = |node: Node| {
        let price = grid.price_at(node);
        if WEIGHTED { price * f64::from(grid.weights()[node.index()]) } else { price }
    };
    let mut count = opened.len();
    opened.resize(count + batch.len() * 2 * WAYS, Node::default());
    for &node in batch {
        let label = labels.get(node);
        labels.set(node, label.closed());
        let (cost, here, moves) = (label.cost(), cost_at(node), grid.moves_at(node));
        let mut try_onward = |arrival: Direction| {
            for &direction in &ONWARD_OF_EIGHT[arrival as usize][..WAYS] {
                let next = grid.layout().neighbour(node, direction);
                let price = match PAY {
                    PAY_NEXT => cost_at(next),
                    PAY_THIS => here,
                    _ => (here + cost_at(next)) / 2.0,
                };
                let price = if WAYS > 3 { price * lengths[direction as usize] } else { price };
                let (new, old) = (Label::new(cost + price, direction), labels.get(next));
                let improves = new.beats(old) & (moves >> direction as u8 & 1 != 0);
                labels.set(next, select_unpredictable(improves, new, old));
                opened[count] = next;
                count += usize::from(improves);
            }
        };
        match label.arrival() {
            Some(arrival) => try_onward(arrival),
            None => [Direction::Down, Direction::Up].into_iter().for_each(try_onward),
        }
    }
    opened.truncate(count);
}
