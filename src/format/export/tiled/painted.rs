//! What was painted since a map was imported, as a layer to lay over its source.

use std::io;

use serde_json::{Value, json};

use super::{
    document::{Outline, tile_layer},
    fit::painting,
    tileset::Tileset,
};
use crate::{
    format::import::Survey,
    grid::Size,
    map::{Map, WorldFrame},
};

pub const LAYER: &str = "Painted";

pub struct Painted<'a> {
    pub tileset: Tileset<'a>,
    /// The source's size and frame.
    size: Size,
    frame: WorldFrame,
    /// For each of the source's cells, its place in the tileset from 1; 0 where nothing changed.
    tiles: Vec<u32>,
}

impl<'a> Painted<'a> {
    /// `None` if nothing was painted within the source.
    pub fn new(map: &'a Map, placed_by: &WorldFrame, survey: &Survey) -> Option<Self> {
        let source = survey.map();
        let within = painting(map, placed_by, source).filter_map(|(cell, there)| Some((cell, there?)));
        let mut within = within.peekable();
        within.peek()?;
        let (size, frame) = (source.size(), source.frame()?.clone());
        let mut tileset = Tileset::new(map, map.default_unit(), frame.cell_size.map(|side| side as u32));
        // Whatever reads the source's costs must find the new tiles' too.
        survey.properties.chosen.first().into_iter().for_each(|name| tileset.cost_property.clone_from(name));
        let (mut tiles, mut row, mut row_y) = (vec![0; size.area()], tileset.row(0), 0);
        for (cell, there) in within {
            if cell.y != row_y {
                (row, row_y) = (tileset.row(cell.y), cell.y);
            }
            tiles[size.index(there)] = row[cell.x as usize];
        }
        Some(Self { tileset, size, frame, tiles })
    }

    /// The layer, with the ids that `outline` has free.
    pub fn layer(&self, outline: Outline) -> io::Result<Value> {
        let global = |&tile: &u32| if tile == 0 { 0 } else { outline.free_tile + tile - 1 };
        let rows = self.tiles.chunks(self.size.width() as usize).map(|row| row.iter().map(global).collect());
        let Self { size, frame: WorldFrame { origin, cell_size, .. }, .. } = self;
        if !outline.is_infinite {
            return tile_layer(outline.free_layer, LAYER, *size, *origin, rows);
        }
        let corner = [0, 1].map(|axis| (origin[axis] / cell_size[axis]).floor());
        let offset = [0, 1].map(|axis| origin[axis] - corner[axis] * cell_size[axis]);
        let mut layer = tile_layer(outline.free_layer, LAYER, *size, offset, rows)?;
        let data = layer.as_object_mut().and_then(|members| members.shift_remove("data"));
        let [x, y] = corner.map(|tile| tile as i64);
        layer["chunks"] =
            json!([{"x": x, "y": y, "width": size.width(), "height": size.height(), "data": data}]);
        Ok(layer)
    }
}
