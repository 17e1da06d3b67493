//! Searches recorded step by step, to watch as they run and to replay in both directions.

mod departures;
mod log;
mod recording;
mod replay;
mod tiles;

pub use log::{Event, Trace};
pub use recording::{Recording, Take};
pub use replay::{Entry, OpenList};
pub use tiles::Shade;
