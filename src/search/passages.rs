//! Follows passages one cell wide to their ends, so that in a maze only the junctions are queued.
//!
//! Searches from both ends stop at the same junctions and at each other's roots, so they cannot miss each other.

use super::{
    Side,
    expand::{Expander, Expansion},
    labels::Label,
    relax::relax,
};
use crate::grid::{Direction, Node};

/// After so many steps a passage waits its turn in the open list, which bounds the work of a batch.
pub(super) const LONGEST_WALK: u32 = 64;

pub(super) fn expander(side: Side) -> Expander {
    match side {
        Side::Forward => expand::<true>,
        Side::Backward => expand::<false>,
    }
}

fn expand<const IS_FORWARD: bool>(mut expansion: Expansion<'_>, batch: &[Node]) {
    let (side, known) = (if IS_FORWARD { Side::Forward } else { Side::Backward }, expansion.opened.len());
    relax(expansion.grid, side, expansion.labels, batch, expansion.opened);
    let mut kept = known;
    for index in known..expansion.opened.len() {
        let entrance = expansion.opened[index];
        if let Some(end) = follow::<IS_FORWARD>(&mut expansion, entrance) {
            expansion.opened[kept] = end;
            kept += 1;
        }
    }
    expansion.opened.truncate(kept);
}

/// Expands a newly labelled node at once if it has one way on, and so on. Returns the node to queue, unless the
/// passage is blind or has a cheaper way from its other end.
#[inline]
fn follow<const IS_FORWARD: bool>(expansion: &mut Expansion<'_>, mut node: Node) -> Option<Node> {
    let Expansion { grid, labels, passed, targets, .. } = expansion;
    let (mut label, mut here) =
        (Some(labels.get(node)).filter(|label| !label.is_closed())?, grid.cost_at(node));
    let mut heading = label.heading();
    for _ in 0..LONGEST_WALK {
        let onward = grid.moves_at(node) & !(1 << heading.opposite() as u8);
        if onward & onward.wrapping_sub(1) != 0 || targets.contains(node) {
            break;
        }
        labels.set(node, label.closed());
        labels.mark(node);
        passed.push(node);
        heading = *Direction::ALL.get(onward.trailing_zeros() as usize)?;
        node = grid.layout().neighbour(node, heading);
        let there = grid.cost_at(node);
        let (left, entered) = if IS_FORWARD { (here, there) } else { (there, here) };
        (label, here) =
            (Label::new(label.cost() + grid.rules().step_cost(left, entered, heading), heading), there);
        if !label.beats(labels.get(node)) {
            return None;
        }
    }
    labels.set(node, label);
    Some(node)
}
