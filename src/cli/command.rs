//! Parses the arguments, runs a subcommand and picks the exit code.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Context;
use clap::{CommandFactory, Parser, Subcommand};

use super::{
    batch::Batch, check::Check, compare::Compare, convert::Convert, explain::Explain, field::FieldCommand,
    flags, info::Info, sample::SampleCommand, solve::Solve, stats::Stats,
};
use crate::format::{Cause, FormatError};

const AFTER_HELP: &str = "\
Cells are X,Y: the column and row from 0, with y growing downward.
Exit codes: 0 found or all checks hold, 1 no route or a check fails, 2 bad input.

Examples:
  wayfield valley.ron
  wayfield solve costs.csv --from 0,0 --to 40,25 --moves 8 -o path.csv
  wayfield check level.ron";

/// Paint weighted grid maps and find the routes across them.
///
/// Without a subcommand, this opens the editor.
#[derive(Parser)]
#[command(name = "wayfield", version, after_help = AFTER_HELP, args_conflicts_with_subcommands = true)]
#[command(max_term_width = 110)]
struct Arguments {
    /// Maps to open in the editor
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
    /// Print the time spent loading, preparing, searching and writing, as JSON on standard error
    #[arg(long, global = true, help_heading = "Output")]
    stats: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Find a path, and write it for another tool
    #[command(after_help = "Examples:\n  wayfield solve maze.txt --format text\n  \
        wayfield solve depot.yaml --world --from 2,2 --to 25,10 --radius 6 --smooth -o path.yaml")]
    Solve(Solve),
    /// Answer many queries on all cores, as CSV in input order
    #[command(after_help = "Example:\n  wayfield batch arena.map arena.map.scen -o costs.csv")]
    Batch(Batch),
    /// Write the cost from the nearest source to every cell
    #[command(
        after_help = "Example:\n  wayfield field level.ron --from 3,4 60,9 --towards -o cost.npy --directions flow.npy"
    )]
    Field(FieldCommand),
    /// Say where a path's cost comes from, or why there is no path
    #[command(
        after_help = "Example:\n  wayfield explain level.ron --route Raid --through 40,12 --corridor corridor.asc"
    )]
    Explain(Explain),
    /// Run every algorithm and heuristic on one query
    Compare(Compare),
    /// Test every route's expectation, or judge another program's path
    #[command(
        after_help = "Examples:\n  wayfield check level.ron\n  wayfield check costs.csv --moves 8 --path game.csv"
    )]
    Check(Check),
    /// Write a map in another format
    #[command(
        after_help = "Example:\n  wayfield convert level.tmx level.ron --cost water=blocked --cost '*=1'"
    )]
    Convert(Convert),
    /// Describe a map: its size, terrains, routes, and any labels that need a price
    Info(Info),
    /// Make a seeded landscape, caves, rooms or maze
    #[cfg(feature = "editor")]
    Generate(super::generate::Generate),
    /// List the built-in sample maps, or write one out
    Sample(SampleCommand),
    /// Print a script that completes these commands in a shell
    #[command(
        after_help = "Example:\n  wayfield completions bash > ~/.local/share/bash-completion/completions/wayfield"
    )]
    Completions { shell: clap_complete::Shell },
}

/// The answer of a command that ran to its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// Found, or all checks hold.
    Yes,
    /// No route, or a check fails.
    No,
}

impl From<bool> for Outcome {
    fn from(holds: bool) -> Self {
        if holds { Self::Yes } else { Self::No }
    }
}

/// Runs the program. `open_editor` gets the files when there is no subcommand.
pub fn run(open_editor: impl FnOnce(Vec<PathBuf>) -> anyhow::Result<()>) -> ExitCode {
    let arguments = Arguments::parse_from(flags::attach_points(std::env::args_os()));
    let result = match arguments.command {
        Some(command) => command.run(arguments.stats),
        None => existing(arguments.files).and_then(open_editor).map(|()| Outcome::Yes),
    };
    match result {
        Ok(Outcome::Yes) => ExitCode::SUCCESS,
        Ok(Outcome::No) => ExitCode::from(1),
        Err(error) => {
            if !is_closed_pipe(&error) {
                let _ = writeln!(io::stderr(), "error: {error:#}");
            }
            ExitCode::from(2)
        }
    }
}

impl Command {
    fn run(self, print_stats: bool) -> anyhow::Result<Outcome> {
        let mut stats = Stats::default();
        let outcome = match self {
            Self::Solve(command) => command.run(&mut stats),
            Self::Batch(command) => command.run(&mut stats),
            Self::Field(command) => command.run(&mut stats),
            Self::Explain(command) => command.run(&mut stats),
            Self::Compare(command) => command.run(&mut stats),
            Self::Check(command) => command.run(&mut stats),
            Self::Convert(command) => command.run(&mut stats),
            Self::Info(command) => command.run(&mut stats),
            #[cfg(feature = "editor")]
            Self::Generate(command) => command.run(&mut stats),
            Self::Sample(command) => command.run(),
            Self::Completions { shell } => print_completions(shell),
        }?;
        if print_stats {
            stats.print()?;
        }
        Ok(outcome)
    }
}

fn print_completions(shell: clap_complete::Shell) -> anyhow::Result<Outcome> {
    // The generator panics on a failed write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "wayfield", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Outcome::Yes)
}

/// A mistyped subcommand would otherwise open a window.
fn existing(files: Vec<PathBuf>) -> anyhow::Result<Vec<PathBuf>> {
    for file in &files {
        let hint =
            if file.extension().is_none() { " (for the subcommands, see `wayfield --help`)" } else { "" };
        file.metadata().with_context(|| format!("{}{hint}", file.display()))?;
    }
    Ok(files)
}

/// A reader such as `head` has had enough, which needs no message.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let io_error = match error.downcast_ref() {
        Some(FormatError { cause: Cause::Io(io_error), .. }) => Some(io_error),
        _ => error.downcast_ref::<io::Error>(),
    };
    io_error.is_some_and(|io_error| io_error.kind() == io::ErrorKind::BrokenPipe)
}
