//! Connected regions: which cells can reach each other.

mod joined;
mod sets;
mod tile;

pub use joined::Regions;
