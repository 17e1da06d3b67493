//! Expanders: how a search finds and labels the neighbours of a node.

use super::{
    Side,
    goals::Goals,
    jump::Ends,
    labels::{Label, Labels},
    relax::relax,
};
use crate::grid::{Direction, Grid, Node};

/// What an expander reads and writes.
pub(super) struct Expansion<'a> {
    pub grid: &'a Grid,
    pub labels: &'a mut Labels,
    /// Receives each node that gets a new label and must still be expanded.
    pub opened: &'a mut Vec<Node>,
    /// Receives those that are expanded as soon as they are labelled.
    pub passed: &'a mut Vec<Node>,
    /// The nodes that must be opened rather than passed.
    pub targets: &'a Goals,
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

/// Claims every neighbour that has not been expanded, the preferred direction last so that a stack takes it
/// first.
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

/// The expander of the exact searches: it offers a cheaper way to any neighbour, expanded or not.
pub(super) fn improving(side: Side) -> Expander {
    match side {
        Side::Forward => |expansion, batch| improve(expansion, Side::Forward, batch),
        Side::Backward => |expansion, batch| improve(expansion, Side::Backward, batch),
    }
}

fn improve(Expansion { grid, labels, opened, .. }: Expansion<'_>, side: Side, batch: &[Node]) {
    relax(grid, side, labels, batch, opened);
}
