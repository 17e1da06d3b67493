//! Turns the lines of a table into cells. Plain rows take a fast path; any other is read field by field.

use std::collections::HashMap;

use super::{Delimiter, layout::Layout};
use crate::{
    format::{
        FormatError,
        import::{
            SourceFormat, Survey,
            cells::{Cells, Label},
            number,
            text::{Line, quote},
        },
    },
    grid::Size,
    map::ImportOptions,
};

/// The label of a field that holds nothing.
const EMPTY: &str = "empty";

pub(super) fn read_rows(
    format: SourceFormat,
    lines: &[Line],
    (size, layout, delimiter): (Size, &Layout, Delimiter),
    options: &ImportOptions,
) -> Result<Survey, FormatError> {
    let mut reader = RowReader {
        cells: Cells::new(size, options),
        delimiter,
        layout,
        digits: vec![0; layout.width],
        values: vec![0.0; layout.width],
        labels: HashMap::new(),
        commas: Commas::default(),
    };
    reader.cells.reserve_priced_numbers(false)?;
    if format == SourceFormat::JsonTable {
        reader.labels.insert("null", f64::NAN);
    }
    for &line in lines {
        reader.read(line).map_err(|error| error.at(line.place()))?;
    }
    reader.commas.check(lines, delimiter)?;
    Ok(Survey { notes: layout.notes(), ..reader.cells.finish(format)? })
}

struct RowReader<'a> {
    cells: Cells<'a>,
    delimiter: Delimiter,
    layout: &'a Layout,
    digits: Vec<u8>,
    values: Vec<f64>,
    labels: HashMap<&'a str, f64>,
    commas: Commas<'a>,
}

impl<'a> RowReader<'a> {
    fn read(&mut self, line: Line<'a>) -> Result<(), FormatError> {
        let mut fields = self.delimiter.fields(line.text);
        if let Some(stray) = fields.by_ref().take(self.layout.margin).find(|field| !field.is_empty()) {
            let message = format!("{} lies left of the table, in a column that is empty above", quote(stray));
            return Err(FormatError::malformed(message).at(line.place_of(stray)));
        }
        if self.layout.has_index {
            fields.next();
        }
        let plain = fields.rest.unwrap_or_default().trim_ascii_end().as_bytes();
        let plain = plain.strip_suffix(&[self.delimiter.0]).unwrap_or(plain);
        if read_digits(plain, self.delimiter, &mut self.digits) {
            return self.cells.push_codes(&self.digits);
        }
        if read_numbers(plain, self.delimiter, &mut self.values).is_none() {
            self.read_fields(line, fields)?;
        }
        self.cells.push_row(&self.values)
    }

    fn read_fields(
        &mut self,
        line: Line<'a>,
        mut fields: impl Iterator<Item = &'a str>,
    ) -> Result<(), FormatError> {
        let width = self.layout.width;
        for x in 0..width {
            let field = fields.next().ok_or_else(|| line.ragged(x, width))?;
            self.values[x] = self.value_of(field, line).map_err(|error| error.at(line.place_of(field)))?;
        }
        match fields.enumerate().filter(|(_, field)| !field.is_empty()).last() {
            Some((last, _)) => Err(line.ragged(width + last + 1, width)),
            None => Ok(()),
        }
    }

    fn value_of(&mut self, field: &'a str, line: Line<'a>) -> Result<f64, FormatError> {
        if let Some(value) = number::parse(field).or_else(|| self.labels.get(field).copied()) {
            return Ok(value);
        }
        if let Some(value) = number::parse_either_mark(field) {
            self.commas.note(field, line);
            return Ok(value);
        }
        if field.trim_start_matches(['-', '+', '.']).starts_with(|c: char| c.is_ascii_digit()) {
            return Err(FormatError::malformed(format!("{} is not a number", quote(field))));
        }
        let name = if field.is_empty() { EMPTY } else { field };
        let value =
            self.cells.label(Label { place: Some(line.place_of(field)), ..Label::new(name, None) })?;
        self.labels.insert(field, value);
        Ok(value)
    }
}

/// Reads a row of single digits, if that is what it is. Has no early exit, so that it vectorises.
fn read_digits(row: &[u8], delimiter: Delimiter, digits: &mut [u8]) -> bool {
    let ((pairs, &[last]), Some((last_digit, digits))) = (row.as_chunks::<2>(), digits.split_last_mut())
    else {
        return false;
    };
    if pairs.len() != digits.len() {
        return false;
    }
    let (zero, mut highest) = (u16::from_le_bytes([b'0', delimiter.0]), 0);
    for (digit, &pair) in digits.iter_mut().zip(pairs) {
        let value = u16::from_le_bytes(pair).wrapping_sub(zero);
        highest = highest.max(value);
        *digit = value as u8;
    }
    *last_digit = last.wrapping_sub(b'0');
    highest <= 9 && *last_digit <= 9
}

/// Reads a row of bare numbers, if that is what it is.
fn read_numbers(mut row: &[u8], delimiter: Delimiter, values: &mut [f64]) -> Option<()> {
    let mut has_more = true;
    for value in values {
        while let [b' ', rest @ ..] = row {
            row = rest;
        }
        let len;
        (*value, len) = number::scan(row)?;
        (row, has_more) = match row.get(len..)? {
            [] => (&[][..], false),
            [next, rest @ ..] if *next == delimiter.0 => (rest, true),
            _ => return None,
        };
    }
    (!has_more).then_some(())
}

/// What the commas inside numbers have shown themselves to be.
#[derive(Default)]
struct Commas<'a> {
    first: Option<(&'a str, Line<'a>)>,
    /// Whether any cannot be a thousands separator, as in `1,5` or `0,125`.
    are_decimal: bool,
}

impl<'a> Commas<'a> {
    fn note(&mut self, field: &'a str, line: Line<'a>) {
        let (whole, fraction) = field.split_once(',').unwrap_or_default();
        let whole = whole.trim_start_matches('-');
        self.are_decimal |= fraction.len() != 3 || !(1..=3).contains(&whole.len()) || whole.starts_with('0');
        self.first.get_or_insert((field, line));
    }

    /// They were read as decimal marks. Refuses the table if it leaves room for doubt.
    fn check(&self, lines: &[Line], delimiter: Delimiter) -> Result<(), FormatError> {
        let Some((field, line)) = self.first else { return Ok(()) };
        let has_point = |field: &str| field.contains('.') && number::parse(field).is_some();
        let mut with_points = lines.iter().filter(|line| line.text.contains('.'));
        let doubt = if with_points.any(|line| delimiter.fields(line.text).any(has_point)) {
            "has a comma where other numbers have a point"
        } else if !self.are_decimal && delimiter != Delimiter::SEMICOLON {
            "could have a decimal comma or a thousands separator"
        } else {
            return Ok(());
        };
        let message =
            format!("{} {doubt}: write decimals with a point, and no thousands separators", quote(field));
        Err(FormatError::ambiguous(message).at(line.place_of(field)))
    }
}
