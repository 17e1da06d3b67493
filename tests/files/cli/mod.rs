//! The subcommands, run as a user runs them.

mod batch;
mod check;
mod convert;
mod field;
#[cfg(unix)]
mod manual;
mod reimport;
mod reports;
mod samples;
mod shell;
mod solve;
