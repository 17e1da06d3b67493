//! Changing a map: the document and its history, the tools, and the generators of new maps.

mod document;
mod history;

pub use document::{Document, OpenEdit};
pub use history::{History, Revision};
