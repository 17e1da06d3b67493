//! Lists of queries: Moving AI scenarios and CSV.

use std::{fs, path::Path};

use super::{
    columns::{coordinate, read_columns},
    decode_text,
    text::{self, Line},
};
use crate::{
    format::FormatError,
    grid::{Cell, Size},
};

const COLUMNS: [&str; 4] = ["from_x", "from_y", "to_x", "to_y"];

/// Reads the starts and goals of a `.scen` file, or of a CSV with the columns `from_x,from_y,to_x,to_y`.
/// All must lie in a map of this size.
pub fn read_queries(path: &Path, size: Size) -> Result<Vec<(Cell, Cell)>, FormatError> {
    let read = || {
        let bytes = fs::read(path)?;
        let text = decode_text(&bytes);
        let is_scenario = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("scen"))
            || text::lines(&text).next().is_some_and(|line| is_version(&line));
        if is_scenario { read_scenario(&text, size) } else { read_csv(&text, size) }
    };
    read().map_err(|error: FormatError| error.in_file(path))
}

fn read_csv(text: &str, size: Size) -> Result<Vec<(Cell, Cell)>, FormatError> {
    let mut queries = Vec::new();
    read_columns(text, COLUMNS, None, |ends, _| query(ends, size).map(|query| queries.push(query)))?;
    Ok(queries)
}

fn read_scenario(text: &str, size: Size) -> Result<Vec<(Cell, Cell)>, FormatError> {
    let mut lines = text::lines(text).filter(Line::has_content).peekable();
    lines.peek().ok_or_else(|| FormatError::malformed("the file is empty"))?;
    lines.next_if(is_version);
    lines.map(|line| scenario_row(line.text, size).map_err(|error| error.at(line.place()))).collect()
}

fn is_version(line: &Line) -> bool {
    let mut words = line.text.split_whitespace();
    words.next().is_some_and(|word| word.eq_ignore_ascii_case("version")) && words.count() == 1
}

/// Counts from the right, since the name of the map may hold spaces.
fn scenario_row(row: &str, size: Size) -> Result<(Cell, Cell), FormatError> {
    let [_bucket, _map, .., width, height, x0, y0, x1, y1, _length] =
        row.split_whitespace().collect::<Vec<_>>()[..]
    else {
        let columns = "bucket, map, width, height, start x, start y, goal x, goal y and length";
        return Err(FormatError::malformed(format!("a scenario's row has nine columns: {columns}")));
    };
    let (width, height) = (coordinate("width", width)?, coordinate("height", height)?);
    if (width, height) != (size.width().into(), size.height().into()) {
        return Err(FormatError::unsupported(format!(
            "the query is for a {width}×{height} map, and this one is {size}"
        )));
    }
    let [start_x, start_y] = [coordinate("start x", x0)?, coordinate("start y", y0)?];
    query([start_x, start_y, coordinate("goal x", x1)?, coordinate("goal y", y1)?], size)
}

fn query([x0, y0, x1, y1]: [i64; 4], size: Size) -> Result<(Cell, Cell), FormatError> {
    let cell = |x: i64, y: i64| match (x.try_into(), y.try_into()) {
        (Ok(x), Ok(y)) => size.check(Cell::new(x, y)).map_err(FormatError::malformed),
        _ => Err(FormatError::malformed(format!("{x},{y} is outside the {size} map"))),
    };
    Ok((cell(x0, y0)?, cell(x1, y1)?))
}
