//! Chooses a Tiled map's layers and places them on one grid.

use std::{collections::HashSet, path::Path};

use super::{
    bounds::Bounds,
    kinds::{Kinds, LayerKinds},
    model::{Header, TileLayer, TiledMap},
    tiles::Tiles,
    tmj, tmx,
};
use crate::{
    format::{
        FormatError, Place,
        import::{Choice, Survey},
    },
    grid::{Size, SizeError},
    map::ImportOptions,
};

pub(in super::super) fn read(
    text: &str,
    path: Option<&Path>,
    options: &ImportOptions,
) -> Result<Survey, FormatError> {
    let TiledMap { header, tilesets, layers: all } = parse(text)?;
    let (corner, size) = header.size.map_or_else(|| bounds_of_chunks(&all), |size| Ok(([0, 0], size)))?;
    let tiles = Tiles::load(tilesets, path, options)?;
    let (layers, chosen) = choose(&all, &options.layers)?;
    let offset = shared_offset(&header, &chosen);

    let is_priced = tiles.speak_of_cost() || chosen.iter().any(|layer| layer.nesting.blocks.is_some());
    let mut kinds = Kinds::new(size, &tiles, is_priced, options);
    for layer in chosen {
        let shift = shift_in_cells(&header, layer, offset);
        lay(&mut kinds, layer, [shift[0] - corner[0], shift[1] - corner[1]])
            .map_err(|error| error.at(Place::Part(format!("layer `{}`", layer.nesting.name()))))?;
    }
    let mut survey = kinds.finish()?;
    // Objects on an isometric map are placed in units of the tile's height along both axes.
    let cell_size = if header.is_isometric { [header.tile_size[1]; 2] } else { header.tile_size };
    let origin = [0, 1].map(|axis| corner[axis] as f64 * cell_size[axis] + offset[axis]);
    survey.set_pixel_frame(cell_size, origin)?;
    if corner != [0, 0] {
        survey
            .notes
            .push(format!("The map is infinite: cell 0,0 is Tiled's tile {},{}.", corner[0], corner[1]));
    }
    Ok(Survey { layers, properties: tiles.properties, open_choice: tiles.open_choice, ..survey })
}

/// Tiled writes maps and tilesets as XML or as JSON.
pub(crate) fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

fn parse(text: &str) -> Result<TiledMap<'_>, FormatError> {
    if is_xml(text) { tmx::parse_map(text) } else { tmj::parse_map(text) }
}

/// The corner and size of an infinite map. All layers count, so that choosing others moves no cell.
fn bounds_of_chunks(layers: &[TileLayer]) -> Result<([i64; 2], Size), SizeError> {
    let mut bounds = Bounds::default();
    for chunk in layers.iter().flat_map(|layer| &layer.chunks) {
        bounds.add(chunk.corner, [chunk.size.width(), chunk.size.height()]);
    }
    Ok((bounds.corner(), bounds.size()?))
}

/// All layers unless some are named. The name of a group stands for the layers in it.
fn choose<'a, 'b>(
    all: &'a [TileLayer<'b>],
    wanted: &[String],
) -> Result<(Choice, Vec<&'a TileLayer<'b>>), FormatError> {
    if all.is_empty() {
        return Err(FormatError::unsupported("the map has no tile layer"));
    }
    let named =
        Choice::pick("tile layer", distinct(all.iter().flat_map(|layer| &layer.nesting.names)), wanted)?
            .chosen;
    let is_chosen =
        |layer: &&TileLayer| named.is_empty() || layer.nesting.names.iter().any(|name| named.contains(name));
    let chosen: Vec<_> = all.iter().filter(is_chosen).collect();
    let offered = distinct(all.iter().filter_map(|layer| layer.nesting.names.last()));
    Ok((
        Choice { offered, chosen: distinct(chosen.iter().filter_map(|layer| layer.nesting.names.last())) },
        chosen,
    ))
}

fn distinct<'a>(names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut seen = HashSet::new();
    names.filter(|&name| seen.insert(name)).cloned().collect()
}

/// An offset that all layers share moves the map in the world. On isometric maps, offsets only show height.
fn shared_offset(header: &Header, layers: &[&TileLayer]) -> [f64; 2] {
    let first = layers.first().map(|layer| layer.nesting.offset).filter(|_| !header.is_isometric);
    first.filter(|&offset| layers.iter().all(|layer| layer.nesting.offset == offset)).unwrap_or_default()
}

/// Any other offset moves a layer's tiles to the cells that they mostly cover.
fn shift_in_cells(header: &Header, layer: &TileLayer, shared: [f64; 2]) -> [i64; 2] {
    let cells = |axis: usize| (layer.nesting.offset[axis] - shared[axis]) / header.tile_size[axis];
    [0, 1].map(|axis| if header.is_isometric { 0 } else { (cells(axis).round_ties_even() as i32).into() })
}

fn lay(kinds: &mut Kinds, layer: &TileLayer, shift: [i64; 2]) -> Result<(), FormatError> {
    let mut known = LayerKinds::new(&layer.nesting);
    layer.chunks.iter().try_for_each(|chunk| {
        let [left, top] = [0, 1].map(|axis| i64::from(chunk.corner[axis]) + shift[axis]);
        chunk.data.each_row(chunk.size, |y, gids| kinds.lay(&mut known, [left, top + i64::from(y)], gids))
    })
}
