//! Cells that have been copied.

use std::fmt::Write;

use super::{
    Bounds, EditError, Point, Region, Selection, Turn,
    cells::{overlay, shifted},
    progress::advance,
    unused_name,
};
use crate::{
    grid::{Cell, Size},
    map::{Layer, Map, MapError, Terrain, TerrainId},
    search::Control,
};

/// How a clip's terrains find their like in the map that they are pasted into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Likeness {
    Name,
    /// For a table of numbers, whose terrains have no names of their own.
    Cost,
}

/// A piece of a map, of any shape, that can be put down on any map.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    /// The piece's bounding rectangle, with the palette and profiles of the map that it came from.
    map: Map,
    region: Region,
    /// Where its top-left corner was.
    origin: Point,
    likeness: Likeness,
}

impl Clip {
    pub fn copy(map: &Map, selection: &Selection) -> Result<Self, EditError> {
        let (size, origin) = (selection.size()?, Point::corner_of(selection.bounds()));
        let mut piece = map.clone();
        let terrain = shifted(map.terrain(), size, -origin, TerrainId::default());
        piece.replace_cells(terrain, shifted(map.weights(), size, -origin, 1.0), Vec::new())?;
        Ok(Self {
            map: piece,
            region: selection.region().shifted(size, -origin),
            origin,
            likeness: Likeness::Name,
        })
    }

    /// All of a map that was read from a table of costs.
    pub fn from_table(map: Map) -> Self {
        Self { region: Region::all(map.size()), map, origin: Point::default(), likeness: Likeness::Cost }
    }

    pub const fn size(&self) -> Size {
        self.map.size()
    }

    pub const fn origin(&self) -> Point {
        self.origin
    }

    pub(super) fn moved_to(&self, origin: Point) -> Self {
        Self { origin, ..self.clone() }
    }

    /// The memory that its cells hold.
    pub(super) fn bytes(&self) -> usize {
        self.map.terrain().bytes_beyond(&Layer::filled(self.size(), TerrainId::default()))
            + self.map.weights().bytes_beyond(&Layer::filled(self.size(), 1.0))
            + self.region.mask().bytes_beyond(Region::all(self.size()).mask())
    }

    /// Where its top-left corner lies when it is held by its middle.
    pub fn corner_around(&self, middle: Point) -> Point {
        let last = Point::from(self.size().last_cell());
        middle - Point::new(last.x / 2, last.y / 2)
    }

    /// Its origin, moved just enough that as little as possible hangs over the edge of a map of this size.
    pub fn corner_within(&self, size: Size) -> Point {
        let room = Point::from(size.last_cell()) - self.size().last_cell().into();
        let fit = |at: i32, room: i32| at.clamp(room.min(0), room.max(0));
        Point::new(fit(self.origin.x, room.x), fit(self.origin.y, room.y))
    }

    /// The terrain of one of its cells, or `None` for a cell of its rectangle that was not copied.
    pub fn terrain(&self, cell: Cell) -> Option<&Terrain> {
        self.map.palette().get(self.map.terrain().get(cell).filter(|_| self.region.contains(cell))?)
    }

    /// Flipped or rotated about its middle.
    pub fn turned(&self, turn: Turn) -> Result<Self, EditError> {
        let mut map = self.map.clone();
        map.replace_cells(turn.layer(self.map.terrain()), turn.layer(self.map.weights()), Vec::new())?;
        let (old, new) = (Bounds::at(self.origin, self.size()), Bounds::at(self.origin, map.size()));
        // Rounding towards 0 makes the way back equal the way there.
        let origin =
            self.origin + Point::new((old.width() - new.width()) / 2, (old.height() - new.height()) / 2);
        Ok(Self { map, region: self.region.turned(turn), origin, likeness: self.likeness })
    }

    /// Its costs as a spreadsheet takes them: a line a row, with tabs between cells. Blocked cells are 0, and
    /// cells that were not copied are empty.
    pub fn to_table(&self) -> String {
        let (unit, mut table) = (self.map.default_unit(), String::new());
        for cell in self.size().rect().cells() {
            let layers = self.map.terrain().get(cell).zip(self.map.weights().get(cell));
            // Writing to a string cannot fail.
            let _ = match layers.filter(|_| self.region.contains(cell)) {
                None => Ok(()),
                Some((terrain, _)) if unit.terrain_cost(terrain).is_infinite() => write!(table, "0"),
                Some((terrain, 1.0)) => write!(table, "{}", unit.terrain_cost(terrain)),
                Some((terrain, weight)) => write!(table, "{}", seven_digits(unit.cell_cost(terrain, weight))),
            };
            table.push(if cell.x + 1 == self.size().width() { '\n' } else { '\t' });
        }
        table
    }

    /// Puts it down with its top-left corner here, and returns the cells that it covers. Terrains that the
    /// map lacks join its palette; those that it has keep their prices there.
    pub(super) fn paste(&self, map: &mut Map, corner: Point, control: &Control) -> Result<Region, EditError> {
        let size = map.size();
        let covered = self.region.shifted(size, corner);
        let mut terrain = shifted(self.map.terrain(), size, corner, TerrainId::default());
        advance(control, 0.3)?;
        let ids = self.reconcile(map, &terrain, &covered)?;
        if self.map.palette().iter().any(|(id, _)| ids[id.index()] != id) {
            terrain.map_values(|id| ids[id.index()]);
        }
        overlay(map.terrain_mut(), &terrain, covered.mask());
        advance(control, 0.7)?;
        overlay(map.weights_mut(), &shifted(self.map.weights(), size, corner, 1.0), covered.mask());
        Ok(covered)
    }

    /// The map's id for each of the clip's ids. Only terrains that really land on the map are added to it.
    fn reconcile(
        &self,
        map: &mut Map,
        landed: &Layer<TerrainId>,
        covered: &Region,
    ) -> Result<[TerrainId; 256], EditError> {
        let mut ids = [TerrainId::default(); 256];
        let mut used = None;
        for (id, terrain) in self.map.palette().iter() {
            ids[id.index()] = match self.like_of(terrain, map) {
                Some(like) => like,
                None if used.get_or_insert_with(|| covered.terrains(landed))[id.index()] => {
                    self.adopt(id, terrain, map)?
                }
                None => continue,
            };
        }
        Ok(ids)
    }

    fn like_of(&self, terrain: &Terrain, map: &Map) -> Option<TerrainId> {
        match self.likeness {
            Likeness::Name => map.palette().find(&terrain.name),
            // The last, because where several are blocked that is the wall rather than the water.
            Likeness::Cost if terrain.cost.is_blocked() => like_priced(terrain, map).last(),
            Likeness::Cost => like_priced(terrain, map).next(),
        }
    }

    /// Adds a terrain to the map, with the prices that profiles of the same names gave it.
    fn adopt(&self, id: TerrainId, terrain: &Terrain, map: &mut Map) -> Result<TerrainId, EditError> {
        let name = unused_name(&terrain.name, |name| map.palette().find(name).is_some());
        let adopted =
            map.palette_mut().add(Terrain { name, ..terrain.clone() }).map_err(|error| match error {
                MapError::TooManyTerrains => EditError::PaletteFull,
                other => other.into(),
            })?;
        for (index, mut profile) in map.profiles().to_vec().into_iter().enumerate() {
            if let Some(&cost) = self.map.profile(&profile.name).ok().and_then(|own| own.costs.get(&id)) {
                profile.costs.insert(adopted, cost);
                map.set_profile(Some(index), profile)?;
            }
        }
        Ok(adopted)
    }
}

fn like_priced(terrain: &Terrain, map: &Map) -> impl Iterator<Item = TerrainId> {
    map.palette().iter().filter(|(_, other)| other.cost == terrain.cost).map(|(id, _)| id)
}

/// A weight holds no more digits than this, so further ones would be noise.
fn seven_digits(cost: f64) -> f64 {
    format!("{cost:.6e}").parse().unwrap_or(cost)
}
