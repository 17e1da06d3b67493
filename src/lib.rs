//! Weighted grid maps and the routes across them.

pub mod analysis;
pub mod format;
pub mod grid;
pub mod map;
pub mod plan;
#[doc(hidden)]
pub mod samples;
pub mod search;

// The application's modules are public for its binary, tests and benchmarks, and are not a stable API.
#[cfg(feature = "cli")]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod cli;
#[cfg(feature = "editor")]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod edit;
#[cfg(feature = "editor")]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod editor;
#[cfg(feature = "gui")]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod gui;
#[cfg(feature = "editor")]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod worker;

pub use grid::{Cell, Rules, Size};
pub use map::{Cost, Map};
pub use plan::Query;
pub use search::{Algorithm, Answer, Heuristic, Status};
