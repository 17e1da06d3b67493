//! Outdoor maps in the default palette.

mod compose;
mod ground;
mod rivers;
mod roads;

pub use compose::generate;
