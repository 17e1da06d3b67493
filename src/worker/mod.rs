//! Work off the window's thread: one-off jobs, the route worker and recorded searches.

mod job;
mod waker;

pub use job::{Job, JobError};
pub use waker::Waker;
