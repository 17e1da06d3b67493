//! ESRI ASCII grids.

use std::{collections::HashMap, path::Path};

use super::{
    SourceFormat, Survey,
    cells::{Cells, Label},
    number, projection,
    text::{line_at, offset_of, quote},
};
use crate::{
    format::FormatError,
    grid::Size,
    map::{Cost, ImportOptions, WorldFrame, YAxis, cost_table::NO_DATA},
};

const KEYS: [&str; 10] = [
    "ncols",
    "nrows",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
];

pub(super) fn is_header(text: &str) -> bool {
    let mut words = text.split_ascii_whitespace();
    words.next().and_then(key_of).is_some() && words.next().and_then(number::parse_either_mark).is_some()
}

pub(super) fn read(text: &str, path: Option<&Path>, options: &ImportOptions) -> Result<Survey, FormatError> {
    let mut values = Values { text, at: 0 };
    let header = Header::read(&mut values)?;
    let (size, mut frame) = (Size::new(header.count("ncols")?, header.count("nrows")?)?, header.frame()?);
    let mut cells = Cells::new(size, options);
    cells.reserve_priced_numbers(false)?;
    let no_data = header.0.get("nodata_value").copied().unwrap_or(-9999.0);
    let stand_in = cells.label(Label::new(NO_DATA, Some(Cost::BLOCKED)).alias(no_data))?;
    // The extremes of `f32` are usual, and are printed to different lengths in the header and in the cells.
    let is_no_data =
        |value: f64| value == no_data || value.is_nan() || (no_data.abs() > 1e38 && value.abs() > 1e38);

    let mut row = vec![0.0; size.width() as usize];
    for y in 0..size.height() as usize {
        for (x, cell) in row.iter_mut().enumerate() {
            let Some(value) = values.number()? else {
                let (found, area) = (y * size.width() as usize + x, size.area());
                return Err(values
                    .error(format!("the file ends after {found} of the {area} values of a {size} grid")));
            };
            *cell = if is_no_data(value) { stand_in } else { value };
        }
        cells.push_row(&row)?;
    }
    if values.peek().is_some_and(|word| word != "\u{1a}") {
        return Err(values.error(format!("there are more values than a {size} grid has cells")));
    }
    let mut survey = cells.finish(SourceFormat::Asc)?;
    if let Some(file) = path.and_then(projection::file_beside) {
        projection::read_into(&mut frame, &file)?;
    }
    survey.map.set_frame(Some(frame))?;
    Ok(survey)
}

fn key_of(word: &str) -> Option<&'static str> {
    KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word))
}

struct Header(HashMap<&'static str, f64>);

impl Header {
    fn read(values: &mut Values) -> Result<Self, FormatError> {
        let mut header = HashMap::new();
        while let Some(key) = values.peek().and_then(key_of) {
            values.at += key.len();
            let value = values.number()?.ok_or_else(|| values.error(format!("`{key}` has no value")))?;
            if header.insert(key, value).is_some() {
                return Err(values.error(format!("the header has `{key}` twice")));
            }
        }
        match values.peek().filter(|word| number::parse_either_mark(word).is_none()) {
            Some(word) => {
                Err(values.error(format!("{} is neither a number nor a key of the header", quote(word))))
            }
            None => Ok(Self(header)),
        }
    }

    fn get(&self, key: &str) -> Result<f64, FormatError> {
        self.0.get(key).copied().ok_or_else(|| FormatError::malformed(format!("the header has no `{key}`")))
    }

    fn count(&self, key: &str) -> Result<u64, FormatError> {
        let value = self.get(key)?;
        let is_count = value >= 0.0 && value.fract() == 0.0;
        is_count
            .then_some(value as u64)
            .ok_or_else(|| FormatError::malformed(format!("`{key}` cannot be {value}")))
    }

    fn frame(&self) -> Result<WorldFrame, FormatError> {
        let side = |key| self.get(key).or_else(|_| self.get("cellsize"));
        let [dx, dy] = [side("dx")?, side("dy")?];
        let corner = |corner, centre, side: f64| {
            self.get(centre).map(|at| at - side / 2.0).or_else(|_| self.get(corner))
        };
        let origin = [corner("xllcorner", "xllcenter", dx)?, corner("yllcorner", "yllcenter", dy)?];
        Ok(WorldFrame { cell_size: [dx, dy], origin, y_axis: YAxis::Up, ..WorldFrame::default() })
    }
}

/// The words of the file. Line ends mean no more than spaces do.
struct Values<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Values<'a> {
    /// Moves to the start of the next word.
    fn peek(&mut self) -> Option<&'a str> {
        let word = self.text.get(self.at..)?.split_ascii_whitespace().next()?;
        self.at = offset_of(word, self.text);
        Some(word)
    }

    #[inline]
    fn number(&mut self) -> Result<Option<f64>, FormatError> {
        let rest = self.text.as_bytes()[self.at..].trim_ascii_start();
        match number::scan(rest) {
            Some((value, len)) if rest.get(len).is_none_or(u8::is_ascii_whitespace) => {
                self.at = self.text.len() - rest.len() + len;
                Ok(Some(value))
            }
            _ => self.unusual_number(),
        }
    }

    /// ArcGIS writes decimal commas in the locales that use them.
    #[cold]
    fn unusual_number(&mut self) -> Result<Option<f64>, FormatError> {
        let Some(word) = self.peek() else { return Ok(None) };
        let value = number::parse_either_mark(word)
            .ok_or_else(|| self.error(format!("{} is not a number", quote(word))))?;
        self.at += word.len();
        Ok(Some(value))
    }

    fn error(&self, message: String) -> FormatError {
        FormatError::malformed(message).at(line_at(self.text, self.at))
    }
}
