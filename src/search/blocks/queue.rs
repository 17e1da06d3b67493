//! The open list of a search by blocks.

use super::passes::{SIDE, lesser};
use crate::{
    grid::{Cell, Layout, Node, Rect},
    search::open::Heap,
};

/// The distance between one block and the next, which shares a row or column with it.
const PITCH: u32 = SIDE as u32 - 1;

/// Blocks, ranked by the lowest key among their cells that have improved since they were last settled.
/// A block is named by its column and row among the blocks.
#[derive(Clone, Debug, Default)]
pub struct BlockQueue {
    across: u32,
    down: u32,
    /// Each block's key, or infinity if it does not wait. The heap also holds keys that these have replaced.
    keys: Vec<f64>,
    heap: Heap<u32>,
    /// The block last taken.
    current: Option<Cell>,
}

impl BlockQueue {
    pub fn reset(&mut self, layout: &Layout) {
        self.heap.drain().for_each(|index| self.keys[index as usize] = f64::INFINITY);
        let blocks = |cells: u32| (cells - 1).div_ceil(PITCH).max(1);
        (self.across, self.down) = (blocks(layout.size().width()), blocks(layout.size().height()));
        self.keys.resize((self.across * self.down) as usize, f64::INFINITY);
        self.current = None;
    }

    /// Queues the blocks that hold these nodes, for the keys below `bound`. The nodes are either the roots, or
    /// lie in the block last taken, which need not wait again.
    pub fn extend(&mut self, layout: &Layout, nodes: &[Node], keys: &[f64], bound: f64) {
        if let Some(block) = self.current {
            self.offer_around(block, layout, nodes, keys, bound);
        } else {
            for (&node, &key) in nodes.iter().zip(keys) {
                let cell = layout.cell(node);
                let block =
                    Cell::new((cell.x / PITCH).min(self.across - 1), (cell.y / PITCH).min(self.down - 1));
                self.offer(block, key, bound);
                self.offer_around(block, layout, &[node], &[key], bound);
            }
        }
        while self.heap.peek().is_some_and(|(key, index)| key != self.keys[index as usize]) {
            self.heap.pop();
        }
    }

    /// The lowest key; infinite when no block waits.
    pub fn floor(&self) -> f64 {
        self.heap.peek().map_or(f64::INFINITY, |(key, _)| key)
    }

    /// The cells of the block with the lowest key.
    pub fn take(&mut self, layout: &Layout) -> Option<Rect> {
        let index = self.heap.pop()?;
        self.keys[index as usize] = f64::INFINITY;
        let block = *self.current.insert(Cell::new(index % self.across, index / self.across));
        let corner = Cell::new(block.x * PITCH, block.y * PITCH);
        Some(
            Rect::spanning(corner, Cell::new(corner.x + PITCH, corner.y + PITCH))
                .intersection(layout.size().rect()),
        )
    }

    /// Offers each of a block's eight neighbours the lowest key among the nodes that the two share.
    fn offer_around(&mut self, block: Cell, layout: &Layout, nodes: &[Node], keys: &[f64], bound: f64) {
        let mut lowest = [[f64::INFINITY; 3]; 3];
        for (&node, &key) in nodes.iter().zip(keys) {
            let cell = layout.cell(node);
            let part = |at: u32, block: u32| {
                usize::from(at > block * PITCH) + usize::from(at == (block + 1) * PITCH)
            };
            let lowest = &mut lowest[part(cell.y, block.y)][part(cell.x, block.x)];
            *lowest = lesser(key, *lowest);
        }
        // An edge includes the corners at its ends.
        for end in [0, 2] {
            lowest[end][1] = lowest[end].into_iter().fold(f64::INFINITY, lesser);
            lowest[1][end] = lowest.map(|row| row[end]).into_iter().fold(f64::INFINITY, lesser);
        }
        lowest[1][1] = f64::INFINITY;
        for (y, row) in (block.y..).zip(lowest) {
            for (x, key) in (block.x..).zip(row) {
                self.offer(Cell::new(x.wrapping_sub(1), y.wrapping_sub(1)), key, bound);
            }
        }
    }

    fn offer(&mut self, block: Cell, key: f64, bound: f64) {
        if key < bound && block.x < self.across && block.y < self.down {
            let index = block.y * self.across + block.x;
            if key < self.keys[index as usize] {
                self.keys[index as usize] = key;
                self.heap.push(key, index);
            }
        }
    }
}
