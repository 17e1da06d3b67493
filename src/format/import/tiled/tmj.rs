//! Tiled's JSON, for maps and tilesets, as written both before and since version 1.2.

use std::{borrow::Cow, collections::BTreeMap};

use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use super::{
    bounds::Bounds,
    data::Data,
    model::{Chunk, Header, Nesting, Properties, Tile, TileLayer, TiledMap, TilesetLink},
};
use crate::{
    format::{FormatError, Place, import::json, screen},
    grid::Size,
};

#[derive(Deserialize)]
struct JsonMap<'a> {
    orientation: Option<String>,
    #[serde(default)]
    infinite: bool,
    #[serde(default)]
    width: u64,
    #[serde(default)]
    height: u64,
    tilewidth: f64,
    tileheight: f64,
    #[serde(default)]
    tilesets: Vec<JsonTileset>,
    #[serde(borrow)]
    layers: Vec<JsonLayer<'a>>,
}

/// What Tiled has written by the end of a map's first layer.
#[derive(Deserialize)]
struct JsonStart<'a> {
    #[serde(default)]
    infinite: bool,
    #[serde(borrow)]
    layers: Vec<JsonLayer<'a>>,
}

/// A layer of any type, or a chunk of one.
#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonLayer<'a> {
    #[serde(rename = "type")]
    kind: String,
    name: String,
    x: i32,
    y: i32,
    width: u64,
    height: u64,
    offsetx: f64,
    offsety: f64,
    properties: Value,
    compression: String,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    chunks: Vec<JsonLayer<'a>>,
    layers: Vec<JsonLayer<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonTileset {
    firstgid: u32,
    source: Option<String>,
    /// A list, or before 1.2 an object keyed by id.
    tiles: Value,
    /// Only before 1.2.
    tileproperties: BTreeMap<u32, Value>,
}

pub(super) fn parse_map(text: &str) -> Result<TiledMap<'_>, FormatError> {
    let map: JsonMap = json::parse(text)?;
    let orientation = map.orientation.as_deref().unwrap_or("orthogonal");
    let header =
        Header::new(orientation, map.infinite, [map.width, map.height], [map.tilewidth, map.tileheight])?;
    let link =
        |set: JsonTileset| TilesetLink { first_gid: set.firstgid, tiles: set.tiles(), source: set.source };
    let mut layers = Vec::new();
    collect_layers(&map.layers, &Nesting::default(), map.infinite, &mut layers)?;
    Ok(TiledMap { header, tilesets: map.tilesets.into_iter().map(link).collect(), layers })
}

/// Checks the sizes in the start of a map without its tiles. The `chunks` that it had are given apart.
pub(in super::super) fn measure(outline: &str, chunks: &Bounds) -> Result<(), FormatError> {
    let start: JsonStart = json::parse(outline)?;
    if start.infinite {
        return chunks.size().map(drop).map_err(screen::counted_in_part);
    }
    collect_layers(&start.layers, &Nesting::default(), false, &mut Vec::new())?;
    parse_map(outline).map(drop)
}

pub(super) fn parse_tileset(text: &str) -> Result<Vec<Tile>, FormatError> {
    json::parse(text).map(|tileset: JsonTileset| tileset.tiles())
}

impl JsonTileset {
    fn tiles(&self) -> Vec<Tile> {
        let listed = self
            .tiles
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|tile| Some((tile["id"].as_u64()?.try_into().ok()?, tile)));
        let keyed = self
            .tiles
            .as_object()
            .into_iter()
            .flatten()
            .filter_map(|(id, tile)| Some((id.parse().ok()?, tile)));
        let mut tiles = BTreeMap::new();
        for (id, tile) in listed.chain(keyed) {
            let class = tile["type"].as_str().or(tile["class"].as_str()).unwrap_or_default().to_owned();
            tiles.insert(id, Tile { id, class, properties: properties(&tile["properties"]) });
        }
        for (&id, own) in &self.tileproperties {
            tiles
                .entry(id)
                .or_insert_with(|| Tile { id, ..Tile::default() })
                .properties
                .extend(properties(own));
        }
        tiles.into_values().collect()
    }
}

/// A list of names and values, or before 1.2 an object.
fn properties(json: &Value) -> Properties {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let listed = json
        .as_array()
        .into_iter()
        .flatten()
        .map(|property| (text(&property["name"]), text(&property["value"])));
    listed
        .chain(json.as_object().into_iter().flatten().map(|(name, value)| (name.clone(), text(value))))
        .collect()
}

fn collect_layers<'a>(
    all: &[JsonLayer<'a>],
    around: &Nesting,
    is_infinite: bool,
    layers: &mut Vec<TileLayer<'a>>,
) -> Result<(), FormatError> {
    for layer in all {
        let nesting =
            around.enter(&layer.name, [layer.offsetx, layer.offsety], &properties(&layer.properties));
        collect_layers(&layer.layers, &nesting, is_infinite, layers)?;
        if layer.kind == "tilelayer" {
            let holders = if is_infinite { layer.chunks.as_slice() } else { std::slice::from_ref(layer) };
            let chunks =
                holders.iter().map(|holder| chunk(holder, &layer.compression)).collect::<Result<_, _>>();
            let place = Some(Place::Part(format!("layer `{}`", layer.name)));
            layers
                .push(TileLayer { nesting, chunks: chunks.map_err(|error| FormatError { place, ..error })? });
        }
    }
    Ok(())
}

fn chunk<'a>(holder: &JsonLayer<'a>, compression: &str) -> Result<Chunk<'a>, FormatError> {
    let size = Size::new(holder.width, holder.height)?;
    let raw = holder.data.ok_or_else(|| FormatError::malformed("it has no `data`"))?.get();
    let data = match raw.strip_prefix('[').and_then(|ids| ids.strip_suffix(']')) {
        Some(ids) => Data::Csv(ids.into()),
        None => Data::Base64 { text: Cow::Owned(json::parse(raw)?), compression: compression.to_owned() },
    };
    Ok(Chunk { corner: [holder.x, holder.y], size, data })
}
