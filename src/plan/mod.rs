//! Answers queries about a map. The editor, the command line and games all come through here.

mod nearest;
mod planner;
mod prepare;
mod query;
mod segment;
mod smooth;
mod solve;
mod turns;

pub use planner::Planner;
pub use query::{Finish, Query};
pub(crate) use segment::cells_along;
pub(crate) use solve::joined;
