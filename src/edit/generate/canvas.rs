//! What the generators share: noise, painting by a rule, the indoor palette and the first route.

use std::sync::atomic::{AtomicUsize, Ordering};

use fastnoise_lite::{FastNoiseLite, FractalType};
use fastrand::Rng;
use rayon::prelude::*;

use crate::{
    edit::{Region, cells::build},
    grid::{Cell, Moves, Rules, Size},
    map::{Colour, Cost, Map, MapError, Palette, Route, Terrain, TerrainId},
    search::{Cancelled, Control},
};

pub const FLOOR: TerrainId = TerrainId(0);
pub const DOOR: TerrainId = TerrainId(1);
pub const RUBBLE: TerrainId = TerrainId(2);
pub const POOL: TerrainId = TerrainId(3);
pub const ROCK: TerrainId = TerrainId(4);

/// A map of solid rock, whose palette has the ids above.
pub fn underground(size: Size) -> Result<Map, MapError> {
    let terrain = |name, rgb, cost| Terrain::new(name, Colour(rgb), Cost::new(cost).unwrap_or(Cost::BLOCKED));
    let palette = Palette::new([
        terrain("floor", Colour::GROUND.0, 1.0),
        terrain("door", [0xc0, 0x7a, 0x45], 2.0),
        terrain("rubble", [0xb5, 0xa8, 0x92], 3.0),
        terrain("pool", [0x8f, 0xc1, 0xd4], 8.0),
        terrain("wall", Colour::WALL.0, f64::INFINITY),
    ])?;
    let mut map = Map::new(size, palette);
    map.terrain_mut().fill(size.rect(), ROCK);
    Ok(map)
}

pub fn allow_diagonals(map: &mut Map) -> Result<(), MapError> {
    map.set_rules(Rules { moves: Moves::Eight, ..Rules::default() })
}

/// Smooth noise from about -1 to 1, whose largest features are `wavelength` apart.
pub fn noise(rng: &mut Rng, wavelength: f32, octaves: i32) -> FastNoiseLite {
    let mut noise = FastNoiseLite::with_seed(rng.i32(..i32::MAX / 2));
    noise.set_frequency(Some(1.0 / wavelength));
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(octaves));
    noise
}

/// Gives every cell the terrain that `rule` says, on all cores.
pub fn paint_by(
    map: &mut Map,
    control: &Control,
    rule: impl Fn(Cell) -> TerrainId + Sync,
) -> Result<(), Cancelled> {
    let layer = map.terrain_mut();
    let rects: Vec<_> = (0..layer.chunks().len()).map(|index| layer.chunk_rect(index)).collect();
    let done = AtomicUsize::new(0);
    layer.chunks_mut().par_iter_mut().zip(&rects).try_for_each(|(chunk, &rect)| {
        *chunk = build(rect, TerrainId::default(), |y, _, row| {
            row.iter_mut().zip(rect.columns()).for_each(|(cell, x)| *cell = rule(Cell::new(x, y)));
        });
        control.set_progress(done.fetch_add(1, Ordering::Relaxed) as f32 / rects.len() as f32);
        control.check()
    })
}

/// How many cells lie between a cell and the map's nearest edge.
pub fn from_edge(cell: Cell, size: Size) -> u32 {
    let last = size.last_cell();
    cell.x.min(cell.y).min(last.x - cell.x).min(last.y - cell.y)
}

pub fn random_cell(size: Size, rng: &mut Rng) -> Cell {
    Cell::new(rng.u32(..size.width()), rng.u32(..size.height()))
}

/// The largest walkable area that a few dozen random probes find.
pub fn mainland(map: &Map, rng: &mut Rng, control: &Control) -> Result<Region, Cancelled> {
    const PROBES: usize = 48;
    const OPEN: TerrainId = TerrainId(0);
    let (unit, mut open) = (map.default_unit(), map.terrain().clone());
    open.map_values(|id| TerrainId(unit.terrain_cost(id).is_infinite().into()));
    let mut largest = (0, Region::empty(map.size()));
    for _ in 0..PROBES {
        let probe = random_cell(map.size(), rng);
        if open.get(probe) == Some(OPEN) && !largest.1.contains(probe) {
            let region = Region::connected(&open, probe, control)?;
            largest = std::cmp::max_by_key(largest, (region.count(), region), |(count, _)| *count);
        }
    }
    Ok(largest.1)
}

/// Adds a route between the floor cells nearest the top-left and bottom-right corners.
pub fn add_crossing(map: &mut Map) -> Result<(), MapError> {
    let last = map.size().last_cell();
    let from_corner = || {
        (0..=last.x + last.y).flat_map(move |steps| {
            (steps.saturating_sub(last.y)..=steps.min(last.x)).map(move |x| Cell::new(x, steps - x))
        })
    };
    let is_floor = |&cell: &Cell| map.terrain().get(cell) == Some(FLOOR);
    let start = from_corner().find(is_floor);
    let goal = from_corner().map(|cell| Cell::new(last.x - cell.x, last.y - cell.y)).find(is_floor);
    start
        .zip(goal)
        .map_or(Ok(()), |(start, goal)| map.set_route(None, Route::new("Way through", start, goal)))
}
