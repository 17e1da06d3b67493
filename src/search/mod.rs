//! Searches on a grid. Nothing here reads a clock or a file, or needs a thread.

mod answer;
mod control;
mod method;
mod path;

pub use answer::{Answer, Status};
pub use control::{Cancelled, Control};
pub use method::{Algorithm, Heuristic, Method};
pub use path::{Path, Point};
