//! Sets of cells, and bulk work on layers. All of it goes a chunk at a time and skips uniform chunks.

mod chunks;
mod flood;
mod point;
mod region;
mod shape;
mod shift;
mod turn;

use chunks::read_chunk;
pub(super) use chunks::{build, overlay, raise, rows, store, values};
pub use point::{Bounds, Point};
pub use region::Region;
pub(super) use shape::legs;
pub use shape::{Figure, Tip, TipShape};
pub(super) use shift::shifted;
pub use turn::Turn;
