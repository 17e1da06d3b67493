//! Writing paths, maps and fields.

mod fixtures;
mod paths;
