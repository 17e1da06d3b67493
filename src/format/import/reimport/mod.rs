//! Puts a source's new cells under the work that was done on the old ones.
//!
//! The map's [`Source`](crate::map::Source) says what the file gave last time. Whatever the user has changed since
//! then stays; the rest follows the file.

mod align;
mod lineage;
mod merge;
mod outcome;
mod palette;
mod placement;
mod reading;

pub(crate) use merge::{Painting, merge};
pub use outcome::Reimport;
pub use reading::reimport;
#[cfg(feature = "editor")]
pub(crate) use reading::survey_source;
