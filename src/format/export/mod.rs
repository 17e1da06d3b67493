//! Writes paths, maps and fields in other tools' formats. Start at [`Export`].

mod conventions;
mod fields;
mod formats;
mod inputs;
mod maps;
mod output;
mod paths;
mod picture;
mod prepared;
mod raster;
mod syntax;
mod tiled;

pub use fields::FieldPart;
pub use formats::{FieldFormat, FileFormat, MapFormat, PathFormat};
pub use inputs::{check_not_input, inputs};
pub use paths::{Coordinates, PathOptions, SolvedRoute};
pub use prepared::Export;
