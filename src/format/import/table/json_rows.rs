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
    let (array, layers, open_choice) = choose(text, options)?;
    let (lines, size) = find_rows(text, array)?;
    let layout = Layout { width: size.width() as usize, ..Layout::default() };
    let survey = read_rows(SourceFormat::JsonTable, &lines, (size, &layout, Delimiter::COMMA), options)?;
    Ok(Survey { layers, open_choice, ..survey })
}

/// Checks the size of the chosen table, of which only the first row needs its cells.
pub(in super::super) fn measure_json(outline: &str, options: &ImportOptions) -> Result<(), FormatError> {
    find_rows(outline, choose(outline, options)?.0).map(drop)
}

/// The array to read, the tables that it was chosen from, and the question that is left open, if any.
fn choose<'a>(
    text: &'a str,
    options: &ImportOptions,
) -> Result<(&'a str, Choice, Option<String>), FormatError> {
    if !text.trim_start().starts_with('{') {
        return Ok((text.trim(), Choice::default(), None));
    }
    let mut members: BTreeMap<String, &RawValue> = json::parse(text)?;
    members.retain(|_, value| {
        value.get().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('['))
    });
    let mut layers = Choice::pick("table", members.keys().cloned().collect(), &options.layers)?;
    let open_choice = layers.settle_for_first("tables", "--layer");
    match layers.chosen.iter().filter_map(|name| members.get(name).copied()).collect::<Vec<_>>()[..] {
        [array] => Ok((array.get(), layers, open_choice)),
        [] => Err(FormatError::unsupported("this is neither a table of numbers nor a Tiled or LDtk map")),
        _ => Err(FormatError::unsupported("a map is read from one table: give --layer once")),
    }
}

/// The rows of `array`, a slice of `text`, and the size that they make.
fn find_rows<'a>(text: &'a str, array: &'a str) -> Result<(Vec<Line<'a>>, Size), FormatError> {
    let mut rows = Rows { text, rest: array.strip_prefix('[').ok_or_else(not_rows)?, line: 1, counted: 0 };
    let mut failure = None;
    let (lines, count) =
        text::collect_rows(std::iter::from_fn(|| rows.next().map_err(|error| failure = Some(error)).ok()?));
    if let Some(error) = failure {
        return Err(error.at(line_at(text, offset_of(rows.rest, text))));
    }
    let first = lines.first().map(|line| line.text).filter(|row| !row.trim().is_empty());
    let width = first.map_or(0, |row| Delimiter::COMMA.fields(row).count());
    Ok((lines, Size::new(width as u64, count as u64)?))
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
