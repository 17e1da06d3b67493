//! Writing paths, maps and fields.

mod fields;
mod fixtures;
mod judged;
mod maps;
mod paths;
mod saving;
mod tiled;
