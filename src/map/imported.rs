//! The cells that a map's source gave it, by which the user's painting is told from changes to the source.

use super::{Layer, Map, TerrainId};
#[cfg(feature = "formats")]
use crate::grid::Cell;

/// A map's cells as they were imported. It takes memory only where the map has been painted since.
#[derive(Clone, Debug, PartialEq)]
pub struct ImportedCells {
    pub(crate) terrain: Layer<TerrainId>,
    pub(crate) weights: Layer<f32>,
}

impl ImportedCells {
    /// Stands for a terrain that has left the palette. No palette has this id.
    pub(crate) const REMOVED: TerrainId = TerrainId(u8::MAX);

    pub(crate) fn of(map: &Map) -> Self {
        Self { terrain: map.terrain().clone(), weights: map.weights().clone() }
    }
}

#[cfg(feature = "formats")]
impl ImportedCells {
    /// Whether a cell of `map` is no longer as it was imported.
    pub(crate) fn is_painted(&self, map: &Map, cell: Cell) -> bool {
        self.get(cell) != map.terrain().get(cell).zip(map.weights().get(cell))
    }

    pub(crate) fn get(&self, cell: Cell) -> Option<(TerrainId, f32)> {
        self.terrain.get(cell).zip(self.weights.get(cell))
    }

    /// All such cells, in time proportional to the chunks that hold them.
    pub(crate) fn painted<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = Cell> + 'a {
        let chunks = map.changed_since_layers(&self.terrain, &self.weights);
        chunks.into_iter().flat_map(|chunk| chunk.cells()).filter(|&cell| self.is_painted(map, cell))
    }
}

impl Map {
    /// Its cells as they were imported, if it knows them.
    pub(crate) fn imported_cells(&self) -> Option<&ImportedCells> {
        self.source.as_ref()?.cells.as_ref().filter(|cells| cells.terrain.size() == self.size())
    }
}
