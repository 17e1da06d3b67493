//! What a search knows about each node, in 8 bytes.

use std::ops::Range;

use crate::grid::{Direction, Layout, Node};

/// A cost, the step that arrived, and whether the node has been expanded since.
///
/// The cost is stored as the distance of its bits below those of infinity. So zeroed memory, which the system
/// hands out a page at a time, reads as unreached, and a cheaper label is a greater integer. The five lowest
/// bits hold the rest, which rounds the cost down by less than one part in 10^14.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Label(pub i64);

const INFINITY_BITS: i64 = f64::INFINITY.to_bits() as i64;
const DIRECTION: i64 = 0b111;
const ROOT: i64 = 0b1000;
const CLOSED: i64 = 0b1_0000;
const FLAGS: i64 = DIRECTION | ROOT | CLOSED;
/// Sums of the same steps in another order differ by less than this, and must not count as cheaper.
const ROUNDING: i64 = 1 << 9;

impl Label {
    /// Where no search has come.
    pub const UNREACHED: Self = Self(0);
    /// Where a search begins.
    pub const ROOT: Self = Self(INFINITY_BITS | ROOT);

    #[inline]
    pub const fn new(cost: f64, arrival: Direction) -> Self {
        Self((INFINITY_BITS + FLAGS - cost.to_bits() as i64) & !FLAGS | arrival as i64)
    }

    /// Infinite if unreached.
    #[inline]
    pub const fn cost(self) -> f64 {
        f64::from_bits((INFINITY_BITS - (self.0 & !FLAGS)) as u64)
    }

    /// The step that reached the node, unless the search began there or has not come.
    #[inline]
    pub const fn arrival(self) -> Option<Direction> {
        if self.is_reached() && !self.is_root() { Some(self.heading()) } else { None }
    }

    /// The step that reached the node, or `Down` if none did.
    #[inline]
    pub const fn heading(self) -> Direction {
        Direction::ALL[(self.0 & DIRECTION) as usize]
    }

    #[inline]
    pub const fn is_root(self) -> bool {
        self.0 & ROOT != 0
    }

    #[inline]
    pub const fn is_reached(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub const fn is_closed(self) -> bool {
        self.0 & CLOSED != 0
    }

    #[inline]
    pub const fn closed(self) -> Self {
        Self(self.0 | CLOSED)
    }

    /// Whether it is cheaper by more than rounding explains.
    #[inline]
    pub const fn beats(self, other: Self) -> bool {
        self.0 - ROUNDING > other.0
    }
}

/// Nodes are wiped between searches in runs of this many.
const RUN: usize = 64;

/// A label for every node. Wiping them costs in proportion to those that were used, not to the map.
#[derive(Clone, Debug, Default)]
pub(super) struct Labels {
    values: Vec<i64>,
    is_used: Vec<bool>,
    used_runs: Vec<u32>,
}

impl Labels {
    /// Makes room for a grid, or wipes about `budget` labels. True once all are unreached and there is room.
    pub fn wipe(&mut self, layout: &Layout, budget: usize) -> bool {
        let nodes = layout.node_count();
        if self.values.len() != nodes {
            *self = Self {
                values: vec![0; nodes],
                is_used: vec![false; nodes.div_ceil(RUN)],
                used_runs: Vec::new(),
            };
        }
        let kept = self.used_runs.len().saturating_sub(budget.div_ceil(RUN));
        for run in self.used_runs.drain(kept..) {
            self.values[nodes_of(run, nodes)].fill(0);
            self.is_used[run as usize] = false;
        }
        kept == 0
    }

    #[inline]
    pub fn get(&self, node: Node) -> Label {
        Label(self.values[node.index()])
    }

    /// A node that gets its first label must also be [marked](Self::mark).
    #[inline]
    pub fn set(&mut self, node: Node, label: Label) {
        self.values[node.index()] = label.0;
    }

    /// Notes that a node has a label to wipe.
    #[inline]
    pub fn mark(&mut self, node: Node) {
        let run = node.index() / RUN;
        if !self.is_used[run] {
            self.is_used[run] = true;
            self.used_runs.push(run as u32);
        }
    }

    /// The labels of a few consecutive nodes, which it marks.
    #[inline]
    pub fn marked(&mut self, nodes: Range<usize>) -> &mut [i64] {
        debug_assert!(nodes.len() <= RUN);
        self.mark(Node(nodes.start as u32));
        self.mark(Node(nodes.end as u32 - 1));
        &mut self.values[nodes]
    }

    /// Marks the nodes, and replaces `costs` with theirs.
    pub fn mark_and_read(&mut self, nodes: &[Node], costs: &mut Vec<f64>) {
        nodes.iter().for_each(|&node| self.mark(node));
        let values = self.values.as_slice();
        costs.clear();
        costs.extend(nodes.iter().map(move |node| Label(values[node.index()]).cost()));
    }

    /// Every label, as a bare integer: only those can be allocated already zeroed.
    #[inline]
    pub fn values(&self) -> &[i64] {
        &self.values
    }

    #[inline]
    pub fn values_mut(&mut self) -> &mut [i64] {
        &mut self.values
    }

    /// Closes the batch's nodes, and drops those that were expanded through a later, cheaper entry.
    pub fn close(&mut self, batch: &mut Vec<Node>) {
        let (labels, nodes, mut kept) = (self.values.as_mut_slice(), batch.as_mut_slice(), 0);
        for index in 0..nodes.len() {
            let node = nodes[index];
            let label = Label(labels[node.index()]);
            labels[node.index()] = label.closed().0;
            nodes[kept] = node;
            kept += usize::from(!label.is_closed());
        }
        batch.truncate(kept);
    }

    /// False only if the node is unreached. Unlike reading its label, this seldom misses the cache.
    #[inline]
    pub fn may_have(&self, node: Node) -> bool {
        self.is_used[node.index() / RUN]
    }

    /// The nodes that have a label, in no particular order.
    pub fn reached(&self) -> impl Iterator<Item = Node> {
        let nodes = self.used_runs.iter().flat_map(|&run| nodes_of(run, self.values.len()));
        nodes.map(|index| Node(index as u32)).filter(|&node| self.get(node).is_reached())
    }

    /// The neighbour that a node was reached from.
    #[inline]
    pub fn parent(&self, layout: &Layout, node: Node) -> Option<Node> {
        self.get(node).arrival().map(|arrival| layout.neighbour(node, arrival.opposite()))
    }

    /// A node, its parent, and so on back to where the search began.
    pub fn ancestry(&self, layout: &Layout, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| self.parent(layout, node))
    }
}

fn nodes_of(run: u32, node_count: usize) -> Range<usize> {
    run as usize * RUN..node_count.min((run as usize + 1) * RUN)
}
