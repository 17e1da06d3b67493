//! Tables in JSON: an array of rows, alone or in an object.
//!
//! The rows are read as lines of CSV, which is fast and takes the `NaN` and `Infinity` that Python writes.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::{Delimiter, layout::Layout, rows::read_rows};
use crate::{
    format::{
        FormatError,
        import::{
            Choice, SourceFormat, Survey, json,
            text::{self, Line, line_at, offset_of},
        },
    },
    grid::Size,
    map::ImportOptions,
};

pub(in super::super) fn read_json(text: &str, options: &ImportOptions) -> Result<Survey, FormatError> {
    if !text.trim_start().starts_with('{') {
        return read_array(text, text.trim(), options);
    }
    let mut members: BTreeMap<String, &RawValue> = json::parse(text)?;
    members.retain(|_, value| {
        value.get().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('['))
    });
    let mut layers = Choice::pick("table", members.keys().cloned().collect(), &options.layers)?;
    let open_choice = layers.settle_for_first("tables", "--layer");
    match layers.chosen.iter().filter_map(|name| members.get(name)).collect::<Vec<_>>()[..] {
        [array] => Ok(Survey { layers, open_choice, ..read_array(text, array.get(), options)? }),
        [] => Err(FormatError::unsupported("this is neither a table of numbers nor a Tiled or LDtk map")),
        _ => Err(FormatError::unsupported("a map is read from one table: give --layer once")),
    }
}

/// The size of the rows that begin in a text, which may be cut short.
pub(in super::super) fn measure_json(text: &str) -> Result<Size, FormatError> {
    let rows = text.trim_start().strip_prefix('[').ok_or_else(not_rows)?;
    let width = Delimiter::COMMA.fields(rows.split(']').next().unwrap_or_default()).count();
    Ok(Size::new(width as u64, memchr::memchr_iter(b'[', rows.as_bytes()).count() as u64)?)
}

/// Reads `array`, a slice of `text`.
fn read_array(text: &str, array: &str, options: &ImportOptions) -> Result<Survey, FormatError> {
    let mut rows = Rows { text, rest: array.strip_prefix('[').ok_or_else(not_rows)?, line: 1, counted: 0 };
    let mut failure = None;
    let (lines, count) =
        text::collect_rows(std::iter::from_fn(|| rows.next().map_err(|error| failure = Some(error)).ok()?));
    if let Some(error) = failure {
        return Err(error.at(line_at(text, offset_of(rows.rest, text))));
    }
    let first = lines.first().map(|line| line.text).filter(|row| !row.trim().is_empty());
    let width = first.map_or(0, |row| Delimiter::COMMA.fields(row).count());
    let table =
        (Size::new(width as u64, count as u64)?, &Layout { width, ..Layout::default() }, Delimiter::COMMA);
    read_rows(SourceFormat::JsonTable, &lines, table, options)
}

fn not_rows() -> FormatError {
    FormatError::malformed("a table in JSON is an array of rows, like [[1, 2], [3, 4]]")
}

/// The insides of an array's arrays.
struct Rows<'a> {
    text: &'a str,
    rest: &'a str,
    /// The number of the line that holds byte `counted`.
    line: u64,
    counted: usize,
}

impl<'a> Rows<'a> {
    fn next(&mut self) -> Result<Option<Line<'a>>, FormatError> {
        let cut_short = || FormatError::malformed("the file is cut short");
        self.rest = self.rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        let inside = match self.rest {
            "]" => return Ok(None),
            "" => return Err(cut_short()),
            rest => rest.strip_prefix('[').ok_or_else(not_rows)?,
        };
        let (row, after) =
            inside.split_at(memchr::memchr2(b'[', b']', inside.as_bytes()).ok_or_else(cut_short)?);
        let too_deep =
            || FormatError::unsupported("this array has three or more dimensions, and a map is 2-D");
        self.rest = after.strip_prefix(']').ok_or_else(too_deep)?;
        let start = offset_of(row, self.text);
        self.line += memchr::memchr_iter(b'\n', &self.text.as_bytes()[self.counted..start]).count() as u64;
        self.counted = start;
        Ok(Some(Line { number: self.line, text: row }))
    }
}
