//! How paths look in a picture, whether it is drawn as vectors or pixels.

use super::{PathSet, SolvedRoute, set::turning_points};
use crate::{grid::Footprint, map::Colour};

pub const OUTLINE: Colour = Colour([0x14, 0x16, 0x1c]);
pub const START_FILL: Colour = Colour([0xff; 3]);
pub const LEGEND: &str = "The map as it is shown, top row first. Each path starts at its white dot.";

/// Sizes, in cells.
#[derive(Clone, Copy)]
pub struct Pen {
    pub width: f64,
    pub outline: f64,
    pub dot_radius: f64,
}

impl Pen {
    pub fn for_set(set: PathSet<'_>) -> Self {
        let size = set.map.size();
        let width = (f64::from(size.width().max(size.height())) / 260.0).max(0.2);
        Self { width, outline: width * 0.3, dot_radius: width * 1.7 }
    }
}

/// A path through the middle of its unit, in cells from the map's top-left corner.
pub struct Line<'a> {
    pub route: &'a SolvedRoute,
    pub colour: Colour,
    pub corners: Vec<[f64; 2]>,
}

impl Line<'_> {
    /// The goal's dot, then the start's.
    pub fn dots(&self) -> impl Iterator<Item = ([f64; 2], Colour)> {
        let ends = [(self.corners.last(), self.colour), (self.corners.first(), START_FILL)];
        ends.into_iter().filter_map(|(centre, fill)| Some((*centre?, fill)))
    }
}

pub fn lines(set: PathSet<'_>) -> impl Iterator<Item = Line<'_>> {
    set.with_paths().map(move |route| {
        let place = set.map.routes().iter().position(|own| own.name == route.name);
        let middle = match route.unit.rules.footprint {
            Footprint::Square(side) => f64::from(side) / 2.0,
            Footprint::Round(_) => 0.5,
        };
        let cells = turning_points(route).into_iter().map(|point| point.cell);
        let corners = cells.map(|cell| [cell.x, cell.y].map(|value| f64::from(value) + middle)).collect();
        Line { route, colour: Colour::for_route(place.unwrap_or_default()), corners }
    })
}

pub fn shrinking_loss(scale: f64) -> Option<String> {
    (scale < 1.0)
        .then(|| format!("The map is shrunk: one pixel stands for {0} × {0} cells.", scale.recip().round()))
}
