//! The groups of flags that several subcommands share.

mod grids;
mod input;
mod method;
mod output;
mod point;
mod stops;
mod unit;

pub(super) use grids::GridFiles;
pub(super) use input::MapInput;
pub(super) use method::MethodFlags;
pub(super) use output::{OutputFlags, save_or_print};
pub(super) use point::{PointFlag, attach_points};
pub(super) use stops::{Journey, StopFlags};
pub(super) use unit::UnitFlags;

use std::{path::Path, str::FromStr};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

/// Parses one of an enum's names, which `--help` and shell completions then list.
pub(super) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Copy + Into<&'static str> + FromStr<Err = strum::ParseError> + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| variant.into())).try_map(|name| name.parse())
}

/// `None` for `-`, which names standard input or output.
pub(super) fn file_or_stream(path: &Path) -> Option<&Path> {
    (path != "-").then_some(path)
}
