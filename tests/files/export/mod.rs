//! Writing paths, maps and fields.

mod fields;
pub mod fixtures;
mod judged;
mod maps;
mod paths;
mod saving;
mod tiled;
