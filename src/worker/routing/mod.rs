//! Keeps the answers to a map's routes up to date while it is edited.

mod crew;
mod crews;
mod desk;
mod handle;
mod messages;
mod schedule;
mod service;

pub use desk::Activity;
pub use handle::RouteWorker;
pub use messages::{Effort, Order, Question, Reply, RouteId, Solution};
