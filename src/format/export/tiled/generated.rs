//! A Tiled map made afresh: one tile layer, and a tileset that carries the costs.

use std::rc::Rc;

use serde_json::{Value, json};

use super::{
    Dialect,
    document::{Additions, Outline, property, tile_layer},
    tileset::{SHEET_SUFFIX, Tileset},
};
use crate::{
    format::export::{Export, conventions::rules_text, picture::write_picture},
    map::{Map, Unit, WorldFrame, YAxis},
};

pub fn map<'a>(map: &'a Map, unit: &Unit, dialect: Dialect) -> Export<'a> {
    let frame = pixel_frame(map);
    let [width, height] = frame.cell_size;
    let frame_loss = (map.frame().is_some_and(|own| *own != frame))
        .then(|| format!("The world frame is left out: cells become tiles of {width} × {height} pixels."));
    with_layer(map, unit.clone(), dialect, |_| None)
        .saying("Each terrain is a tile of that class, with the property cost or blocked.")
        .losing(frame_loss)
}

/// The map, under any further layer that `make_layer` gives.
pub fn with_layer<'a>(
    map: &'a Map,
    unit: Unit,
    dialect: Dialect,
    make_layer: impl Fn(Outline) -> Option<Value> + 'a,
) -> Export<'a> {
    let (frame, rules) = (pixel_frame(map), rules_text(unit.rules));
    let tile_size = frame.cell_size.map(|side| side as u32);
    let tileset = Rc::new(Tileset::new(map, unit, tile_size));
    let (sheet, losses) = (Rc::clone(&tileset), tileset.losses());
    Export::new(move |out| {
        let mut document = json!({
            "type": "map",
            "version": "1.10",
            "orientation": "orthogonal",
            "renderorder": "right-down",
            "width": map.size().width(),
            "height": map.size().height(),
            "tilewidth": tile_size[0],
            "tileheight": tile_size[1],
            "infinite": false,
            "properties": [property("rules", "string", rules.as_str())],
        });
        let (outline, size) = (Outline::EMPTY, map.size());
        let rows = (0..size.height()).map(|y| tileset.row(y));
        let mut layers = vec![tile_layer(outline.free_layer, "Terrain", size, frame.origin, rows)?];
        layers.extend(make_layer(Outline { free_layer: outline.free_layer + 1, ..outline }));
        let tileset = tileset.describe(outline.free_tile, out.companion_name(SHEET_SUFFIX));
        Additions { outline, tileset: Some(tileset), layers }.add_to(&mut document);
        dialect.write(out, &document)
    })
    .with_companion(SHEET_SUFFIX, move |out| write_picture(out, &sheet.draw_sheet()))
    .losing(losses)
}

/// Where the generated map's cells lie: the map's own frame, if Tiled can have it.
pub fn pixel_frame(map: &Map) -> WorldFrame {
    let usual = WorldFrame { cell_size: [16.0; 2], unit: "px".to_owned(), ..WorldFrame::default() };
    let is_tile_side = |side: &f64| side.fract() == 0.0 && *side <= 512.0;
    match map.frame().filter(|frame| is_in_pixels(frame) && frame.cell_size.iter().all(is_tile_side)) {
        Some(frame) => WorldFrame { cell_size: frame.cell_size, origin: frame.origin, ..usual },
        None => usual,
    }
}

fn is_in_pixels(frame: &WorldFrame) -> bool {
    frame.unit == "px" && frame.y_axis == YAxis::Down && frame.rotation == 0.0
}
