//! How a search ranks the nodes that wait.

use super::{Estimate, Space};
use crate::grid::Node;

/// How a node's key in the open list is made up.
#[derive(Clone, Debug, Default)]
pub(super) struct Ranking {
    /// Whether to leave out the cost so far.
    pub ignores_cost: bool,
    /// The estimate of what remains, and the factor on it.
    pub ahead: Estimate,
    pub ahead_weight: f64,
    /// The estimate of what lies behind, and the factor on it.
    pub behind: Estimate,
    pub behind_weight: f64,
}

impl Ranking {
    /// Turns the nodes' costs into their keys.
    pub fn rank(&self, space: Space<'_>, nodes: &[Node], keys: &mut [f64]) {
        if self.ignores_cost {
            keys.fill(0.0);
        }
        if self.ahead_weight != 0.0 {
            self.ahead.add_to(space, nodes, self.ahead_weight, keys);
        }
        if self.behind_weight != 0.0 {
            self.behind.add_to(space, nodes, self.behind_weight, keys);
        }
    }
}
