//! Open lists: the order in which a search takes up the nodes that it has reached.

mod buckets;
mod heap;
mod list;

pub(super) use buckets::Spacing;
pub(super) use heap::Heap;
pub(super) use list::{OpenList, Order};
