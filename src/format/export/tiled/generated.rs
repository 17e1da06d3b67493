//! A Tiled map made afresh: one tile layer, and a tileset that carries the costs.

use std::{io, rc::Rc};

use serde_json::{Value, json};

use super::{
    Dialect,
    document::{FreeIds, MAX_PLAIN_TILES, pack_tiles, property},
    tileset::Tileset,
};
use crate::{
    format::export::{Export, conventions::rules_text, picture::write_picture},
    map::{Map, Unit, WorldFrame, YAxis},
};

const SHEET_SUFFIX: &str = "-tiles.png";

pub fn map<'a>(map: &'a Map, unit: &Unit, dialect: Dialect) -> Export<'a> {
    let frame = pixel_frame(map);
    let [width, height] = frame.cell_size;
    let frame_loss = (map.frame().is_some_and(|own| *own != frame))
        .then(|| format!("The world frame is left out: cells become tiles of {width} × {height} pixels."));
    with_layer(map, unit.clone(), dialect, |_| None)
        .saying("Each terrain is a tile of that class, with a `cost` or a `blocked` property.")
        .losing(frame_loss)
}

/// The map, under any further layer that `make_layer` gives.
pub fn with_layer<'a>(
    map: &'a Map,
    unit: Unit,
    dialect: Dialect,
    make_layer: impl Fn(FreeIds) -> Option<Value> + 'a,
) -> Export<'a> {
    let (frame, rules) = (pixel_frame(map), rules_text(unit.rules));
    let tile_size = frame.cell_size.map(|side| side as u32);
    let tileset = Rc::new(Tileset::new(map, unit, tile_size));
    let (sheet, losses) = (Rc::clone(&tileset), tileset.losses());
    Export::new(move |out| {
        let free = FreeIds { layer: 2, ..FreeIds::FIRST };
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
            "nextlayerid": free.layer,
            "nextobjectid": free.object,
            "properties": [property("rules", "string", rules.as_str())],
        });
        document["tilesets"] = vec![tileset.describe(out.companion_name(SHEET_SUFFIX))].into();
        document["layers"] = vec![tile_layer(map, &tileset, frame.origin)?].into();
        if let Some(layer) = make_layer(free) {
            free.add_layer(&mut document, layer);
        }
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

fn tile_layer(map: &Map, tileset: &Tileset<'_>, offset: [f64; 2]) -> io::Result<Value> {
    let size = map.size();
    let mut layer = json!({
        "type": "tilelayer",
        "id": 1,
        "name": "Terrain",
        "width": size.width(),
        "height": size.height(),
        "x": 0,
        "y": 0,
        "opacity": 1,
        "visible": true,
    });
    if offset != [0.0; 2] {
        [layer["offsetx"], layer["offsety"]] = offset.map(Value::from);
    }
    let rows = (0..size.height()).map(|y| tileset.row(y));
    if size.area() <= MAX_PLAIN_TILES {
        layer["data"] = rows.flatten().collect();
    } else {
        pack_tiles(&mut layer, rows)?;
    }
    Ok(layer)
}
