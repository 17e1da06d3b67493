//! Maps from Tiled, in TMX or JSON. Both are parsed into one model, from which the cells are priced.

mod bounds;
mod data;
mod kinds;
mod links;
mod model;
mod read;
mod tiles;
mod tmj;
mod tmx;
mod xml;

pub(super) use bounds::Bounds;
pub(super) use links::Links;
pub(crate) use read::is_xml;
pub(super) use read::read;
pub(super) use tmj::measure as measure_json;
pub(super) use tmx::screen as screen_xml;
