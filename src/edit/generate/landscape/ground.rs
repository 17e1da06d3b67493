//! The lie of the land: height and moisture, and the terrain that follows from them.

use fastrand::Rng;
use rayon::prelude::*;

use crate::{
    edit::generate::canvas::{noise, paint_by},
    grid::{Cell, Size, SizeError},
    map::{Map, Palette, TerrainId},
    search::{Cancelled, Control},
};

// The ids of `Palette::default()`.
pub const GRASS: TerrainId = TerrainId(0);
pub const ROAD: TerrainId = TerrainId(1);
pub const FOREST: TerrainId = TerrainId(2);
pub const HILLS: TerrainId = TerrainId(3);
pub const SWAMP: TerrainId = TerrainId(4);
pub const SHALLOWS: TerrainId = TerrainId(5);
pub const WATER: TerrainId = TerrainId(6);
pub const WALL: TerrainId = TerrainId(7);

/// A size of the same shape whose longer side is at most this long.
pub fn shrunk(size: Size, longest: u32) -> Result<Size, SizeError> {
    let scale = (f64::from(longest) / f64::from(size.width().max(size.height()))).min(1.0);
    let side = |side: u32| (f64::from(side) * scale).round().max(1.0) as u64;
    Size::new(side(size.width()), side(size.height()))
}

/// A smooth quantity over the whole map, which can be read at any resolution.
pub struct Field {
    size: Size,
    values: Vec<f32>,
}

impl Field {
    fn new(size: Size, value: impl Fn(f32, f32) -> f32 + Sync) -> Self {
        let at = |cell: Cell| value(cell.x as f32, cell.y as f32);
        Self { size, values: (0..size.area()).into_par_iter().map(|index| at(size.cell(index))).collect() }
    }

    /// Its value at a cell of a map of this size.
    pub fn at(&self, cell: Cell, size: Size) -> f32 {
        let between = |at: u32, side: u32, own: u32| {
            let place = ((at as f32 + 0.5) * own as f32 / side as f32 - 0.5).max(0.0);
            let before = (place as u32).min(own - 1);
            (before, (before + 1).min(own - 1), place - before as f32)
        };
        let (left, right, across) = between(cell.x, size.width(), self.size.width());
        let (top, bottom, down) = between(cell.y, size.height(), self.size.height());
        let value = |x, y| self.values[self.size.index(Cell::new(x, y))];
        let along = |y| value(left, y) + (value(right, y) - value(left, y)) * across;
        along(top) + (along(bottom) - along(top)) * down
    }

    /// The values that these shares of the map lie below.
    fn levels<const N: usize>(&self, shares: [f32; N]) -> [f32; N] {
        let mut sorted: Vec<f32> =
            self.values.iter().copied().step_by(1 + self.values.len() / 20_011).collect();
        sorted.sort_unstable_by(f32::total_cmp);
        shares.map(|share| sorted[((sorted.len() - 1) as f32 * share) as usize])
    }
}

pub struct Ground {
    pub height: Field,
    /// The height of the shore.
    pub sea_level: f32,
    moisture: Field,
    /// The heights at which the shallows begin, the marshes end, and the hills and the crags begin.
    bands: [f32; 4],
    /// The moistures at which woods and marshes begin.
    damp: [f32; 2],
}

impl Ground {
    /// Larger maps are interpolated from fields with this longer side.
    const DETAIL: u32 = 1024;

    pub fn new(size: Size, sea: f32, rng: &mut Rng) -> Result<Self, SizeError> {
        let grid = shrunk(size, Self::DETAIL)?;
        let (width, depth) = (grid.width() as f32, grid.height() as f32);
        // Larger maps get both larger features and more of them.
        let features = ((size.area() as f32).powf(0.25) / 8.0).clamp(1.0, 5.0);
        let span = (width * depth).sqrt() / features;
        let octaves = (span.log2() as i32 - 1).clamp(2, 7);
        let (land, ridges) = (noise(rng, span, octaves), noise(rng, span * 0.9, octaves - 1));
        let (bend_x, bend_y) = (noise(rng, span * 0.8, 2), noise(rng, span * 0.8, 2));
        let (woods, copses) = (noise(rng, span * 0.55, octaves), noise(rng, span * 0.07, 2));
        let middle = [0.35 + 0.3 * rng.f32(), 0.35 + 0.3 * rng.f32()];

        let height = Field::new(grid, |x, y| {
            let (x, y) =
                (x + span * 0.08 * bend_x.get_noise_2d(x, y), y + span * 0.08 * bend_y.get_noise_2d(x, y));
            let outward = (x / width - middle[0]).powi(2) + (y / depth - middle[1]).powi(2);
            let base = land.get_noise_2d(x, y) * 0.55 + 0.7 - 3.2 * outward;
            // Ridges rise only inland, so that hills form ranges and the coast stays low.
            base + (1.0 - 2.0 * ridges.get_noise_2d(x, y).abs()) * 0.55 * base.clamp(0.0, 0.7)
        });
        let moisture = Field::new(grid, |x, y| woods.get_noise_2d(x, y) + 0.14 * copses.get_noise_2d(x, y));

        let sea = 0.02 + 0.68 * sea;
        let inland = |share: f32| sea + (1.0 - sea) * share;
        let [sea_level, shallows, marsh, hills, crags] =
            height.levels([sea, (sea - 0.045).max(sea / 2.0), inland(0.17), inland(0.8), inland(0.972)]);
        let damp = moisture.levels([0.62, 0.76]);
        Ok(Self { height, sea_level, moisture, bands: [shallows, marsh, hills, crags], damp })
    }

    /// The land on a map of any size, without rivers or roads.
    pub fn paint(&self, size: Size, control: &Control) -> Result<Map, Cancelled> {
        let ([shallows, marsh, hills, crags], [wooded, marshy]) = (self.bands, self.damp);
        let mut map = Map::new(size, Palette::default());
        paint_by(&mut map, control, |cell| {
            match (self.height.at(cell, size), self.moisture.at(cell, size)) {
                (height, _) if height < shallows => WATER,
                (height, _) if height < self.sea_level => SHALLOWS,
                (height, _) if height > crags => WALL,
                (height, _) if height > hills => HILLS,
                (height, moisture) if height < marsh && moisture > marshy => SWAMP,
                (_, moisture) if moisture > wooded => FOREST,
                _ => GRASS,
            }
        })?;
        Ok(map)
    }
}
