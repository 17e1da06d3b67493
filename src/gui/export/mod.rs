//! Writing paths, maps and fields for other tools.

mod choices;
mod dialog;
mod sample;

pub use dialog::{ExportArea, icon};
