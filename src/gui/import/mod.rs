//! The import preview and the world frame's dialog.

mod area;
mod choices;
mod frame;
mod preview;
mod prices;

pub use area::{ImportArea, icon};
