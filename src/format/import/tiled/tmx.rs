//! Tiled's XML: `.tmx` maps and `.tsx` tilesets.

use std::{io::BufRead, mem::take};

use quick_xml::{Reader, events::Event};

use super::{
    bounds::Bounds,
    data::Data,
    model::{Chunk, Header, Nesting, Properties, Tile, TileLayer, TiledMap, TilesetLink},
    xml::{Element, Extent},
};
use crate::{
    format::{FormatError, import::text::quote, screen},
    grid::Size,
};

pub(super) fn parse_map(text: &str) -> Result<TiledMap<'_>, FormatError> {
    // The size is checked before the rest is parsed.
    let header = header(&Element::parse(text, "map", Extent::RootTag)?)?;
    let mut map = Element::parse(text, "map", Extent::Whole)?;
    let link = |tileset: &Element| {
        Ok(TilesetLink {
            first_gid: tileset.required("firstgid")?,
            source: tileset.optional("source")?,
            tiles: tiles(tileset)?,
        })
    };
    let tilesets = map.children_named("tileset").map(link).collect::<Result<_, FormatError>>()?;
    let mut layers = Vec::new();
    collect_layers(&mut map, &Nesting::default(), &header, &mut layers)?;
    Ok(TiledMap { header, tilesets, layers })
}

/// Checks the size that the `head` of a file states, or that the chunks in the `whole` of it reach.
pub(in super::super) fn screen(head: &str, whole: impl BufRead) -> Result<(), FormatError> {
    if header(&Element::parse(head, "map", Extent::RootTag)?)?.size.is_some() {
        return Ok(());
    }
    let (mut reader, mut buffer, mut bounds) = (Reader::from_reader(whole), Vec::new(), Bounds::default());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(FormatError::malformed)? {
            Event::Start(tag) | Event::Empty(tag) if tag.name().0 == "chunk" => {
                bounds.add_xml(&tag);
                bounds.size().map_err(screen::counted_in_part)?;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

pub(super) fn parse_tileset(text: &str) -> Result<Vec<Tile>, FormatError> {
    tiles(&Element::parse(text, "tileset", Extent::Whole)?)
}

fn header(map: &Element) -> Result<Header, FormatError> {
    let orientation = map.optional::<String>("orientation")?;
    let is_infinite = map.or_default::<u8>("infinite")? != 0;
    let size = if is_infinite { [0; 2] } else { [map.required("width")?, map.required("height")?] };
    let tile_size = [map.required("tilewidth")?, map.required("tileheight")?];
    Header::new(orientation.as_deref().unwrap_or("orthogonal"), is_infinite, size, tile_size)
        .map_err(|error| map.locate(error))
}

fn tiles(tileset: &Element) -> Result<Vec<Tile>, FormatError> {
    let tile = |tile: &Element| {
        let class = tile.optional("type")?.or(tile.optional("class")?).unwrap_or_default();
        Ok(Tile { id: tile.required("id")?, class, properties: properties(tile)? })
    };
    tileset.children_named("tile").map(tile).collect()
}

fn properties(owner: &Element) -> Result<Properties, FormatError> {
    let property = |property: &Element| {
        Ok((
            property.required("name")?,
            property.optional("value")?.unwrap_or_else(|| property.text.to_string()),
        ))
    };
    owner
        .children_named("properties")
        .flat_map(|list| list.children_named("property"))
        .map(property)
        .collect()
}

fn collect_layers<'a>(
    parent: &mut Element<'a>,
    around: &Nesting,
    header: &Header,
    layers: &mut Vec<TileLayer<'a>>,
) -> Result<(), FormatError> {
    for child in parent.children.iter_mut().filter(|child| matches!(child.name(), "layer" | "group")) {
        let offset = [child.or_default("offsetx")?, child.or_default("offsety")?];
        let nesting = around.enter(&child.or_default::<String>("name")?, offset, &properties(child)?);
        if child.name() == "group" {
            collect_layers(child, &nesting, header, layers)?;
        } else {
            layers.push(TileLayer { nesting, chunks: chunks(child, header)? });
        }
    }
    Ok(())
}

fn chunks<'a>(layer: &mut Element<'a>, header: &Header) -> Result<Vec<Chunk<'a>>, FormatError> {
    let area = header.size.map(|_| area_of(layer)).transpose()?;
    let Some(data) = layer.children.iter_mut().find(|child| child.name() == "data") else {
        return Ok(Vec::new());
    };
    let (encoding, compression) =
        (data.or_default::<String>("encoding")?, data.or_default::<String>("compression")?);
    let chunk = |holder: &mut Element<'a>, (corner, size)| {
        let data = match encoding.as_str() {
            "" => Data::Listed(take(&mut holder.tile_ids)),
            "csv" => Data::Csv(take(&mut holder.text)),
            "base64" => Data::Base64 { text: take(&mut holder.text), compression: compression.clone() },
            other => {
                return Err(holder
                    .locate(FormatError::unsupported(format!("{} is not a known encoding", quote(other)))));
            }
        };
        Ok(Chunk { corner, size, data })
    };
    match area {
        Some(area) => Ok(vec![chunk(data, area)?]),
        None => (data.children.iter_mut().filter(|child| child.name() == "chunk"))
            .map(|holder| area_of(holder).and_then(|area| chunk(holder, area)))
            .collect(),
    }
}

/// The corner and size of a layer or a chunk, in tiles.
fn area_of(element: &Element) -> Result<([i32; 2], Size), FormatError> {
    let size = Size::new(element.required("width")?, element.required("height")?)
        .map_err(|error| element.locate(error))?;
    Ok(([element.or_default("x")?, element.or_default("y")?], size))
}
