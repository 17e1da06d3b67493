//! Tables of numbers: CSV, TSV, text and JSON.

mod delimited;
mod fields;
mod json_rows;
mod layout;
mod rows;

pub(super) use delimited::{measure, read};
pub(super) use fields::Delimiter;
pub(super) use json_rows::{measure_json, read_json};
pub(crate) use layout::SURE_NUMBERING;
