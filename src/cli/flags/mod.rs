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
pub(super) use output::{OutputFlags, check_not_input, save_or_print};
pub(super) use point::{PointFlag, attach_points};
pub(super) use stops::{Journey, StopFlags};
pub(super) use unit::UnitFlags;

use std::{path::Path, str::FromStr};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use crate::format::export::FileFormat;

/// Parses one of an enum's names, which `--help` and shell completions then list.
pub(super) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Copy + Into<&'static str> + FromStr<Err = strum::ParseError> + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| variant.into())).try_map(|name| name.parse())
}

/// Parses a format's name, or any of its extensions.
pub(super) fn file_format<T>() -> impl TypedValueParser<Value = T>
where
    T: FileFormat + Into<&'static str> + FromStr<Err = strum::ParseError> + Send + Sync,
{
    let names =
        T::VARIANTS.iter().map(|&format| PossibleValue::new(format.into()).aliases(format.extensions()));
    let by_extension = |word: &str| T::from_path(&Path::new("map").with_extension(word));
    PossibleValuesParser::new(names)
        .try_map(move |word| word.parse().or_else(|error| by_extension(&word).ok_or(error)))
}

/// `None` for `-`, which names standard input or output.
pub(super) fn file_or_stream(path: &Path) -> Option<&Path> {
    (path != "-").then_some(path)
}
