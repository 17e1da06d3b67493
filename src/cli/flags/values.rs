//! How the values of flags are read.

use std::{path::Path, str::FromStr};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use crate::format::export::FileFormat;

/// Parses one of an enum's names, which `--help` and shell completions then list.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Copy + Into<&'static str> + FromStr<Err = strum::ParseError> + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| variant.into())).try_map(|name| name.parse())
}

/// Parses a format's name, or any of its extensions.
pub fn file_format<T>() -> impl TypedValueParser<Value = T>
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
pub fn file_or_stream(path: &Path) -> Option<&Path> {
    (path != "-").then_some(path)
}
