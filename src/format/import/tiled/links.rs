//! The tilesets and pictures that a Tiled file names.

use serde::Deserialize;
use serde_json::Value;

use super::{
    read::is_xml,
    xml::{Element, Extent},
};
use crate::format::{FormatError, import::json};

/// Paths as the file writes them, relative to itself.
#[derive(Default)]
pub(in super::super) struct Links {
    pub tilesets: Vec<String>,
    pub pictures: Vec<String>,
}

/// A map, a tileset or a layer.
#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonPart {
    source: Option<String>,
    image: Option<String>,
    tiles: Value,
    tilesets: Vec<Self>,
    layers: Vec<Self>,
}

impl Links {
    /// `root` is `map` or `tileset`.
    pub fn of(text: &str, root: &str) -> Result<Self, FormatError> {
        let mut links = Self::default();
        if is_xml(text) {
            links.add_element(&Element::parse(text, root, Extent::Whole)?)?;
        } else {
            links.add_part(json::parse(text)?);
        }
        Ok(links)
    }

    fn add_element(&mut self, element: &Element) -> Result<(), FormatError> {
        match element.name() {
            "tileset" => self.tilesets.extend(element.optional("source")?),
            "image" => self.pictures.extend(element.optional("source")?),
            _ => {}
        }
        element.children.iter().try_for_each(|child| self.add_element(child))
    }

    fn add_part(&mut self, part: JsonPart) {
        let of_tiles = part.tiles.as_array().into_iter().flatten().filter_map(|tile| tile["image"].as_str());
        self.pictures.extend(of_tiles.map(str::to_owned).chain(part.image));
        self.tilesets.extend(part.source);
        part.tilesets.into_iter().chain(part.layers).for_each(|part| self.add_part(part));
    }
}
