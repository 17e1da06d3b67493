//! Counts the rows of a file that has one on each line.

use std::io::{self, BufRead};

use crate::{
    format::{FormatError, import::text::is_filler, screen},
    grid::Size,
};

/// Adds the lines that hold anything to the rows of the file's head, until there are too many.
pub(super) fn screen(head: Result<Size, FormatError>, rest: &mut dyn BufRead) -> Result<(), FormatError> {
    let head = head?;
    let mut height = u64::from(head.height());
    let line_end = |bytes: &[u8]| memchr::memchr2(b'\n', b'\r', bytes);
    // The row in which the head ends is counted already.
    while skip_to(rest, line_end)? && skip_to(rest, |bytes| bytes.iter().position(|&byte| !is_filler(byte)))?
    {
        height += 1;
        Size::new(head.width().into(), height).map_err(screen::counted_in_part)?;
    }
    Ok(())
}

/// Moves to the first byte that `find` finds. False if there is none.
fn skip_to(input: &mut dyn BufRead, find: impl Fn(&[u8]) -> Option<usize>) -> io::Result<bool> {
    loop {
        let bytes = input.fill_buf()?;
        let (found, available) = (find(bytes), bytes.len());
        input.consume(found.unwrap_or(available));
        if found.is_some() || available == 0 {
            return Ok(found.is_some());
        }
    }
}
