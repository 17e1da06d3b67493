//! Seeded maps, rules and edits.

use fastrand::Rng;
use strum::VariantArray;
use wayfield::{
    Cell, Cost, Map, Rules, Size,
    grid::{Corners, Diagonal, Footprint, Moves, Rect, Step},
    map::{Colour, Palette, Terrain, TerrainId},
};

/// The kinds of cost that searches get wrong in different ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Costs {
    Uniform,
    Whole,
    Fractional,
    Continuous,
    /// Weights within a hair of each other.
    NearlyUniform,
    /// Terrains and weights from the lowest allowed to the highest.
    Extreme,
}

impl Costs {
    fn prices(self) -> &'static [f64] {
        match self {
            Self::Uniform | Self::NearlyUniform => &[0.7],
            Self::Whole => &[1.0, 2.0, 5.0, 9.0],
            Self::Fractional | Self::Continuous => &[1.0, 0.1, 0.35, 2.7],
            Self::Extreme => &[1.0, 1e-6, 1e3, 1e9],
        }
    }

    fn weight(self, rng: &mut Rng) -> f32 {
        match self {
            Self::Continuous => 0.25 + 4.0 * rng.f32(),
            Self::NearlyUniform => 1.0 + 1e-3 * rng.f32(),
            Self::Extreme => [1e-6, 1.0, 1.0, 1e9][rng.usize(..4)],
            _ => 1.0,
        }
    }
}

/// Every combination of moves, corners, step and diagonal that differs, for a unit of one cell.
pub fn all_rules() -> Vec<Rules> {
    let mut all = Vec::new();
    for &step in Step::VARIANTS {
        all.push(Rules { step, ..Rules::default() });
        for &corners in Corners::VARIANTS {
            let eight_way =
                |&diagonal| Rules { moves: Moves::Eight, corners, step, diagonal, ..Rules::default() };
            all.extend(Diagonal::VARIANTS.iter().map(eight_way));
        }
    }
    all
}

/// Any rules, now and then with a larger unit.
pub fn random_rules(rng: &mut Rng) -> Rules {
    let footprint = match rng.u8(..8) {
        0 => Footprint::Square(rng.u32(2..=3)),
        1 => Footprint::Round(f64::from(rng.u8(2..=5)) / 2.0),
        _ => Footprint::default(),
    };
    Rules { footprint, ..rng.choice(all_rules()).unwrap() }
}

pub fn random_cell(rng: &mut Rng, size: Size) -> Cell {
    Cell::new(rng.u32(..size.width()), rng.u32(..size.height()))
}

/// A map of any kind of costs, at most `max_side` cells each way.
pub fn random_map(rng: &mut Rng, max_side: u32, rules: Rules) -> Map {
    let size = Size::new(rng.u32(1..=max_side).into(), rng.u32(1..=max_side).into()).unwrap();
    let costs = *rng.choice(Costs::VARIANTS).unwrap();
    random_map_of(rng, size, costs, rules)
}

/// Painted rectangles with some noise over them. The last terrain is blocked.
pub fn random_map_of(rng: &mut Rng, size: Size, costs: Costs, rules: Rules) -> Map {
    let prices = costs.prices().iter().map(|&price| Cost::new(price).unwrap()).chain([Cost::BLOCKED]);
    let terrains = prices.map(|cost| Terrain::new(cost.to_string(), Colour::GROUND, cost));
    let mut map = Map::new(size, Palette::new(terrains).unwrap());
    map.set_rules(rules).unwrap();
    for _ in 0..rng.u32(..4 + (size.width() + size.height()) / 4) {
        random_edit(rng, &mut map);
    }
    let noise = [0.0, 0.05, 0.4][rng.usize(..3)] / if rules.footprint.is_one_cell() { 1.0 } else { 8.0 };
    for cell in size.rect().cells() {
        if rng.f64() < noise {
            map.set_terrain(cell, random_terrain(rng, &map)).unwrap();
        }
        map.set_weight(cell, costs.weight(rng)).unwrap();
    }
    map
}

/// Winding passages one cell wide, with a few loops, over ground that is painted as in [`random_map_of`].
pub fn random_maze(rng: &mut Rng, size: Size, costs: Costs, rules: Rules) -> Map {
    let (mut map, wall) = (random_map_of(rng, size, costs, rules), TerrainId(costs.prices().len() as u8));
    let (loops, straightness) = ([0.0, 0.02, 0.1][rng.usize(..3)], [0.5, 0.98][rng.usize(..2)]);
    for cell in size.rect().cells() {
        let is_open = match (cell.x % 2, cell.y % 2) {
            (0, 0) => true,
            (1, 0) => cell.y == 0 || rng.f64() < straightness,
            (0, 1) => cell.x == 0 || rng.f64() < loops,
            _ => false,
        };
        if !is_open || map.terrain().get(cell) == Some(wall) {
            map.set_terrain(cell, if is_open { TerrainId(0) } else { wall }).unwrap();
        }
        // Each stretch of a row has a way up from its left end.
        if !is_open && cell.y % 2 == 0 && cell.x + 1 < size.width() {
            map.set_terrain(Cell::new(cell.x + 1, cell.y - 1), TerrainId(0)).unwrap();
        }
    }
    map
}

/// Paints a rectangle with any terrain.
pub fn random_edit(rng: &mut Rng, map: &mut Map) {
    let (size, terrain) = (map.size(), random_terrain(rng, map));
    let corner = random_cell(rng, size);
    let far = Cell::new(corner.x + rng.u32(..=size.width() / 4), corner.y + rng.u32(..=size.height() / 4));
    map.terrain_mut().fill(Rect::spanning(corner, far), terrain);
}

fn random_terrain(rng: &mut Rng, map: &Map) -> TerrainId {
    TerrainId(rng.u8(..map.palette().terrains().len() as u8))
}
