//! A tileset made from a map: a tile for each terrain, then one for each weight that a terrain has.

use std::collections::HashMap;

use image::{Rgb, RgbImage};
use serde_json::{Value, json};

use super::document::property;
use crate::{
    format::export::syntax::brief,
    grid::Cell,
    map::{Colour, Map, TerrainId, Unit},
};

/// What takes the place of a map's extension in the name of its tileset's picture.
pub const SHEET_SUFFIX: &str = "-tiles.png";
const MAX_WEIGHTED_TILES: usize = 16_384;
const MAX_SHEET_PIXELS: usize = 8192 * 8192;
const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;

/// A terrain with the bits of a weight.
type Look = (TerrainId, u32);

pub struct Tileset<'a> {
    map: &'a Map,
    unit: Unit,
    /// The property that holds a tile's cost.
    pub cost_property: String,
    /// A tile's width and height in pixels.
    tile_size: [u32; 2],
    /// How many low bits of each weight are rounded away, to keep the tiles few.
    dropped_bits: u32,
    /// In the order of their ids.
    tiles: Vec<Look>,
    weighted_ids: HashMap<Look, u32>,
}

impl<'a> Tileset<'a> {
    /// The tileset that keeps weights as exactly as a sheet of a sensible size can.
    pub fn new(map: &'a Map, unit: Unit, tile_size: [u32; 2]) -> Self {
        let room = MAX_WEIGHTED_TILES.min(MAX_SHEET_PIXELS / (tile_size[0] * tile_size[1]) as usize);
        let tiles = map.palette().iter().map(|(id, _)| (id, 1.0_f32.to_bits())).collect();
        let cost_property = "cost".to_owned();
        let mut tileset = Self {
            map,
            unit,
            cost_property,
            tile_size,
            dropped_bits: 0,
            tiles,
            weighted_ids: HashMap::new(),
        };
        if !map.weights().is_all(1.0) {
            for (dropped_bits, room) in [(0, room), (16, room), (19, room), (FRACTION_BITS, usize::MAX)] {
                tileset.dropped_bits = dropped_bits;
                if tileset.find_weighted(room) {
                    break;
                }
            }
        }
        let mut weighted: Vec<_> = tileset.weighted_ids.keys().copied().collect();
        weighted.sort_unstable();
        tileset.weighted_ids = weighted.iter().copied().zip(tileset.tiles.len() as u32..).collect();
        tileset.tiles.extend(weighted);
        tileset
    }

    /// A row's tiles, by their places from 1.
    pub fn row(&self, y: u32) -> Vec<u32> {
        let id = |look: Look| if is_weighted(look) { self.weighted_ids.get(&look).copied() } else { None };
        self.looks(y).into_iter().map(|look| id(look).unwrap_or(look.0.0.into()) + 1).collect()
    }

    pub fn losses(&self) -> impl Iterator<Item = String> + use<> {
        let percent = brief(100.0 * 0.5_f64.powi((FRACTION_BITS + 1 - self.dropped_bits) as i32));
        let unnamed = "Weighted cells keep their costs, on tiles that do not name a terrain.".to_owned();
        let rounded = format!("Weights are rounded by up to {percent}%, to need fewer tiles.");
        (!self.weighted_ids.is_empty())
            .then_some(unnamed)
            .into_iter()
            .chain((self.dropped_bits > 0).then_some(rounded))
    }

    /// The tileset, drawn from the named sheet. Without one its tiles have properties but no pictures.
    pub fn describe(&self, first_id: u32, sheet: Option<String>) -> Value {
        let mut tileset = json!({
            "firstgid": first_id,
            "name": "Terrains",
            "tilewidth": self.tile_size[0],
            "tileheight": self.tile_size[1],
            "tilecount": self.tiles.len(),
            "columns": if sheet.is_some() { self.columns() } else { 0 },
            "margin": 0,
            "spacing": 0,
        });
        if let Some(sheet) = sheet {
            tileset["image"] = sheet.into();
            [tileset["imagewidth"], tileset["imageheight"]] = self.sheet_size().map(Value::from);
        }
        tileset["tiles"] =
            self.tiles.iter().enumerate().map(|(id, &look)| self.describe_tile(id, look)).collect();
        tileset
    }

    pub fn draw_sheet(&self) -> RgbImage {
        let ([width, height], columns) = (self.sheet_size(), self.columns());
        let colours: Vec<_> = self.tiles.iter().map(|&look| self.colour(look)).collect();
        RgbImage::from_fn(width, height, |x, y| {
            let id = y / self.tile_size[1] * columns + x / self.tile_size[0];
            Rgb(colours.get(id as usize).unwrap_or(&Colour::WALL).0)
        })
    }

    fn describe_tile(&self, id: usize, look: Look) -> Value {
        let cost = self.unit.cell_cost(look.0, f32::from_bits(look.1));
        let price = if cost.is_finite() {
            property(&self.cost_property, "float", cost)
        } else {
            property("blocked", "bool", true)
        };
        match self.map.palette().get(look.0).filter(|_| !is_weighted(look)) {
            Some(terrain) => {
                let colour = property("colour", "color", terrain.colour.to_string().replace('#', "#ff"));
                json!({"id": id, "type": terrain.name, "properties": [colour, price]})
            }
            None => json!({"id": id, "properties": [price]}),
        }
    }

    fn colour(&self, (terrain, weight): Look) -> Colour {
        let colour = self.map.palette().get(terrain).map_or(Colour::WALL, |terrain| terrain.colour);
        colour.shaded(f32::from_bits(weight))
    }

    fn columns(&self) -> u32 {
        (self.tiles.len() as u32).isqrt().max(16).min(self.tiles.len() as u32)
    }

    fn sheet_size(&self) -> [u32; 2] {
        let rows = (self.tiles.len() as u32).div_ceil(self.columns());
        [self.columns() * self.tile_size[0], rows * self.tile_size[1]]
    }

    /// Collects the weighted looks, unless there are more than `room`.
    fn find_weighted(&mut self, room: usize) -> bool {
        self.weighted_ids.clear();
        (0..self.map.size().height()).all(|y| {
            let mut looks = self.looks(y);
            looks.dedup();
            self.weighted_ids
                .extend(looks.into_iter().filter(|&look| is_weighted(look)).map(|look| (look, 0)));
            self.weighted_ids.len() <= room
        })
    }

    fn looks(&self, y: u32) -> Vec<Look> {
        let width = self.map.size().width() as usize;
        let (mut terrain, mut weights) = (vec![TerrainId::default(); width], vec![1.0; width]);
        self.map.terrain().read_row(Cell::new(0, y), &mut terrain);
        self.map.weights().read_row(Cell::new(0, y), &mut weights);
        let step = 1 << self.dropped_bits;
        let looks = terrain.into_iter().zip(weights).map(|(terrain, weight)| {
            let weight: f32 = if self.unit.terrain_cost(terrain).is_finite() { weight } else { 1.0 };
            (terrain, (weight.to_bits() + step / 2) & !(step - 1))
        });
        looks.collect()
    }
}

fn is_weighted((_, weight): Look) -> bool {
    weight != 1.0_f32.to_bits()
}
