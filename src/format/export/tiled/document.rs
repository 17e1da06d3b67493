//! The parts that any Tiled map is made of.

use std::io::{self, Write};

use base64::{prelude::BASE64_STANDARD, write::EncoderStringWriter};
use flate2::{Compression, write::ZlibEncoder};
use serde_json::{Value, json};

use super::tmx;
use crate::{
    format::{FormatError, export::syntax::stream_error},
    grid::Size,
};

/// The most tiles that a layer lists plainly, as every engine's loader can read. More are compressed.
pub const MAX_PLAIN_TILES: usize = 512 * 512;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Xml,
    Json,
}

impl Dialect {
    pub fn write(self, out: &mut dyn Write, map: &Value) -> Result<(), FormatError> {
        match self {
            Self::Xml => tmx::write_map(out, map)?,
            Self::Json => {
                serde_json::to_writer(&mut *out, map).map_err(stream_error)?;
                writeln!(out)?;
            }
        }
        Ok(())
    }
}

/// What must be known of a map to add to it.
#[derive(Clone, Copy)]
pub struct Outline {
    pub free_layer: u64,
    pub free_object: u64,
    pub free_tile: u32,
    pub is_infinite: bool,
    pub is_orthogonal: bool,
}

impl Outline {
    pub const EMPTY: Self =
        Self { free_layer: 1, free_object: 1, free_tile: 1, is_infinite: false, is_orthogonal: true };

    /// Takes note of an attribute as TMX spells it. Old maps have ids but no counters.
    pub fn note(&mut self, element: &str, attribute: &str, text: &str) {
        // An external tileset's length is not in the map. Tiled closes the gap when it next saves.
        const ROOM_FOR_A_TILESET: u32 = 1 << 16;
        const HIGHEST_TILE: u32 = 1 << 28;
        let number: u32 = text.parse().unwrap_or_default();
        let id = u64::from(number);
        match (element, attribute) {
            ("map", "infinite") => self.is_infinite = number == 1,
            ("map", "orientation") => self.is_orthogonal = text == "orthogonal",
            ("map", "nextlayerid") => self.free_layer = self.free_layer.max(id),
            ("map", "nextobjectid") => self.free_object = self.free_object.max(id),
            ("layer" | "objectgroup" | "imagelayer" | "group", "id") => {
                self.free_layer = self.free_layer.max(id + 1)
            }
            ("object", "id") => self.free_object = self.free_object.max(id + 1),
            ("tileset", "firstgid") => {
                self.free_tile = self.free_tile.max(number.min(HIGHEST_TILE) + ROOM_FOR_A_TILESET)
            }
            _ => {}
        }
    }
}

/// What goes into a map: layers on top of its own, numbered from the free ids of its outline.
pub struct Additions {
    pub outline: Outline,
    pub tileset: Option<Value>,
    pub layers: Vec<Value>,
}

impl Additions {
    /// The map's counters once these are in it.
    pub fn counters(&self) -> [(&'static str, u64); 2] {
        let objects = self.layers.iter().flat_map(|layer| items(&layer["objects"])).count();
        [
            ("nextlayerid", self.outline.free_layer + self.layers.len() as u64),
            ("nextobjectid", self.outline.free_object + objects as u64),
        ]
    }

    pub fn add_to(self, map: &mut Value) {
        for (counter, value) in self.counters() {
            map[counter] = value.into();
        }
        for (key, more) in [("tilesets", Vec::from_iter(self.tileset)), ("layers", self.layers)] {
            let mut list = map[key].as_array_mut().map(std::mem::take).unwrap_or_default();
            list.extend(more);
            map[key] = list.into();
        }
    }
}

/// A layer of global tile ids, shifted by `offset` pixels.
pub fn tile_layer(
    id: u64,
    name: &str,
    size: Size,
    offset: [f64; 2],
    rows: impl Iterator<Item = Vec<u32>>,
) -> io::Result<Value> {
    let mut layer = json!({
        "type": "tilelayer",
        "id": id,
        "name": name,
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
    if size.area() <= MAX_PLAIN_TILES {
        layer["data"] = rows.flatten().collect();
    } else {
        pack_tiles(&mut layer, rows)?;
    }
    Ok(layer)
}

pub fn property(name: &str, kind: &str, value: impl Into<Value>) -> Value {
    json!({"name": name, "type": kind, "value": value.into()})
}

/// An array's items; none for any other value.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Gives a layer its tile ids as little-endian words, in zlib and base64.
pub fn pack_tiles(layer: &mut Value, rows: impl Iterator<Item = impl AsRef<[u32]>>) -> io::Result<()> {
    let mut packer = ZlibEncoder::new(EncoderStringWriter::new(&BASE64_STANDARD), Compression::new(2));
    for row in rows {
        packer.write_all(&row.as_ref().iter().flat_map(|id| id.to_le_bytes()).collect::<Vec<_>>())?;
    }
    layer["encoding"] = "base64".into();
    layer["compression"] = "zlib".into();
    layer["data"] = packer.finish()?.into_inner().into();
    Ok(())
}
