//! The command line: one file per subcommand.

mod batch;
mod check;
mod command;
mod compare;
mod convert;
mod explain;
mod field;
mod flags;
#[cfg(feature = "editor")]
mod generate;
mod info;
mod judge;
mod report;
mod sample;
mod solve;
mod stats;

use command::Outcome;
pub use command::run;
