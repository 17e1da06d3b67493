//! Work off the window's thread: one-off jobs, the route worker and recorded searches.

mod job;
mod planners;
mod routing;
mod trace;
mod waker;

pub use job::{Job, JobError};
pub use planners::Planners;
pub use routing::{Activity, Effort, Order, Question, Reply, RouteId, RouteWorker, Solution};
pub use trace::{Entry, Event, OpenList, Recording, Shade, Take, Trace};
pub use waker::Waker;
