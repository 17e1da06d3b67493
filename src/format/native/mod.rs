//! Wayfield's own map format: versioned RON, one row a line.
//!
//! The schema is kept apart from the map's types, so that those can change while saved maps keep opening.

mod file;
mod limits;
pub(crate) mod links;
mod pairs;
mod read;
mod rows;
mod schema;
mod text;
mod word;
mod write;
mod write_cells;

#[cfg(feature = "formats")]
pub(super) use limits::screen;
