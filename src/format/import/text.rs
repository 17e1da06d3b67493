//! Text, its lines, and how messages quote it.

use std::borrow::Cow;

use crate::{
    format::{FormatError, Place, wording::counted},
    grid::Size,
};

/// How many lines at the top of a file are examined for titles and headers.
pub(super) const TOP_LINES: usize = 24;

/// UTF-8, or UTF-16 where a byte-order mark says so.
pub(crate) fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A line without its ending.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// From 1.
    pub number: u64,
    pub text: &'a str,
}

impl Line<'_> {
    pub const fn place(&self) -> Place {
        Place::Line(self.number)
    }

    /// The place of `part`, which is a slice of this line.
    pub fn place_of(&self, part: &str) -> Place {
        let before = self.text.get(..offset_of(part, self.text)).unwrap_or_default();
        Place::LineColumn(self.number, before.chars().count() as u64 + 1)
    }

    /// Whether it holds more than the spaces and separators that a spreadsheet writes for an empty row.
    pub fn has_content(&self) -> bool {
        !self.text.bytes().all(is_filler)
    }

    /// The error for a row that is not as long as the others.
    pub fn ragged(&self, cells: usize, width: usize) -> FormatError {
        let cells = counted(cells, "cell");
        FormatError::malformed(format!("this row has {cells}, but the map is {width} wide")).at(self.place())
    }
}

/// Spaces, separators, the quotes of empty fields, DOS's end mark, and the zeros that pad a file.
pub(super) const fn is_filler(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n' | b',' | b';' | b'"' | 0x1a | 0)
}

/// The lines of a text, ended by LF, CRLF or CR.
pub(super) fn lines(mut rest: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    (1..).map_while(move |number| {
        if rest.is_empty() {
            return None;
        }
        let (text, ending) =
            rest.split_at(memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()));
        rest = ending.strip_prefix("\r\n").or_else(|| ending.get(1..)).unwrap_or_default();
        Some(Line { number, text })
    })
}

/// Collects lines, but no more than a map and its titles can have. Also gives how many there were.
pub(super) fn collect_rows<'a>(mut lines: impl Iterator<Item = Line<'a>>) -> (Vec<Line<'a>>, usize) {
    let kept: Vec<_> = lines.by_ref().take(Size::MAX_SIDE as usize + TOP_LINES).collect();
    let count = kept.len() + lines.count();
    (kept, count)
}

/// Where `part`, a slice of `whole`, begins in it.
pub(super) fn offset_of(part: &str, whole: &str) -> usize {
    part.as_ptr().addr().wrapping_sub(whole.as_ptr().addr())
}

/// The line that holds the byte at `offset`.
pub(super) fn line_at(text: &str, offset: usize) -> Place {
    let reached = lines(text).take_while(|line| offset_of(line.text, text) <= offset);
    Place::Line(reached.last().map_or(1, |line| line.number))
}

/// A piece of the file for a message: in backticks, and cut if long.
pub(super) fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '�' } else { c }).collect();
    format!("`{shown}{}`", if text.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

/// Names for a message, quoted and joined.
pub(super) fn list(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    names.into_iter().map(|name| quote(name.as_ref())).collect::<Vec<_>>().join(", ")
}
