//! Routes, profiles and searches.

mod area;
mod cell_figures;
mod details;
mod icons;
mod inks;
mod inspector;
mod list;
mod markers;
mod method;
mod paths;
mod result;
mod rules;
mod spread;
mod table;
mod timeline;
mod units;

pub use area::RoutesArea;
pub use icons::icon;
pub(super) use paths::line;
pub(super) use result::strength;
