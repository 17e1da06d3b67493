//! Reports for people or for scripts.

use std::{
    fmt::Display,
    io::{self, Write},
};

use clap::ValueEnum;
use serde::Serialize;
use tabwriter::TabWriter;

use crate::format::import::Reimport;

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum ReportFormat {
    /// Aligned columns
    #[default]
    Table,
    Json,
}

/// Something that prints as JSON or as columns.
pub trait Report: Serialize {
    /// Writes lines whose cells are split by tabs.
    fn write_table(&self, out: &mut dyn Write) -> io::Result<()>;

    fn print(&self, format: ReportFormat) -> io::Result<()> {
        let mut out = TabWriter::new(io::stdout().lock());
        match format {
            ReportFormat::Table => self.write_table(&mut out)?,
            ReportFormat::Json => writeln!(out, "{}", serde_json::to_string_pretty(self)?)?,
        }
        out.flush()
    }
}

/// A remark on standard error. Failing to show one must not fail the command.
pub fn note(remark: impl Display) {
    let _ = writeln!(io::stderr(), "note: {remark}");
}

/// Remarks on what a re-import could not keep, if anything.
pub fn note_losses(outcome: &Reimport) {
    if let Some(losses) = outcome.losses() {
        note(format_args!("the map's source has changed. {losses}"));
    }
}

/// A name from a file, kept to one cell of a table and free of terminal escapes.
pub fn plain(name: &str) -> String {
    name.replace(char::is_control, " ")
}

/// A cost with up to seven significant digits, or a dash for none.
pub fn figure(cost: impl Into<Option<f64>>) -> String {
    let rounded = cost.into().and_then(|cost| format!("{cost:.6e}").parse::<f64>().ok());
    rounded.map_or_else(|| "-".to_owned(), |cost| cost.to_string())
}

/// A cell as JSON spells it.
#[derive(Serialize)]
pub struct Position {
    x: i64,
    y: i64,
}

impl From<[i64; 2]> for Position {
    fn from([x, y]: [i64; 2]) -> Self {
        Self { x, y }
    }
}

impl From<crate::grid::Cell> for Position {
    fn from(cell: crate::grid::Cell) -> Self {
        Self { x: cell.x.into(), y: cell.y.into() }
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}
