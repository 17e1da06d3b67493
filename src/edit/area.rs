//! The cells that a click or drag points out.

use super::{Bounds, Figure, Point, Region, Tip};
use crate::{
    grid::{Cell, Size},
    map::{CHUNK_SIDE, Map},
    search::{Cancelled, Control},
};

/// A description of some cells, which is cheap until it is turned into a [`Region`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Everything,
    Nothing,
    Line {
        from: Point,
        to: Point,
        tip: Tip,
    },
    Filled(Figure, Bounds),
    Outline {
        figure: Figure,
        bounds: Bounds,
        width: u32,
    },
    /// The cells of this cell's terrain that are joined to it.
    Connected(Cell),
    /// All cells of this cell's terrain.
    SameTerrain(Cell),
}

impl Area {
    pub fn region(self, map: &Map, control: &Control) -> Result<Region, Cancelled> {
        let size = map.size();
        Ok(match self {
            Self::Everything => Region::all(size),
            Self::Nothing => Region::empty(size),
            Self::Line { from, to, tip } => tip.sweep(&[from, to], size),
            Self::Filled(figure, bounds) => figure.filled(bounds, size),
            Self::Outline { figure, bounds, width } => figure.outline(bounds, width, size),
            Self::Connected(cell) => Region::connected(map.terrain(), cell, control)?,
            Self::SameTerrain(cell) => map.terrain().get(cell).map_or(Region::empty(size), |terrain| {
                let mut region = Region::all(size);
                region.keep_terrain(map.terrain(), terrain);
                region
            }),
        })
    }

    /// About how many cells lie in the chunks that it may touch.
    pub(super) fn work(self, size: Size) -> usize {
        let strip = |bounds: Bounds, width: u32| {
            let rect = bounds.clipped(size);
            (rect.width() + rect.height()) as usize * (width + CHUNK_SIDE) as usize
        };
        match self {
            Self::Nothing => 0,
            Self::Line { from, to, tip } => strip(Bounds::spanning(from, to), tip.size),
            Self::Outline { bounds, width, .. } => 2 * strip(bounds, width),
            Self::Filled(_, bounds) => bounds.clipped(size).area(),
            Self::Everything | Self::Connected(_) | Self::SameTerrain(_) => size.area(),
        }
    }
}
