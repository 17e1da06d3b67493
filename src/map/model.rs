//! The map itself: its cells, palette and settings.

use std::collections::BTreeMap;

use super::{
    Cost, ImportedCells, Layer, MapError, Palette, Profile, ReferenceImage, Route, Source, TerrainId, Unit,
    WorldFrame,
};
use crate::grid::{Cell, Rect, Rules, Size};

/// A grid of terrains and weights, with its rules, profiles and routes. Cloning one copies no cells.
///
/// ```
/// use wayfield::{Cell, Map, Size, map::Palette};
/// let mut map = Map::new(Size::new(64, 48)?, Palette::default());
/// let cell = Cell::new(3, 4);
/// map.set_terrain(cell, map.terrain_named("forest")?)?;
/// map.set_weight(cell, 1.5)?;
/// assert_eq!(map.cost(cell, &map.default_unit()), 4.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    terrain: Layer<TerrainId>,
    weights: Layer<f32>,
    palette: Palette,
    rules: Rules,
    pub(super) profiles: Vec<Profile>,
    pub(super) routes: Vec<Route>,
    frame: Option<WorldFrame>,
    /// A few words on what the map shows; may be empty.
    pub description: String,
    /// The file that it was imported from.
    pub source: Option<Source>,
    /// A picture to trace.
    pub reference: Option<ReferenceImage>,
}

impl Map {
    /// A map covered in the palette's first terrain.
    pub fn new(size: Size, palette: Palette) -> Self {
        Self {
            terrain: Layer::filled(size, TerrainId(0)),
            weights: Layer::filled(size, 1.0),
            palette,
            rules: Rules::default(),
            profiles: Vec::new(),
            routes: Vec::new(),
            frame: None,
            description: String::new(),
            source: None,
            reference: None,
        }
    }

    /// Its width and height.
    pub const fn size(&self) -> Size {
        self.terrain.size()
    }

    /// Each cell's terrain.
    pub const fn terrain(&self) -> &Layer<TerrainId> {
        &self.terrain
    }

    /// Each cell's factor on its terrain's cost.
    pub const fn weights(&self) -> &Layer<f32> {
        &self.weights
    }

    /// The terrain layer, for bulk edits that keep its size and write only the palette's ids.
    #[doc(hidden)]
    pub const fn terrain_mut(&mut self) -> &mut Layer<TerrainId> {
        &mut self.terrain
    }

    /// The weight layer, for bulk edits that keep its size and write only weights in range.
    #[doc(hidden)]
    pub const fn weights_mut(&mut self) -> &mut Layer<f32> {
        &mut self.weights
    }

    /// Swaps in cells of any size, with the routes as they lie among those cells.
    #[doc(hidden)]
    pub fn replace_cells(
        &mut self,
        terrain: Layer<TerrainId>,
        weights: Layer<f32>,
        routes: Vec<Route>,
    ) -> Result<(), MapError> {
        if terrain.size() != weights.size() {
            return Err(MapError::WrongCellCount { given: weights.size().area(), size: terrain.size() });
        }
        let mut replaced = Self { terrain, weights, ..self.clone() };
        replaced.set_routes(routes)?;
        replaced.source.iter_mut().for_each(|source| source.cells = None);
        *self = replaced;
        Ok(())
    }

    /// Paints one cell.
    pub fn set_terrain(&mut self, cell: Cell, terrain: TerrainId) -> Result<(), MapError> {
        self.palette.check(terrain)?;
        self.terrain.set(self.size().check(cell)?, terrain);
        Ok(())
    }

    /// Sets one cell's weight.
    pub fn set_weight(&mut self, cell: Cell, weight: f32) -> Result<(), MapError> {
        self.weights.set(self.size().check(cell)?, Self::check_weight(weight)?);
        Ok(())
    }

    /// Passes on a weight that is within the limits, which are those of a [`Cost`].
    pub fn check_weight(weight: f32) -> Result<f32, MapError> {
        Cost::new(weight.into()).map(|_| weight).map_err(|_| MapError::BadWeight(weight))
    }

    /// What a cell costs a unit, leaving its footprint aside; infinite when blocked or outside the map.
    pub fn cost(&self, cell: Cell, unit: &Unit) -> f64 {
        let layers = self.terrain.get(cell).zip(self.weights.get(cell));
        layers.map_or(f64::INFINITY, |(terrain, weight)| unit.cell_cost(terrain, weight))
    }

    /// [`cost`](Self::cost) for the cells from `start` rightward.
    pub fn read_costs(&self, start: Cell, unit: &Unit, out: &mut [f64]) {
        const RUN: usize = 512;
        for (index, costs) in out.chunks_mut(RUN).enumerate() {
            // No palette has the last id, so cells outside the map come out blocked.
            let (mut terrain, mut weights) = ([TerrainId(u8::MAX); RUN], [1.0; RUN]);
            let first = Cell::new(start.x.saturating_add((index * RUN) as u32), start.y);
            self.terrain.read_row(first, &mut terrain[..costs.len()]);
            self.weights.read_row(first, &mut weights[..costs.len()]);
            for (cost, (terrain, weight)) in costs.iter_mut().zip(terrain.into_iter().zip(weights)) {
                *cost = unit.cell_cost(terrain, weight);
            }
        }
    }

    /// The chunks whose terrain or weights may differ from an earlier state of this map.
    pub fn changed_since(&self, earlier: &Self) -> Vec<Rect> {
        self.changed_since_layers(&earlier.terrain, &earlier.weights)
    }

    pub(super) fn changed_since_layers(&self, terrain: &Layer<TerrainId>, weights: &Layer<f32>) -> Vec<Rect> {
        let mut changed: Vec<_> =
            self.terrain.changed_since(terrain).chain(self.weights.changed_since(weights)).collect();
        changed.sort_unstable();
        changed.dedup();
        changed.into_iter().map(|index| self.terrain.chunk_rect(index)).collect()
    }

    /// Its terrains.
    pub const fn palette(&self) -> &Palette {
        &self.palette
    }

    /// Its terrains, to add to or change.
    pub const fn palette_mut(&mut self) -> &mut Palette {
        &mut self.palette
    }

    /// The id of the terrain with this name.
    pub fn terrain_named(&self, name: &str) -> Result<TerrainId, MapError> {
        let known = self.palette.terrains().iter().map(|terrain| &terrain.name);
        self.palette.find(name).ok_or_else(|| MapError::unknown("terrain", name, known))
    }

    /// Takes a terrain out of the palette and gives its cells to another. Later ids move down by one.
    pub fn remove_terrain(&mut self, removed: TerrainId, heir: TerrainId) -> Result<(), MapError> {
        self.palette.check(removed)?;
        self.palette.check(heir)?;
        if removed == heir {
            return Err(MapError::NoTerrain);
        }
        self.terrain.map_values(|id| without(removed, if id == removed { heir } else { id }));
        self.profiles.iter_mut().for_each(|profile| close_gap(&mut profile.costs, removed));
        if let Some(source) = &mut self.source {
            close_gap(&mut source.terrains, removed);
            let gone = ImportedCells::REMOVED;
            let renumber = |id| if id == removed || id == gone { gone } else { without(removed, id) };
            source.cells.iter_mut().for_each(|cells| cells.terrain.map_values(renumber));
        }
        self.palette.remove(removed);
        Ok(())
    }

    /// The rules of units whose profile says nothing else.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Replaces the rules.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), MapError> {
        rules.footprint.check()?;
        self.rules = rules;
        Ok(())
    }

    /// Where the map lies in the world, if that is known.
    pub const fn frame(&self) -> Option<&WorldFrame> {
        self.frame.as_ref()
    }

    /// Replaces or removes the world frame.
    pub fn set_frame(&mut self, frame: Option<WorldFrame>) -> Result<(), MapError> {
        if frame.as_ref().is_some_and(|frame| !frame.is_valid()) {
            return Err(MapError::BadFrame);
        }
        self.frame = frame;
        Ok(())
    }
}

/// What `id` becomes once `removed` has left the palette.
fn without(removed: TerrainId, id: TerrainId) -> TerrainId {
    TerrainId(id.0 - u8::from(id > removed))
}

fn close_gap<T>(by_terrain: &mut BTreeMap<TerrainId, T>, removed: TerrainId) {
    by_terrain.remove(&removed);
    *by_terrain =
        std::mem::take(by_terrain).into_iter().map(|(id, value)| (without(removed, id), value)).collect();
}
