//! One open list that can keep any of the orders.

use std::collections::VecDeque;

use super::{
    buckets::{Buckets, Spacing},
    heap::Heap,
};
use crate::grid::Node;

/// The most nodes that are expanded together.
const MAX_BATCH: usize = 128;
/// Batches grow by one node for this many taken, so they never add much to a search that could end sooner.
const BATCH_GROWTH: usize = 64;

/// Which node leaves first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::search) enum Order {
    Oldest,
    Newest,
    /// The lowest key.
    #[default]
    Lowest,
    /// Any in the lowest bucket.
    Roughly(Spacing),
}

/// The nodes that wait to be expanded. It keeps its memory from one search to the next.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct OpenList {
    order: Order,
    line: VecDeque<Node>,
    heap: Heap<Node>,
    buckets: Buckets,
    floor: f64,
    /// How many nodes have left, in all and before the floor last rose.
    taken: usize,
    taken_below_floor: usize,
}

impl OpenList {
    pub fn reset(&mut self, order: Order) {
        (self.order, self.floor, self.taken, self.taken_below_floor) = (order, f64::NEG_INFINITY, 0, 0);
        match order {
            Order::Oldest | Order::Newest => self.line.clear(),
            Order::Lowest => self.heap.clear(),
            Order::Roughly(spacing) => self.buckets.reset(spacing),
        }
    }

    /// Adds the nodes whose keys are below `bound`.
    pub fn extend(&mut self, nodes: &[Node], keys: &[f64], bound: f64) {
        let entries = keys.iter().copied().zip(nodes.iter().copied()).filter(|&(key, _)| key < bound);
        match self.order {
            Order::Oldest => self.line.extend(entries.map(|(_, node)| node)),
            Order::Newest => entries.for_each(|(_, node)| self.line.push_front(node)),
            Order::Lowest => entries.for_each(|(key, node)| self.heap.push(key, node)),
            Order::Roughly(_) => entries.for_each(|(key, node)| self.buckets.push(key, node)),
        }
        let floor = match self.order {
            Order::Oldest | Order::Newest if self.line.is_empty() => f64::INFINITY,
            Order::Oldest | Order::Newest => 0.0,
            Order::Lowest => self.heap.peek().map_or(f64::INFINITY, |(key, _)| key),
            Order::Roughly(_) => self.buckets.floor(),
        };
        if std::mem::replace(&mut self.floor, floor) < floor {
            self.taken_below_floor = self.taken;
        }
    }

    /// As of the last [`extend`](Self::extend), no key is lower than this. Infinite when it is empty.
    pub const fn floor(&self) -> f64 {
        self.floor
    }

    /// Replaces `batch` with the next nodes to expand.
    pub fn take(&mut self, batch: &mut Vec<Node>) {
        batch.clear();
        match self.order {
            Order::Oldest | Order::Newest => batch.extend(self.line.pop_front()),
            Order::Lowest => batch.extend(self.heap.pop()),
            Order::Roughly(_) => {
                self.buckets.take(MAX_BATCH.min(1 + self.taken_below_floor / BATCH_GROWTH), batch);
            }
        }
        self.taken += batch.len();
    }
}
