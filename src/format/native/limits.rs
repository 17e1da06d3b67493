//! Refuses a large file whose map is past the limits, without loading it.

use std::io::{BufRead, Read};

use super::{
    read,
    schema::{MapFile, ron_options},
};
use crate::{
    format::{FormatError, screen},
    grid::Size,
};

/// More than any indentation between two rows.
const LONGEST_GAP: u64 = 1 << 10;

pub(in crate::format) fn screen(head: &[u8], rest: &mut dyn BufRead) -> Result<(), FormatError> {
    let text = String::from_utf8_lossy(head);
    let first_row = up_to_first_row(&text).unwrap_or(&text);
    let closed = format!("{first_row}\"])");
    let file: MapFile = match ron_options().from_str(&closed) {
        Ok(file) => file,
        // The schema's own checks, of the size and the version among them, speak in messages.
        Err(error) if matches!(error.code, ron::Error::Message(_)) => {
            return Err(read::syntax_error(&error, &closed));
        }
        Err(_) => return Ok(()),
    };
    if file.size.is_some() {
        return Ok(());
    }
    let width = read::size_of_rows(&file, &closed)?.width();
    count_rows(width, head.get(first_row.len() + 1..).unwrap_or_default().chain(rest))
}

/// The text before the quote that ends the first row.
fn up_to_first_row(text: &str) -> Option<&str> {
    let row = text.rmatch_indices("rows").find_map(|(at, key)| {
        let list = text[at + key.len()..].trim_start().strip_prefix(':')?;
        list.trim_start().strip_prefix('[')?.trim_start().strip_prefix('"')
    })?;
    Some(&text[..text.len() - row.len() + row.find('"')?])
}

/// Counts the strings after the first row, none of which can hold a quote, until there are too many.
fn count_rows(width: u32, mut rows: impl BufRead) -> Result<(), FormatError> {
    let (mut gap, mut height) = (Vec::new(), 1);
    loop {
        gap.clear();
        rows.by_ref().take(LONGEST_GAP).read_until(b'"', &mut gap)?;
        if gap.strip_suffix(b"\"").is_none_or(|gap| gap.trim_ascii() != b",") {
            return Ok(());
        }
        height += 1;
        Size::new(width.into(), height).map_err(screen::counted_in_part)?;
        rows.skip_until(b'"')?;
    }
}
