//! What separates the fields of a line.

use crate::format::import::text::{self, Line, TOP_LINES};

/// The character between fields. A space stands for any run of spaces and tabs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in super::super) struct Delimiter(pub u8);

impl Delimiter {
    pub const COMMA: Self = Self(b',');
    pub const SEMICOLON: Self = Self(b';');
    pub const SPACE: Self = Self(b' ');
    const TAB: Self = Self(b'\t');

    /// The delimiter that most of a text's first lines use. Commas come last, as they may be decimal.
    pub fn detect(text: &str) -> Self {
        let top: Vec<_> = text::lines(text).filter(Line::has_content).take(TOP_LINES).collect();
        let is_used = |delimiter: &Self| {
            let using = top.iter().filter(|line| delimiter.separates(line.text)).count();
            using * 2 > top.len() || top.last().is_some_and(|line| delimiter.separates(line.text))
        };
        // The rows of a short, ragged table may not agree.
        let is_seen = |delimiter: &Self| {
            top.iter().any(|line| !line.text.contains(char::is_alphabetic) && delimiter.separates(line.text))
        };
        let mut candidates = [Self::SEMICOLON, Self::TAB, Self(b'|'), Self::COMMA, Self::SPACE].into_iter();
        candidates.clone().find(is_used).or_else(|| candidates.find(is_seen)).unwrap_or(Self::SPACE)
    }

    pub fn fields(self, line: &str) -> Fields<'_> {
        Fields { rest: Some(if self == Self::SPACE { line.trim() } else { line }), delimiter: self }
    }

    /// A tab after a comma only lines up the columns, and a semicolon at the end only ends the row.
    fn separates(self, line: &str) -> bool {
        let is_padding = self == Self::TAB && line.contains(",\t");
        let mut unquoted = line.trim().trim_end_matches(';').split('"').step_by(2);
        !is_padding && unquoted.any(|part| part.contains(char::from(self.0)))
    }
}

/// The fields of a line, without the spaces and quotes around them.
pub(in super::super) struct Fields<'a> {
    /// The line from the next field on.
    pub rest: Option<&'a str>,
    delimiter: Delimiter,
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (rest, is_spaced, mut is_quoted) = (self.rest?, self.delimiter == Delimiter::SPACE, false);
        let end = rest.bytes().position(|byte| {
            is_quoted ^= byte == b'"';
            !is_quoted && (byte == self.delimiter.0 || (is_spaced && byte == b'\t'))
        });
        self.rest = end.map(|end| if is_spaced { rest[end..].trim_start() } else { &rest[end + 1..] });
        let field = rest[..end.unwrap_or(rest.len())].trim();
        Some(field.strip_prefix('"').and_then(|field| field.strip_suffix('"')).map_or(field, str::trim))
    }
}
