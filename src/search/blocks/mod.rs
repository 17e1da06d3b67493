//! Searching a block of cells at a time.
//!
//! Taking cells from an open list one by one makes the processor wait on memory. Sweeping up, down and across
//! a small block until nothing changes does more arithmetic, but several cells at once and all in the cache,
//! and is several times faster. Neighbouring blocks share their edge cells, so every step lies within some
//! block, and a block waits in the open list whenever another has improved a cell that they share.

mod block;
mod parents;
mod passes;
mod queue;

pub(super) use block::{Block, descent, suits};
pub(super) use queue::BlockQueue;
