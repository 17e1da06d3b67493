//! The `wayfield` program.

use std::{path::PathBuf, process::ExitCode};

fn main() -> ExitCode {
    wayfield::cli::run(open_editor)
}

#[cfg(feature = "gui")]
fn open_editor(files: Vec<PathBuf>) -> anyhow::Result<()> {
    Ok(wayfield::gui::run(files)?)
}

#[cfg(not(feature = "gui"))]
fn open_editor(_: Vec<PathBuf>) -> anyhow::Result<()> {
    anyhow::bail!(
        "this build has no editor: see `wayfield --help` for its subcommands, or build with the `gui` feature"
    )
}
