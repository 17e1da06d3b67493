//! Searches on a grid. Nothing here reads a clock or a file, or needs a thread.

mod answer;
mod control;
mod error;
mod estimate;
mod expand;
mod field;
mod floyd;
mod goals;
mod jump;
mod labels;
mod landmarks;
mod live;
mod method;
mod observer;
mod open;
mod path;
mod regions;
mod run;
mod searcher;
mod space;
mod strategy;
mod sweep;

pub use answer::{Answer, Status};
pub use control::{Cancelled, Control};
pub use error::SearchError;
pub use estimate::Estimate;
pub use field::{Field, FieldOptions, Flow};
pub(crate) use landmarks::Landmarks;
pub use live::Live;
pub use method::{Algorithm, Heuristic, Method};
pub use observer::{Observer, Side, Visit};
pub use path::{Path, Point};
pub use regions::Regions;
pub use searcher::Searcher;
pub use space::Space;
