//! The map model: chunked terrain and weights, the palette, profiles, routes and the world frame.

mod census;
pub(crate) mod class;
mod colour;
mod cost;
pub(crate) mod cost_table;
mod error;
mod frame;
mod from_costs;
mod imported;
mod layer;
mod links;
mod model;
mod palette;
mod profile;
mod roster;
mod route;

pub use census::Tally;
pub use colour::{Colour, ColourError};
pub use cost::{Cost, CostError};
pub use error::MapError;
pub use frame::{WorldFrame, YAxis};
pub use imported::ImportedCells;
pub use layer::{CHUNK_SIDE, Chunk, Layer};
pub use links::{ImportOptions, ReferenceImage, Source};
pub use model::Map;
pub use palette::{Palette, Terrain, TerrainId};
pub use profile::{Profile, Unit};
pub use route::{Expectation, Route};
