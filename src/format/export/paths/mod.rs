//! Writes the paths of one route or several.

mod choose;
mod csv;
mod drawing;
mod geojson;
mod godot;
mod png;
mod record;
mod ros;
mod route;
mod set;
mod svg;
mod text;

pub use route::{Coordinates, PathOptions, SolvedRoute};
pub(super) use set::{PathSet, Placement};
