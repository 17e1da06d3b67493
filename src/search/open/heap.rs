//! Items in exact order of their keys.

use std::{cmp::Ordering, collections::BinaryHeap};

/// Lowest key first and, among equals, the newest, which takes A* straight across open ground.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct Heap<T> {
    entries: BinaryHeap<Entry<T>>,
    pushed: u32,
}

#[derive(Clone, Copy, Debug)]
struct Entry<T> {
    key: f64,
    serial: u32,
    item: T,
}

impl<T: Copy> Heap<T> {
    pub fn clear(&mut self) {
        self.drain().for_each(drop);
    }

    pub fn push(&mut self, key: f64, item: T) {
        self.pushed = self.pushed.wrapping_add(1);
        self.entries.push(Entry { key, serial: self.pushed, item });
    }

    pub fn drain(&mut self) -> impl Iterator<Item = T> {
        self.pushed = 0;
        self.entries.drain().map(|entry| entry.item)
    }

    pub fn peek(&self) -> Option<(f64, T)> {
        self.entries.peek().map(|entry| (entry.key, entry.item))
    }

    pub fn pop(&mut self) -> Option<T> {
        self.entries.pop().map(|entry| entry.item)
    }
}

impl<T> Ord for Entry<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.key.total_cmp(&self.key).then(self.serial.cmp(&other.serial))
    }
}

impl<T> PartialOrd for Entry<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> PartialEq for Entry<T> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<T> Eq for Entry<T> {}
