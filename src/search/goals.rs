//! The cells at which a search may end.

use crate::grid::Node;

/// A set of nodes, quick to test against when there is only one.
#[derive(Clone, Debug, Default)]
pub(super) struct Goals {
    sorted: Vec<Node>,
    first: u32,
    span: u32,
}

impl Goals {
    pub fn set(&mut self, nodes: impl Iterator<Item = Node>) {
        self.sorted.clear();
        self.sorted.extend(nodes);
        self.sorted.sort_unstable();
        self.sorted.dedup();
        self.first = self.sorted.first().map_or(0, |node| node.0);
        self.span = self.sorted.last().map_or(0, |node| node.0 - self.first);
    }

    pub fn nodes(&self) -> &[Node] {
        &self.sorted
    }

    #[inline]
    pub fn contains(&self, node: Node) -> bool {
        node.0.wrapping_sub(self.first) <= self.span && self.sorted.binary_search(&node).is_ok()
    }
}
