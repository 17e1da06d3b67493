//! JSON, with its errors placed.

use serde::Deserialize;

use crate::format::{FormatError, Place};

pub(super) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, FormatError> {
    serde_json::from_str(text).map_err(|error| {
        let (line, column, message) = (error.line(), error.column(), error.to_string());
        let cause = match message.strip_suffix(&format!(" at line {line} column {column}")) {
            _ if error.is_eof() => "the file is cut short",
            cause => cause.unwrap_or(&message),
        };
        FormatError::malformed(cause).at(Place::LineColumn(line as u64, column.max(1) as u64))
    })
}
