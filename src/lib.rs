//! Weighted grid maps and the routes across them.
//!
//! A [`Map`] holds terrains, weights, profiles and routes. A [`Planner`] reads a map for one kind of unit and
//! turns each [`Query`] into an [`Answer`], with the same path that the editor and the command line show.
//!
//! ```
//! use wayfield::{Map, Planner};
//!
//! let map = Map::load("maps/valley.ron")?;
//! let route = map.route("Supply")?;
//! let planner = Planner::new(&map, map.unit(route.profile.as_deref())?);
//! let answer = planner.solve(&route.into())?;
//! let cells: Vec<_> = answer.path.cells().collect();
//! assert_eq!(cells[0], route.start);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | change cells at run time | [`Map::set_terrain`], [`Map::set_weight`], then [`Planner::sync`] |
//! | spread a search over frames | [`search::Searcher`] |
//! | send many units to one place | [`search::Field`] |
//! | answer many queries on a map that stays still | [`Planner::prepare`] |
//! | learn why a path runs where it does | [`analysis`] |
//!
//! Games should turn the default features off, which leaves out the editor, the command line, other tools' formats
//! and all use of threads.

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
pub use plan::{Planner, Query};
pub use search::{Algorithm, Answer, Heuristic, Status};

/// Runs the programs that the library's page of the manual shows.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
