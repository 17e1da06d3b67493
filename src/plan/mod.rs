//! Answers queries about a map. The editor, the command line and games all come through here.

mod query;

pub use query::{Finish, Query};
