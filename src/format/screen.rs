//! Looks through a large input before loading it, so that one past the limits costs little time or memory.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{FormatError, Place};

/// Smaller inputs are simply loaded, and refused by their readers.
const SCREENED_FROM: u64 = 48 << 20;
/// Holds any header, and the first row of any table within the limits.
pub(super) const HEAD: usize = 2 << 20;
/// Small enough to stay in the processor's cache between being read and being searched. It is no multiple of a
/// page, since AMD's processors copy four times slower to a place just past the source's place in its page.
const BLOCK: usize = 250_000;

/// Given the first [`HEAD`] bytes and the rest, with any text as UTF-8, fails if the input is sure to be refused.
pub(super) trait Screen: FnOnce(&[u8], &mut dyn BufRead) -> Result<(), FormatError> {}

impl<F: FnOnce(&[u8], &mut dyn BufRead) -> Result<(), FormatError>> Screen for F {}

/// The bytes of a file, unless it is large and `screen` refuses it.
pub(super) fn read_file(path: &Path, screen: impl Screen) -> Result<Vec<u8>, FormatError> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return read_stream(file, screen);
    }
    if metadata.len() >= SCREENED_FROM {
        look_through(file, screen)?;
    }
    Ok(std::fs::read(path)?)
}

/// Like [`read_file`], for a pipe. That cannot be read twice, so what `screen` looks at is kept.
pub(super) fn read_stream(mut stream: impl Read, screen: impl Screen) -> Result<Vec<u8>, FormatError> {
    let mut kept = Vec::new();
    if stream.by_ref().take(SCREENED_FROM).read_to_end(&mut kept)? as u64 == SCREENED_FROM {
        look_through(Keeping { stream: &mut stream, kept: &mut kept, given: 0 }, screen)?;
        stream.read_to_end(&mut kept)?;
    }
    Ok(kept)
}

/// Says that the size in a refusal was counted only until it passed the limits.
pub(super) fn counted_in_part(error: impl Into<FormatError>) -> FormatError {
    error.into().at(Place::Part("read only in part".to_owned()))
}

fn look_through(input: impl Read, screen: impl Screen) -> Result<(), FormatError> {
    let decoded = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build_with_buffer(input, vec![0; BLOCK])?;
    let (mut rest, mut head) = (BufReader::with_capacity(BLOCK, decoded), Vec::new());
    rest.by_ref().take(HEAD as u64).read_to_end(&mut head)?;
    screen(&head, &mut rest)
}

/// Gives the bytes that are `kept`, and adds to them from `stream` as they run out.
struct Keeping<'a, R> {
    stream: R,
    kept: &'a mut Vec<u8>,
    given: usize,
}

impl<R: Read> Read for Keeping<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.given == self.kept.len() {
            self.stream.by_ref().take(buffer.len() as u64).read_to_end(self.kept)?;
        }
        let count = (&self.kept[self.given..]).read(buffer)?;
        self.given += count;
        Ok(count)
    }
}
