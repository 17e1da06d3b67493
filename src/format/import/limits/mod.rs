//! Refuses a large file whose map is past the limits, without loading it.

mod json;
mod lines;
mod outline;

use std::{
    io::{BufRead, Read},
    path::Path,
};

use super::{SourceFormat, open, table, text_map, tiled};
use crate::{
    format::{Cause, FormatError, native, screen},
    grid::SizeError,
    map::ImportOptions,
};

/// The bytes of a file, unless the map that `options` choose from it is plainly too large.
pub(super) fn read_file(path: &Path, options: &ImportOptions) -> Result<Vec<u8>, FormatError> {
    screen::read_file(path, |head: &[u8], rest: &mut dyn BufRead| screen(head, rest, Some(path), options))
}

/// Like [`read_file`], for standard input.
#[cfg(feature = "cli")]
pub(crate) fn read_stream(stream: impl Read, options: &ImportOptions) -> Result<Vec<u8>, FormatError> {
    screen::read_stream(stream, |head: &[u8], rest: &mut dyn BufRead| screen(head, rest, None, options))
}

fn screen(
    head: &[u8],
    rest: &mut dyn BufRead,
    path: Option<&Path>,
    options: &ImportOptions,
) -> Result<(), FormatError> {
    let text = String::from_utf8_lossy(head);
    let format = SourceFormat::of_bytes(head).map_or_else(|| SourceFormat::of_text(&text, path), Ok)?;
    only_too_large(match format {
        SourceFormat::Native => return native::screen(head, rest),
        SourceFormat::Text => lines::screen(text_map::measure(&text), rest),
        SourceFormat::Table => lines::screen(table::measure(&text).map_err(screen::counted_in_part), rest),
        SourceFormat::Tiled if tiled::is_xml(&text) => tiled::screen_xml(&text, head.chain(rest)),
        SourceFormat::Tiled | SourceFormat::Ldtk | SourceFormat::JsonTable => {
            json::screen(head.chain(rest), path, options)
        }
        // These hold no cells themselves.
        SourceFormat::Ros | SourceFormat::LdtkSimple => Ok(()),
        // These check the size that a header states before they look at any cell.
        SourceFormat::Npy | SourceFormat::MovingAi | SourceFormat::Asc | SourceFormat::Picture => {
            open::read(head, path, &ImportOptions::default()).map(drop)
        }
    })
}

/// A part of a file is a file cut short, so of any other fault the whole must speak for itself.
fn only_too_large(result: Result<(), FormatError>) -> Result<(), FormatError> {
    match result {
        Err(FormatError { cause: Cause::Size(SizeError::TooLarge(..)), .. }) => result,
        _ => Ok(()),
    }
}
