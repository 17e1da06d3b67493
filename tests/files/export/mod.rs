//! Writing paths, maps and fields.

mod fields;
mod fixtures;
mod paths;
