//! Maps to measure on: generated ones, and other people's from the folder that `WAYFIELD_DATA` names.

use std::path::PathBuf;

use fastrand::Rng;
use wayfield::{
    Cell, Cost, Map, Rules, Size,
    grid::{Direction, Moves},
    map::{Colour, Palette, Terrain, TerrainId},
    plan::Planner,
};

/// Seeded hills and lakes, priced in different ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landscape {
    /// Bands of five terrains that cost from 0.6 to 6.5.
    Fractional,
    /// A different cost in every cell, from 0.5 to about 8.
    Continuous,
}

impl Landscape {
    /// A square map. Lakes are blocked, except round the edge, so its corners are always joined.
    pub fn map(self, side: u32) -> Map {
        const PRICES: [f64; 5] = [1.0, 0.6, 1.7, 2.35, 6.5];
        let costs =
            PRICES.map(|price| Cost::new(price).expect("a valid cost")).into_iter().chain([Cost::BLOCKED]);
        let terrains = costs.map(|cost| Terrain::new(cost.to_string(), Colour::GROUND, cost));
        let size = Size::new(side.into(), side.into()).expect("a valid size");
        let mut map = Map::new(size, Palette::new(terrains).expect("a valid palette"));
        let mut rng = Rng::with_seed(1);
        let inner = 1..side - 1;
        for y in 0..side {
            let heights = noise_row(side, y);
            let terrain = |(x, &height): (u32, &f32)| match self {
                _ if height < 0.3 && inner.contains(&x) && inner.contains(&y) => {
                    TerrainId(PRICES.len() as u8)
                }
                Self::Fractional => {
                    TerrainId([0.38, 0.5, 0.58, 0.66].partition_point(|&top| top < height) as u8)
                }
                Self::Continuous => TerrainId(0),
            };
            map.terrain_mut()
                .write_row(Cell::new(0, y), &(0..).zip(&heights).map(terrain).collect::<Vec<_>>());
            if self == Self::Continuous {
                let weight = |height: &f32| 0.5 + 20.0 * (height - 0.3).powi(2) + 0.5 * rng.f32();
                map.weights_mut().write_row(Cell::new(0, y), &heights.iter().map(weight).collect::<Vec<_>>());
            }
        }
        map
    }
}

/// One row of smooth noise from 0 to 1, with features from 16 to 128 cells across.
fn noise_row(width: u32, y: u32) -> Vec<f32> {
    let mut row = vec![0.0; width as usize];
    for period in [128, 64, 32, 16] {
        let corner = |x: u32, y: u32| {
            Rng::with_seed(u64::from(period) << 40 | u64::from(y) << 20 | u64::from(x)).f32()
        };
        let blend = |from: f32, to: f32, at: u32| from + (to - from) * (at % period) as f32 / period as f32;
        let column = |x: u32| blend(corner(x, y / period), corner(x, y / period + 1), y);
        for (index, span) in (0..).zip(row.chunks_mut(period as usize)) {
            let (left, right) = (column(index), column(index + 1));
            (0..).zip(span).for_each(|(x, value)| *value += blend(left, right, x) * period as f32 / 240.0);
        }
    }
    row
}

/// A seeded maze of passages one cell wide, with one way between any two cells. `side` is odd.
pub fn maze(side: u32) -> Map {
    let (size, mut rng) = (Size::new(side.into(), side.into()).expect("a valid size"), Rng::with_seed(3));
    let (mut is_open, mut trail) = (vec![0_u8; size.area()], vec![Cell::new(0, 0)]);
    let index = |cell: Cell| (cell.y * side + cell.x) as usize;
    while let Some(&here) = trail.last() {
        is_open[index(here)] = 1;
        let through = |&way: &Direction| Some((here.step(way)?, here.step(way)?.step(way)?));
        let is_new = |&(_, next): &(Cell, Cell)| size.contains(next) && is_open[index(next)] == 0;
        match rng
            .choice(Moves::Four.directions().iter().filter_map(through).filter(is_new).collect::<Vec<_>>())
        {
            Some((door, next)) => {
                is_open[index(door)] = 1;
                trail.push(next);
            }
            None => trail.truncate(trail.len() - 1),
        }
    }
    Map::from_costs(size, &is_open).expect("valid costs")
}

/// Seeded pairs of cells that have a path between them.
pub fn random_queries(map: &Map, count: usize) -> Vec<(Cell, Cell)> {
    let (planner, mut rng) = (Planner::new(map, map.default_unit()), Rng::with_seed(2));
    let mut cell = || map.size().cell(rng.usize(..map.size().area()));
    let pairs = std::iter::repeat_with(|| (cell(), cell()));
    pairs.filter(|&(start, goal)| planner.regions().connects(start, goal)).take(count).collect()
}

/// The text of a file in the data folder, if there is one.
pub fn shared_file(path: &str) -> Option<String> {
    std::fs::read_to_string(PathBuf::from(std::env::var_os("WAYFIELD_DATA")?).join(path)).ok()
}

/// A map in the data folder's `weighted`, such as `island_1024`, with its queries.
pub fn shared_weighted(name: &str) -> Option<(Map, Vec<(Cell, Cell)>)> {
    let table = |suffix: &str, header_lines: usize| {
        let text = shared_file(&format!("weighted/{name}{suffix}"))?;
        let numbers = |line: &str| line.split(',').map(|number| number.parse().ok()).collect();
        text.lines().skip(header_lines).map(numbers).collect::<Option<Vec<Vec<f64>>>>()
    };
    let (rows, queries) = (table(".csv", 0)?, table(".queries.csv", 1)?);
    let map =
        Map::from_costs(Size::new(rows[0].len() as u64, rows.len() as u64).ok()?, &rows.concat()).ok()?;
    let cell = |at: &[f64]| Cell::new(at[0] as u32, at[1] as u32);
    Some((map, queries.iter().map(|query| (cell(query), cell(&query[2..]))).collect()))
}

/// A map in the data folder's `movingai`, such as `arena`, with its eight moves.
pub fn shared_uniform(name: &str) -> Option<Map> {
    let text = shared_file(&format!("movingai/{name}.map"))?;
    let rows: Vec<_> = text.lines().skip(4).collect();
    let costs: Vec<_> = rows.concat().chars().map(|letter| f64::from(".GS".contains(letter))).collect();
    let mut map = Map::from_costs(Size::new(rows[0].len() as u64, rows.len() as u64).ok()?, &costs).ok()?;
    map.set_rules(Rules { moves: Moves::Eight, ..Rules::default() }).ok()?;
    Some(map)
}
