//! Finds the cells of a table among its titles, header and index column.

use std::collections::HashSet;

use super::Delimiter;
use crate::{
    format::{
        FormatError,
        import::{
            number,
            text::{Line, TOP_LINES},
        },
    },
    grid::{Size, SizeError},
};

/// What people and pandas call a column of row numbers.
const INDEX_NAMES: [&str; 7] = ["", "index", "id", "row", "y", "y\\x", "unnamed: 0"];
/// From this length on, 0, 1, 2… along an edge is pandas' numbering. Shorter runs turn up among real costs.
pub(crate) const SURE_NUMBERING: usize = 5;

/// Where the cells are.
#[derive(Debug, Default)]
pub(super) struct Layout {
    /// The lines of titles and header.
    pub first_row: usize,
    /// The empty columns on the left.
    pub margin: usize,
    /// Whether a column of row names follows the margin.
    pub has_index: bool,
    pub width: usize,
}

/// The fields of a line, up to its last that holds anything.
type Row<'a> = Vec<&'a str>;

impl Layout {
    /// Looks at the first of a table's `count` lines.
    pub fn find(lines: &[Line], count: usize, delimiter: Delimiter) -> Result<Self, FormatError> {
        let split = |line: &Line<'_>| -> Result<usize, SizeError> {
            let fields = delimiter.fields(line.text).enumerate().filter(|(_, field)| !field.is_empty());
            let width = fields.last().map_or(0, |(last, _)| last + 1);
            let is_near_limit = width <= Size::MAX_SIDE as usize + TOP_LINES;
            if is_near_limit { Ok(width) } else { Err(SizeError::TooLarge(width as u64, count as u64)) }
        };
        let mut rows: Vec<Row> = Vec::new();
        for line in lines.iter().take(TOP_LINES) {
            rows.push(delimiter.fields(line.text).take(split(line)?).collect());
        }
        let middle = lines.get(rows.len() / 2);
        let widest = middle.map_or(0, |line| delimiter.fields(line.text).count());
        let titles =
            (0..rows.len()).take_while(|&row| is_title(&rows[row], &rows[row + 1..], widest)).count();
        let margin = rows[titles..].iter().map(|row| row.iter().take_while(|field| field.is_empty()).count());
        let margin = margin.min().unwrap_or(0);
        let table: Vec<&[&str]> = rows[titles..].iter().map(|row| &row[margin..]).collect();
        let Some(&first) = table.first() else { return Err(SizeError::Empty.into()) };

        let headers = count_headers(&table).map_err(|error| error.at(lines[titles].place()))?;
        let body = &table[headers..];
        let has_index = match headers {
            // R leaves the index column out of its header, which then looks like a title.
            0 if titles > 0 && rows[titles - 1].len() + 1 == rows[titles].len() => {
                is_r_index(&rows[titles - 1], body)
            }
            0 => body.len() >= SURE_NUMBERING && is_numbering(&column(body, 0), &column(body, 1)),
            _ => is_index_name(first) && is_axis(&column(body, 0)),
        };
        let width = first.len() - usize::from(has_index);
        Ok(Self { first_row: titles + headers, margin, has_index, width })
    }

    /// What was left out, for the user to check.
    pub fn notes(&self) -> Vec<String> {
        let notes = [
            (self.first_row == 1, "The first row was left out as a title or header.".to_owned()),
            (
                self.first_row > 1,
                format!("The first {} rows were left out as titles or headers.", self.first_row),
            ),
            (self.margin > 0, "The empty columns on the left were left out.".to_owned()),
            (self.has_index, "The first column was left out as an index.".to_owned()),
        ];
        notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect()
    }
}

/// A line of words that is not shaped like the rows below, and whose words are not their labels. A row may
/// end in empty fields, and so be as much as `widest`.
fn is_title(row: &Row, below: &[Row], widest: usize) -> bool {
    let Some(typical) = below.get(below.len() / 2) else { return false };
    let is_comment = row.first().is_some_and(|field| *field == "#" || field.starts_with("# "));
    let word = row.iter().find(|field| is_word(field));
    let fits = row.len() == typical.len() || (row.len() > typical.len() && row.len() == widest);
    let is_mostly_numbers = row.first().is_some_and(|field| is_number(field))
        && 2 * row.iter().filter(|field| is_number(field)).count() > row.len();
    (!fits || is_comment)
        && !is_mostly_numbers
        && word.is_some_and(|word| below.iter().all(|row| !row.contains(word)))
}

/// How many rows at the top name the columns.
fn count_headers(table: &[&[&str]]) -> Result<usize, FormatError> {
    let [first, body @ ..] = table else { return Ok(0) };
    let Some(second) = body.first() else { return Ok(0) };
    let has_numbers = |row: &&[&str]| row.iter().any(|field| is_number(field));
    if is_names(first) && body.iter().any(has_numbers) && !has_labels_of(first, body) {
        // Units or the name of pandas' index may follow.
        let is_more = |row: &&&[&str]| !has_numbers(row) && (is_names(row) || is_bracketed(row));
        return Ok(1 + body.iter().take_while(is_more).count());
    }
    if first.len() > 1 && is_index_name(first) && is_axis(&first[1..]) && is_axis(&column(body, 0)) {
        return Ok(1);
    }
    match first.len() {
        _ if !is_numbering(first, second) => Ok(0),
        SURE_NUMBERING.. => Ok(1),
        width if width + 1 == SURE_NUMBERING => Err(FormatError::ambiguous(
            "0, 1, 2, 3 could be a header or cells: delete the line if it is a header, else write its 0 as 0.0",
        )),
        _ => Ok(0),
    }
}

/// Whether a word of `row` is also a cell below it. An index may repeat the names of the columns.
fn has_labels_of(row: &[&str], body: &[&[&str]]) -> bool {
    let words: HashSet<_> = row.iter().filter(|field| !field.is_empty()).collect();
    let index = usize::from(is_index_name(row));
    body.iter().flat_map(|below| below.iter().skip(index)).any(|field| words.contains(field))
}

fn column<'a>(rows: &[&[&'a str]], index: usize) -> Row<'a> {
    rows.iter().map(|row| row.get(index).copied().unwrap_or_default()).collect()
}

fn is_number(field: &str) -> bool {
    number::parse_either_mark(field).is_some()
}

fn is_word(field: &str) -> bool {
    field.chars().nth(1).is_some() && field.contains(char::is_alphabetic) && !is_number(field)
}

fn is_index_name(header: &[&str]) -> bool {
    header.first().is_some_and(|name| INDEX_NAMES.contains(&name.to_lowercase().as_str()))
}

fn is_bracketed(row: &[&str]) -> bool {
    row.iter().all(|field| field.is_empty() || field.starts_with(['(', '[']))
}

/// Distinct words, or letters in order as a spreadsheet has them. Other letters are walls and marks.
fn is_names(fields: &[&str]) -> bool {
    let names = fields.strip_prefix(&[""]).unwrap_or(fields);
    let is_alphabet = names.len() > 1
        && names.is_sorted()
        && names.iter().all(|name| name.starts_with(char::is_alphabetic));
    !names.iter().any(|name| is_number(name))
        && names.iter().collect::<HashSet<_>>().len() == names.len()
        && (is_alphabet || names.iter().any(|name| is_word(name)))
}

/// Names, or numbers that only rise or only fall.
fn is_axis(fields: &[&str]) -> bool {
    match fields.iter().map(|field| number::parse_either_mark(field)).collect::<Option<Vec<_>>>() {
        Some(numbers) => numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b),
        None => is_names(fields),
    }
}

fn counts_from(first: usize, fields: &[&str]) -> bool {
    fields.iter().zip(first..).all(|(field, count)| *field == count.to_string())
}

/// Whether `edge` is exactly 0, 1, 2…, and the cells beside it are not such a slope too.
fn is_numbering(edge: &[&str], beside: &[&str]) -> bool {
    let values: Option<Vec<_>> = beside.iter().map(|field| number::parse_whole(field)).collect();
    counts_from(0, edge) && !values.is_some_and(|values| values.is_sorted_by(|a, b| a < b))
}

fn is_r_index(header: &Row, body: &[&[&str]]) -> bool {
    body.len() > 1 && header.len() > 1 && is_names(header) && counts_from(1, &column(body, 0))
}
