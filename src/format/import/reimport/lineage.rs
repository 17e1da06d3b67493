//! Which of a map's terrains each of its source's is, and whether two cells are the same ground.

use std::collections::HashMap;

use super::placement::Placement;
use crate::{
    format::import::pricing::is_named,
    grid::Cell,
    map::{ImportedCells, Map, Source, Tally, Terrain, TerrainId},
};

/// Fewer cells of one terrain that all became another were more likely edited than repriced.
const FEWEST_RENAMED: usize = 4;

/// A source then and now.
pub(super) struct Lineage<'a> {
    pub old: &'a ImportedCells,
    pub fresh: &'a Map,
    /// For each of the fresh terrains, the map's terrain that it is, if any.
    pub ids: Vec<Option<TerrainId>>,
    /// And how many cells it has.
    pub census: Vec<Tally>,
}

impl<'a> Lineage<'a> {
    /// Goes by the names that the source gave, and then by those of the user's own terrains.
    pub fn by_name(map: &Map, before: &Source, old: &'a ImportedCells, fresh: &'a Map) -> Self {
        let id_of = |name: &String| {
            let origin = before.terrains.iter().find(|(_, (given, _))| given == name).map(|(&id, _)| id);
            let namesake = || map.palette().find(name).filter(|id| !before.terrains.contains_key(id));
            origin.or_else(namesake).filter(|&id| map.palette().get(id).is_some())
        };
        let census = fresh.census(&fresh.default_unit());
        // A value that was priced on import stays in the palette when the file no longer has it.
        let id = |(terrain, tally): (&Terrain, &Tally)| {
            id_of(&terrain.name).filter(|_| tally.cells > 0 || !is_named(&before.options, &terrain.name))
        };
        Self { old, fresh, ids: fresh.palette().terrains().iter().zip(&census).map(id).collect(), census }
    }

    /// Whether a fresh cell may be an old one. A terrain of a new name may be any that has gone.
    pub fn agree(&self, old: Cell, fresh: Cell) -> bool {
        let now = self.fresh.terrain().get(fresh).zip(self.fresh.weights().get(fresh));
        self.old.get(old).zip(now).is_some_and(|((was, old_weight), (is, weight))| {
            old_weight == weight && self.ids[is.index()].map_or_else(|| self.has_gone(was), |id| id == was)
        })
    }

    /// Whether a fresh cell's terrain is known to be one of the map's.
    pub fn knows(&self, fresh: Cell) -> bool {
        self.fresh.terrain().get(fresh).is_some_and(|id| self.ids[id.index()].is_some())
    }

    pub fn has_gone(&self, id: TerrainId) -> bool {
        !self.ids.contains(&Some(id))
    }

    /// A terrain of a new name that lies mostly where one that has gone did is that one, renamed or repriced. One
    /// that lies only where the user has removed a terrain is [`ImportedCells::REMOVED`].
    pub fn follow_renames(&mut self, placement: Placement) {
        if !self.ids.contains(&None) {
            return;
        }
        let (mut old_cells, mut fresh_cells, mut shared) = ([0; 256], [0; 256], HashMap::new());
        for cell in self.old.terrain.size().rect().cells() {
            let there =
                placement.cell(cell, self.fresh.size()).and_then(|cell| self.fresh.terrain().get(cell));
            let Some((was, is)) = self.old.terrain.get(cell).zip(there) else { continue };
            old_cells[was.index()] += 1;
            fresh_cells[is.index()] += 1;
            if self.ids[is.index()].is_none() {
                *shared.entry((was, is)).or_insert(0_usize) += 1;
            }
        }
        for ((was, is), cells) in shared {
            let is_heir = match was {
                ImportedCells::REMOVED => {
                    placement.is_shift() && cells as u64 == self.census[is.index()].cells
                }
                _ => {
                    self.has_gone(was)
                        && cells >= FEWEST_RENAMED
                        && 2 * cells > old_cells[was.index()].max(fresh_cells[is.index()])
                }
            };
            if is_heir {
                self.ids[is.index()] = Some(was);
            }
        }
    }
}
