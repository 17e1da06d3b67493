//! Answers queries about a map. The editor, the command line and games all come through here.

mod planner;
mod planner_prepare;
mod query;

pub use planner::Planner;
pub use query::{Finish, Query};
