//! The cells at which a search may end.

use crate::grid::{Layout, Node, Rect};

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

    /// Those that lie in a rectangle of the map.
    pub fn within(&self, layout: &Layout, rect: Rect) -> impl Iterator<Item = Node> {
        let (first, last) = (layout.row(rect, rect.top).start, layout.row(rect, rect.bottom - 1).end);
        let from_first = &self.sorted[self.sorted.partition_point(|node| node.index() < first)..];
        let between = from_first.iter().copied().take_while(move |node| node.index() < last);
        between.filter(move |&node| rect.contains(layout.cell(node)))
    }

    #[inline]
    pub fn contains(&self, node: Node) -> bool {
        node.0.wrapping_sub(self.first) <= self.span && self.sorted.binary_search(&node).is_ok()
    }
}
