//! Why this path, or why none: questions about a map that go beyond one route's answer.

mod check;
#[cfg(feature = "parallel")]
mod compare;
mod detour;
mod excess;
mod judge;
mod no_path;
mod openings;
mod raster;
mod reach;
mod shares;

pub use check::{CheckError, CheckOptions, RouteCheck, check_routes};
#[cfg(feature = "parallel")]
pub use compare::{Outcome, Trial, all_methods, compare};
pub use detour::{Detour, best_through};
pub use excess::Excess;
pub use judge::{IllegalStep, Offence, Verdict, judge};
pub use no_path::{NoPath, Obstacle, Stop, why_no_path};
pub use openings::Openings;
pub use raster::Raster;
pub use reach::{corridor, movement_range, overestimates};
pub use shares::{Charge, TerrainShare, charges, terrain_shares};
