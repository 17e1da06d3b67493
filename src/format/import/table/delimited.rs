//! Tables with a row on each line.

use std::path::Path;

use super::{Delimiter, layout::Layout, rows::read_rows};
use crate::{
    format::{
        FormatError,
        import::{
            SourceFormat, Survey, ldtk, number,
            text::{self, Line},
        },
    },
    grid::Size,
    map::ImportOptions,
};

pub(in super::super) fn read(
    text: &str,
    path: Option<&Path>,
    options: &ImportOptions,
) -> Result<Survey, FormatError> {
    let table = Table::find(text)?;
    let rows = &table.lines[table.layout.first_row..];
    let mut survey =
        read_rows(SourceFormat::Table, rows, (table.size, &table.layout, table.delimiter), options)?;
    survey
        .notes
        .extend(path.filter(|_| *options == ImportOptions::default()).and_then(ldtk::note_on_layer_file));
    Ok(survey)
}

/// The size of the table that a text holds.
pub(in super::super) fn measure(text: &str) -> Result<Size, FormatError> {
    Table::find(text).map(|table| table.size)
}

struct Table<'a> {
    lines: Vec<Line<'a>>,
    delimiter: Delimiter,
    layout: Layout,
    size: Size,
}

impl<'a> Table<'a> {
    fn find(text: &'a str) -> Result<Self, FormatError> {
        let delimiter = Delimiter::detect(text);
        let is_excel_hint =
            |line: &Line| line.number == 1 && line.text.trim_start_matches('"').starts_with("sep=");
        let (mut lines, mut count) =
            text::collect_rows(text::lines(text).filter(|line| line.has_content() && !is_excel_hint(line)));
        if states_size(&lines, count, delimiter) {
            lines.remove(0);
            count -= 1;
        }
        let layout = Layout::find(&lines, count, delimiter)?;
        let size = Size::new(layout.width as u64, (count - layout.first_row) as u64)?;
        Ok(Self { lines, delimiter, layout, size })
    }
}

/// Whether the first line is `rows cols` with a space, as in a text map. In a table two wide it is a row.
fn states_size(lines: &[Line], count: usize, delimiter: Delimiter) -> bool {
    let ([first, second, ..], Delimiter::SPACE) = (lines, delimiter) else { return false };
    let numbers =
        |line: &Line| -> Vec<_> { delimiter.fields(line.text).take(3).map(number::parse_whole).collect() };
    let [Some(rows), Some(columns)] = numbers(first)[..] else { return false };
    columns != 2 && rows == count as i64 - 1 && columns == delimiter.fields(second.text).count() as i64
}
