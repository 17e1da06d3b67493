//! Landmarks: costs to or from a few far cells, which bound the cost between any two.
//!
//! Going from a landmark to the goal costs at most as much as going there by way of a cell. So the difference
//! of the two cells' costs from the landmark is a safe estimate, and it stays safe while edits only raise
//! costs.

mod build;
mod sites;
mod table;

pub(super) use table::Bearings;
pub(crate) use table::Landmarks;
