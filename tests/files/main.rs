//! Other tools' formats and the command line.

mod cli;
mod export;
mod import;
