//! Other files that a map remembers. In memory their paths are absolute; a saved map holds them relative to itself.

use std::{collections::BTreeMap, path::PathBuf};

use super::{Cost, ImportedCells, Map, TerrainId, WorldFrame};

/// The file that a map was imported from, so that it can be imported again.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// Where the file is.
    pub path: PathBuf,
    /// How it was read.
    pub options: ImportOptions,
    /// The name and cost that it gave each terrain, by which later changes to them are told from its own.
    pub terrains: BTreeMap<TerrainId, (String, Cost)>,
    /// The frame that it gave the map.
    pub frame: Option<WorldFrame>,
    /// The cells that it gave the map. They are forgotten once the map is resized or turned.
    pub cells: Option<ImportedCells>,
}

impl Source {
    /// The source of a map that has just been read from `path`.
    pub fn of(map: &Map, path: PathBuf, options: ImportOptions) -> Self {
        let terrains = map.palette().iter().map(|(id, terrain)| (id, (terrain.name.clone(), terrain.cost)));
        let (frame, cells) = (map.frame().cloned(), Some(ImportedCells::of(map)));
        Self { path, options, terrains: terrains.collect(), frame, cells }
    }
}

/// The answers to what another tool's file does not say.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportOptions {
    /// Prices for terrains, labels or source values. The name `*` means all that have no price.
    pub costs: Vec<(String, Cost)>,
    /// The layers to read.
    pub layers: Vec<String>,
    /// The level to read; the first by default.
    pub level: Option<String>,
    /// The tile property that holds the cost.
    pub property: Option<String>,
    /// Swaps dark and bright, or open and blocked.
    pub invert: bool,
}

/// A picture to trace, shown with the map.
#[derive(Clone, Debug, PartialEq)]
pub struct ReferenceImage {
    /// Where the picture is.
    pub path: PathBuf,
    /// From 0, unseen, to 1.
    pub opacity: f32,
    /// The cells that one pixel covers along a side.
    pub scale: f32,
    /// Where its top-left corner lies, in cells.
    pub offset: [f32; 2],
    /// Whether it is drawn over the terrain rather than under it.
    pub above: bool,
}
