//! The parts that any Tiled map is made of.

use std::io::{self, Write};

use base64::{prelude::BASE64_STANDARD, write::EncoderStringWriter};
use flate2::{Compression, write::ZlibEncoder};
use serde_json::{Value, json};

use super::tmx;
use crate::format::{FormatError, export::syntax::stream_error};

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

/// The first ids that a map has not used.
#[derive(Clone, Copy)]
pub struct FreeIds {
    pub layer: u64,
    pub object: u64,
}

impl FreeIds {
    pub const FIRST: Self = Self { layer: 1, object: 1 };

    /// Takes note of an attribute of a map, layer or object. Old maps have ids but no counters.
    pub fn note(&mut self, element: &str, attribute: &str, value: u32) {
        let value = u64::from(value);
        match (element, attribute) {
            ("map", "nextlayerid") => self.layer = self.layer.max(value),
            ("map", "nextobjectid") => self.object = self.object.max(value),
            ("layer" | "objectgroup" | "imagelayer" | "group", "id") => {
                self.layer = self.layer.max(value + 1)
            }
            ("object", "id") => self.object = self.object.max(value + 1),
            _ => {}
        }
    }

    /// A map's counters once `layer`, made with these ids, is added to it.
    pub fn counters_after(self, layer: &Value) -> [(&'static str, u64); 2] {
        [
            ("nextlayerid", self.layer + 1),
            ("nextobjectid", self.object + items(&layer["objects"]).len() as u64),
        ]
    }

    pub fn add_layer(self, map: &mut Value, layer: Value) {
        for (counter, value) in self.counters_after(&layer) {
            map[counter] = value.into();
        }
        if let Some(layers) = map["layers"].as_array_mut() {
            layers.push(layer);
        }
    }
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
