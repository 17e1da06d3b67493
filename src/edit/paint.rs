//! What the painting tools put down, and where they may put it.

use strum::{Display, VariantArray};

use super::{Region, Selection, Turn, cells::raise};
use crate::map::{Layer, Map, MapError, TerrainId};

/// What a painted cell gets. Its other layer stays as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Terrain(TerrainId),
    Weight(f32),
}

impl Ink {
    pub(super) fn apply(self, map: &mut Map, region: &Region) -> Result<(), MapError> {
        match self {
            Self::Terrain(id) => {
                map.palette().get(id).ok_or(MapError::UnknownTerrainId(id.0))?;
                region.fill(map.terrain_mut(), id);
            }
            Self::Weight(weight) => region.fill(map.weights_mut(), Map::check_weight(weight)?),
        }
        Ok(())
    }
}

/// Where else each painted cell is painted, about the middle of the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, VariantArray)]
pub enum Mirror {
    #[default]
    Off,
    /// Left and right match.
    Horizontal,
    /// Top and bottom match.
    Vertical,
    #[strum(serialize = "Four ways")]
    FourWays,
    #[strum(serialize = "Half-turn")]
    HalfTurn,
}

impl Mirror {
    /// The turns that lead from a cell to its images.
    pub const fn turns(self) -> &'static [Turn] {
        match self {
            Self::Off => &[],
            Self::Horizontal => &[Turn::FlipHorizontally],
            Self::Vertical => &[Turn::FlipVertically],
            Self::FourWays => &[Turn::FlipHorizontally, Turn::FlipVertically, Turn::Half],
            Self::HalfTurn => &[Turn::Half],
        }
    }

    /// Gives each cell the highest value among it and its images.
    pub(super) fn spread<T: Copy + Ord + Default>(self, layer: &Layer<T>) -> Layer<T> {
        let mut spread = layer.clone();
        for turn in self.turns() {
            raise(&mut spread, &turn.layer(layer));
        }
        spread
    }
}

/// The options that every painting tool obeys, along with the selection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    pub mirror: Mirror,
    /// Leaves alone the cells of every other terrain.
    pub only_over: Option<TerrainId>,
}

impl Reach {
    /// The cells that get painted when a tool covers `touched`.
    pub fn cells(self, touched: &Region, map: &Map, selection: Option<&Selection>) -> Region {
        self.confine(Region { mask: self.mirror.spread(&touched.mask) }, map, selection)
    }

    pub(super) fn confine(self, mut region: Region, map: &Map, selection: Option<&Selection>) -> Region {
        if let Some(selection) = selection {
            region.intersect(selection.region());
        }
        if let Some(terrain) = self.only_over {
            region.keep_terrain(map.terrain(), terrain);
        }
        region
    }
}
