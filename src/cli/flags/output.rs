//! Where results go.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
};

use clap::Args;

use crate::{
    cli::report::note,
    format::{
        FormatError,
        export::{self, Export},
    },
};

#[derive(Args, Debug)]
#[command(next_help_heading = "Output")]
pub struct OutputFlags {
    /// Write to this file rather than standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Let the output replace a file that the map was read from
    #[arg(long)]
    pub force: bool,
}

impl OutputFlags {
    /// `None` for standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().and_then(super::file_or_stream)
    }
}

pub fn check_not_input(file: &Path, protected: &[PathBuf]) -> anyhow::Result<()> {
    export::check_not_input(file, protected).map_err(|refusal| anyhow::anyhow!("{refusal}, or give --force"))
}

/// Says what the format cannot hold, then writes to `file` or standard output.
pub fn save_or_print(
    export: &Export,
    is_text: bool,
    file: Option<&Path>,
    protected: &[PathBuf],
) -> anyhow::Result<()> {
    export.losses().iter().for_each(note);
    // Some formats have no place to state their axes and rules, so a person at a terminal is told here.
    if io::stderr().is_terminal() && !export.legend().is_empty() {
        note(export.legend());
    }
    if let Some(file) = file {
        export.files(file).iter().try_for_each(|file| check_not_input(file, protected))?;
        return Ok(export.save(file, &[])?);
    }
    anyhow::ensure!(is_text || !io::stdout().is_terminal(), "this format is not text: name a file with -o");
    let mut out = BufWriter::new(io::stdout().lock());
    export.write(&mut out)?;
    Ok(out.flush().map_err(FormatError::from)?)
}
