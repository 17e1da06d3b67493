//! Lists of coordinates in CSV, with the columns found by name.

use super::{
    number,
    table::Delimiter,
    text::{self, Line, TOP_LINES, line_at, list, offset_of, quote},
};
use crate::format::FormatError;

/// Reads whole numbers from the named columns, and passes each record's to `take` with its field in the
/// optional `tag` column. A list with no header must have exactly the named columns.
pub(super) fn read_columns<const N: usize>(
    text: &str,
    names: [&str; N],
    tag: Option<&str>,
    mut take: impl FnMut([i64; N], &str) -> Result<(), FormatError>,
) -> Result<(), FormatError> {
    let header = Header::find(text, names, tag)?;
    let body = &text[header.body_start..];
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(header.delimiter.0).has_headers(false).flexible(true);
    let (mut reader, mut record) = (reader.from_reader(body.as_bytes()), csv::StringRecord::new());
    while reader.read_record(&mut record).map_err(FormatError::malformed)? {
        let is_spaced = header.delimiter == Delimiter::SPACE;
        let field = |column| {
            record.iter().map(str::trim).filter(|field| !(is_spaced && field.is_empty())).nth(column)
        };
        if record.iter().all(|field| field.trim().is_empty())
            || field(0).is_some_and(|field| field.starts_with("# "))
        {
            continue;
        }
        let mut read_record = || {
            let mut values = [0; N];
            for ((value, column), name) in values.iter_mut().zip(header.columns).zip(names) {
                *value = coordinate(name, field(column).unwrap_or_default())?;
            }
            take(values, header.tag.and_then(field).unwrap_or_default())
        };
        read_record().map_err(|error| {
            // A record's position is that of the line ends before it.
            let start = record.position().map_or(0, csv::Position::byte) as usize;
            let start = body.get(start..).map_or(start, |rest| body.len() - rest.trim_start().len());
            error.at(line_at(text, header.body_start + start))
        })?;
    }
    Ok(())
}

pub(super) fn coordinate(name: &str, field: &str) -> Result<i64, FormatError> {
    number::parse_whole(field.trim_matches('"')).ok_or_else(|| {
        FormatError::malformed(match field {
            "" => format!("`{name}` has no value"),
            _ => format!("`{name}` is {}, which is not a whole number of cells", quote(field)),
        })
    })
}

struct Header<const N: usize> {
    delimiter: Delimiter,
    columns: [usize; N],
    tag: Option<usize>,
    body_start: usize,
}

impl<const N: usize> Header<N> {
    fn find(text: &str, names: [&str; N], tag: Option<&str>) -> Result<Self, FormatError> {
        let mut top = text::lines(text).filter(Line::has_content).take(TOP_LINES);
        if let Some(header) = top.clone().find_map(|line| Self::of_line(text, line, names, tag)) {
            return Ok(header);
        }
        let first = top.next().ok_or_else(|| FormatError::malformed("the file is empty"))?;
        let delimiter = Delimiter::detect(first.text);
        let fields = || delimiter.fields(first.text).filter(|field| !field.is_empty());
        if fields().count() == N && fields().all(|field| number::parse(field).is_some()) {
            return Ok(Self {
                delimiter,
                columns: std::array::from_fn(|column| column),
                tag: None,
                body_start: 0,
            });
        }
        Err(FormatError::malformed(format!("the header must name the columns {}", list(names)))
            .at(first.place()))
    }

    /// Names match whatever their case and their spaces, hyphens or underscores.
    fn of_line(text: &str, line: Line, names: [&str; N], tag: Option<&str>) -> Option<Self> {
        let plain = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let delimiter = Delimiter::detect(line.text);
        let find = |name| delimiter.fields(line.text).position(|field| plain(field) == plain(name));
        let columns = names.into_iter().map(find).collect::<Option<Vec<_>>>()?.try_into().ok()?;
        Some(Self {
            delimiter,
            columns,
            tag: tag.and_then(find),
            body_start: offset_of(line.text, text) + line.text.len(),
        })
    }
}
