//! Refuses a file whose map is past the limits without loading it.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use super::{SourceFormat, decode_text, open, table, text::is_filler, text_map};
use crate::{
    format::{Cause, FormatError},
    grid::{Size, SizeError},
    map::ImportOptions,
};

/// Smaller files are simply loaded, and refused by their readers.
const SCREENED_FROM: u64 = 48 << 20;
/// Holds any header, and the first row of any table within the limits.
const HEAD: u64 = 2 << 20;

/// The bytes of a file, unless it is large and its start and its count of rows show it to be too large.
pub(super) fn read_screened(path: &Path) -> Result<Vec<u8>, FormatError> {
    if fs::metadata(path)?.len() >= SCREENED_FROM {
        match screen(path) {
            Err(error) if matches!(error.cause, Cause::Size(SizeError::TooLarge(..))) => return Err(error),
            // The head alone is a file cut short: the whole will speak for itself.
            _ => {}
        }
    }
    Ok(fs::read(path)?)
}

fn screen(path: &Path) -> Result<(), FormatError> {
    let (mut file, mut head) = (BufReader::with_capacity(1 << 18, File::open(path)?), Vec::new());
    file.by_ref().take(HEAD).read_to_end(&mut head)?;
    let text = decode_text(&head);
    let format =
        SourceFormat::of_bytes(&head).map_or_else(|| SourceFormat::of_text(&text, Some(path)), Ok)?;
    let (size, row_end) = match format {
        SourceFormat::Text => (text_map::measure(&text)?, b'\n'),
        SourceFormat::Table => (table::measure(&text)?, b'\n'),
        SourceFormat::JsonTable => (table::measure_json(&text)?, b']'),
        // The other readers check the size that a header states before they look at any cell.
        _ => return open::read(&head, Some(path), &ImportOptions::default()).map(drop),
    };
    // The row in which the head ends is counted already.
    file.skip_until(row_end)?;
    Size::new(size.width().into(), u64::from(size.height()) + count_rows(file, row_end)?)?;
    Ok(())
}

/// Counts the rows that hold anything, in constant memory.
fn count_rows(mut file: impl BufRead, row_end: u8) -> io::Result<u64> {
    let mut rows = 0;
    loop {
        let buffer = file.fill_buf()?;
        let (filler, available) =
            (buffer.iter().take_while(|&&byte| is_filler(byte) || byte == row_end).count(), buffer.len());
        if available == 0 {
            return Ok(rows);
        }
        file.consume(filler);
        if filler < available {
            rows += 1;
            file.skip_until(row_end)?;
        }
    }
}
