//! Nodes in exact order of their keys.

use std::{cmp::Ordering, collections::BinaryHeap};

use crate::grid::Node;

/// Lowest key first and, among equals, the newest, which takes A* straight across open ground.
#[derive(Clone, Debug, Default)]
pub(super) struct Heap {
    entries: BinaryHeap<Entry>,
    pushed: u32,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: f64,
    serial: u32,
    node: Node,
}

impl Heap {
    pub fn clear(&mut self) {
        self.entries.clear();
        self.pushed = 0;
    }

    pub fn push(&mut self, key: f64, node: Node) {
        self.pushed = self.pushed.wrapping_add(1);
        self.entries.push(Entry { key, serial: self.pushed, node });
    }

    pub fn peek(&self) -> Option<(f64, Node)> {
        self.entries.peek().map(|entry| (entry.key, entry.node))
    }

    pub fn pop(&mut self) -> Option<Node> {
        self.entries.pop().map(|entry| entry.node)
    }
}

impl Ord for Entry {
    fn cmp(&self, other: &Self) -> Ordering {
        other.key.total_cmp(&self.key).then(self.serial.cmp(&other.serial))
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Entry {}
