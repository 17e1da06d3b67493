//! Sizes a map in JSON from the outline of its file.

use std::{io::BufRead, path::Path};

use super::{only_too_large, outline::Outline};
use crate::{
    format::{
        FormatError,
        import::{SourceFormat, ldtk, table, tiled},
        screen,
    },
    map::ImportOptions,
};

/// A file with more than this besides its cells is left to its reader.
const LONGEST_OUTLINE: usize = 32 << 20;
/// So many bytes are read for each byte of outline between two looks at it, which keeps the time linear.
const READ_FOR_A_LOOK: usize = 256;

pub(super) fn screen(
    mut input: impl BufRead,
    path: Option<&Path>,
    options: &ImportOptions,
) -> Result<(), FormatError> {
    let (mut outline, mut bounds, mut unseen) = (Outline::default(), tiled::Bounds::default(), 0);
    while outline.len() < LONGEST_OUTLINE {
        let bytes = input.fill_buf()?;
        let count = bytes.len();
        outline.add(bytes, |chunk| bounds.add_json(chunk));
        input.consume(count);
        unseen += count;
        let is_last = count == 0 || outline.is_whole();
        if is_last || unseen >= screen::HEAD.max(READ_FOR_A_LOOK * outline.len()) {
            look(&outline.closed(), &bounds, path, options)?;
            unseen = 0;
        }
        if is_last {
            break;
        }
    }
    Ok(())
}

fn look(
    outline: &str,
    bounds: &tiled::Bounds,
    path: Option<&Path>,
    options: &ImportOptions,
) -> Result<(), FormatError> {
    only_too_large(match SourceFormat::of_text(outline, path) {
        Ok(SourceFormat::Ldtk) => ldtk::measure(outline, options),
        _ => table::measure_json(outline, options).map_err(screen::counted_in_part),
    })?;
    // Tiled writes what tells its files from others only after the tiles.
    only_too_large(tiled::measure_json(outline, bounds))
}
