//! Nodes in rough order of their keys, at constant cost each.

use super::heap::Heap;
use crate::grid::{Node, ROUNDER};

const MAX_SLOTS: usize = 2048;
/// Keys are placed to this many binary places of a bucket's width.
const FRACTION_BITS: u32 = 20;
const WHOLE_BUCKET: i64 = 1 << FRACTION_BITS;

/// The size of a ring's buckets, and how far above the lowest key most others are put in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::search) struct Spacing {
    pub width: f64,
    pub span: f64,
}

/// A ring of buckets of equal width, with a heap for keys beyond it, so that any range of costs works.
///
/// A bucket keeps no order, so a search must expand a node again when it finds a cheaper way there, and may
/// stop only when the [floor](Self::floor) reaches its best cost. That keeps it exact whatever the width.
#[derive(Clone, Debug, Default)]
pub(super) struct Buckets {
    slots: Vec<Vec<Node>>,
    /// One bit for each slot that may hold nodes.
    occupied: [u64; MAX_SLOTS / 64],
    /// One less than the slots in use, which are a power of two.
    mask: usize,
    current: usize,
    /// How many nodes have left the front of the current bucket.
    taken: usize,
    /// Whether every key put into the current bucket since it became so lay on its floor.
    tied: bool,
    /// The floor of slot 0 in this turn of the ring.
    base: f64,
    width: f64,
    scale: f64,
    far: Heap<Node>,
}

impl Buckets {
    pub fn reset(&mut self, Spacing { width, span }: Spacing) {
        while let Some(slot) = self.next_occupied() {
            self.slots[slot].clear();
            self.occupied[slot / 64] &= !(1 << (slot % 64));
        }
        self.far.clear();
        let slots = ((span / width + 2.0).clamp(64.0, MAX_SLOTS as f64) as usize).next_power_of_two();
        self.slots.resize_with(slots.max(self.slots.len()), Vec::new);
        (self.mask, self.width, self.scale) = (slots - 1, width, WHOLE_BUCKET as f64 / width);
        self.restart_at(f64::NEG_INFINITY);
    }

    #[inline]
    pub fn push(&mut self, key: f64, node: Node) {
        let height = self.height(key);
        if height >> FRACTION_BITS > self.mask as i64 {
            std::hint::cold_path();
            self.far.push(key, node);
            return;
        }
        self.tied &= !(1..WHOLE_BUCKET).contains(&height);
        let slot = (self.current + (height >> FRACTION_BITS) as usize) & self.mask;
        self.slots[slot].push(node);
        self.occupied[slot / 64 % self.occupied.len()] |= 1 << (slot % 64);
    }

    /// No key that it holds is lower than this. Infinite when it is empty.
    pub fn floor(&mut self) -> f64 {
        let exhausted = self.taken == self.slots[self.current].len();
        if exhausted && !self.move_on() {
            f64::INFINITY
        } else {
            self.base + self.current as f64 * self.width
        }
    }

    /// Takes up to `limit` nodes from the bucket whose floor was last asked for.
    ///
    /// Equal keys leave newest first, which crosses a plateau instead of flooding it. Unequal ones leave oldest
    /// first, since that order would have them correct each other without end.
    pub fn take(&mut self, limit: usize, batch: &mut Vec<Node>) {
        let bucket = &mut self.slots[self.current];
        let count = limit.min(bucket.len() - self.taken);
        if self.tied {
            batch.extend(bucket.drain(bucket.len() - count..));
            return;
        }
        batch.extend_from_slice(&bucket[self.taken..][..count]);
        self.taken += count;
        if self.taken > bucket.len() / 2 {
            bucket.drain(..std::mem::take(&mut self.taken));
        }
    }

    /// How far a key lies above the current bucket's floor.
    #[inline]
    fn height(&self, key: f64) -> i64 {
        let position = ((key - self.base) * self.scale + ROUNDER).to_bits() as i64;
        position.saturating_sub(ROUNDER.to_bits() as i64 + self.current as i64 * WHOLE_BUCKET).max(0)
    }

    /// Leaves the exhausted bucket for the next that holds nodes, if there is one.
    fn move_on(&mut self) -> bool {
        self.slots[self.current].clear();
        self.occupied[self.current / 64] &= !(1 << (self.current % 64));
        (self.taken, self.tied) = (0, true);
        match (self.next_occupied(), self.far.peek()) {
            (Some(slot), _) => {
                if slot < self.current {
                    self.base += (self.mask + 1) as f64 * self.width;
                }
                self.current = slot;
            }
            (None, Some((key, _))) => self.restart_at(key),
            (None, None) => {
                self.restart_at(f64::NEG_INFINITY);
                return false;
            }
        }
        while let Some((key, node)) = self.far.peek()
            && self.height(key) >> FRACTION_BITS <= self.mask as i64
        {
            self.far.pop();
            self.push(key, node);
        }
        true
    }

    /// Sets the floor of an empty ring. At minus infinity every key is far, so it starts at the lowest of them.
    fn restart_at(&mut self, base: f64) {
        (self.base, self.current, self.taken, self.tied) = (base, 0, 0, true);
    }

    fn next_occupied(&self) -> Option<usize> {
        let (word, bit) = (self.current / 64, self.current % 64);
        let ahead = self.occupied[word] >> bit;
        if ahead != 0 {
            return Some(self.current + ahead.trailing_zeros() as usize);
        }
        let word = (word + 1..=self.mask / 64).chain(0..=word).find(|&word| self.occupied[word] != 0)?;
        Some(word * 64 + self.occupied[word].trailing_zeros() as usize)
    }
}
