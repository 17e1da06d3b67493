//! A map made ready for searching by one kind of unit.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::{
    grid::{BLOCKED, Cell, Grid, Ground},
    map::{Map, TerrainId, Unit},
    search::{Answer, Control, Landmarks, Method, Observer, Regions, SearchError, Searcher, Space},
};

/// Answers queries about a map for one kind of unit. Many threads can share one, and a clone copies no cells
/// until one of the two changes.
///
/// ```
/// use wayfield::{Cell, Map, Size, map::Palette, plan::Planner};
/// let mut map = Map::new(Size::new(64, 48)?, Palette::default());
/// let mut planner = Planner::new(&map, map.default_unit());
///
/// // The game changes a cell, and the planner reads only what is near it.
/// map.set_weight(Cell::new(3, 4), 2.5)?;
/// planner.sync(&map, map.default_unit());
/// assert_eq!(planner.grid().cost(Cell::new(3, 4)), 2.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Planner {
    map: Map,
    unit: Unit,
    grid: Arc<Grid>,
    regions: Arc<Regions>,
    /// Built when first asked for, and dropped by any edit that could make them overestimate.
    pub(super) landmarks: OnceLock<Arc<Landmarks>>,
    /// Whether `auto` has been allowed to use them.
    pub(super) prepared: bool,
    idle_searchers: Arc<Mutex<Vec<Searcher>>>,
}

impl Planner {
    /// Reads the whole map, which takes about ten milliseconds for each million cells.
    pub fn new(map: &Map, unit: Unit) -> Self {
        let prices = std::array::from_fn(|class| unit.terrain_cost(TerrainId(class as u8)));
        let grid = Grid::new(&UnitView::new(map, &unit), map.size(), prices, unit.rules);
        Self {
            map: map.clone(),
            unit,
            regions: Arc::new(Regions::new(&grid)),
            grid: Arc::new(grid),
            landmarks: OnceLock::new(),
            prepared: false,
            idle_searchers: Arc::default(),
        }
    }

    /// Catches up with a later state of the map, reading only the chunks that changed. New prices, rules or
    /// size make it read the whole map.
    pub fn sync(&mut self, map: &Map, unit: Unit) {
        if unit != self.unit || map.size() != self.map.size() {
            *self = Self { idle_searchers: Arc::clone(&self.idle_searchers), ..Self::new(map, unit) };
            return;
        }
        let edited = map.changed_since(&std::mem::replace(&mut self.map, map.clone()));
        if edited.is_empty() {
            return;
        }
        let version = self.grid.version();
        Arc::make_mut(&mut self.grid).update(&UnitView::new(map, &unit), &edited);
        for change in self.grid.changes_since(version).into_iter().flatten() {
            if change.reshaped {
                Arc::make_mut(&mut self.regions).update(&self.grid, &change.rects);
            }
            // Landmarks from an earlier map could break ties differently, which only `prepare` allows.
            if change.cheaper || !self.prepared {
                (self.landmarks, self.prepared) = (OnceLock::new(), false);
            }
        }
    }

    /// The map as it was last read.
    pub const fn map(&self) -> &Map {
        &self.map
    }

    /// The prices and rules that it plans with.
    pub const fn unit(&self) -> &Unit {
        &self.unit
    }

    /// The costs and legal steps.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Which cells can reach each other.
    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    /// Searches from `start` to the goal that is cheapest to reach.
    pub fn find(
        &self,
        start: Cell,
        goals: &[Cell],
        method: Method,
        control: &Control,
        observer: &mut dyn Observer,
    ) -> Result<Answer, SearchError> {
        self.prepare_for(method, control)?;
        let idle = || self.idle_searchers.lock().unwrap_or_else(PoisonError::into_inner);
        let mut searcher = idle().pop().unwrap_or_default();
        let answer = searcher.find(self, start, goals, method, control, observer);
        idle().push(searcher);
        answer
    }
}

impl<'a> From<&'a Planner> for Space<'a> {
    fn from(planner: &'a Planner) -> Self {
        Self {
            grid: &planner.grid,
            regions: Some(&planner.regions),
            landmarks: planner.landmarks.get().map(Arc::as_ref),
            prepared: planner.prepared,
        }
    }
}

/// A map's cells with a unit's idea of what is blocked.
struct UnitView<'a> {
    map: &'a Map,
    classes: [u8; 256],
}

impl<'a> UnitView<'a> {
    fn new(map: &'a Map, unit: &Unit) -> Self {
        // Terrains of one price share a class, so that a jump crosses from one to the other.
        let price = |id: u8| unit.terrain_cost(TerrainId(id));
        let alike = |id: u8| (0..id).find(|&earlier| price(earlier) == price(id)).unwrap_or(id);
        let class = |id: u8| if price(id).is_finite() { alike(id) } else { BLOCKED };
        Self { map, classes: std::array::from_fn(|id| class(id as u8)) }
    }
}

impl Ground for UnitView<'_> {
    fn read_row(&self, start: Cell, classes: &mut [u8], weights: &mut [f32]) {
        let mut terrain = vec![TerrainId(BLOCKED); classes.len()];
        self.map.terrain().read_row(start, &mut terrain);
        classes.iter_mut().zip(terrain).for_each(|(class, id)| *class = self.classes[id.index()]);
        self.map.weights().read_row(start, weights);
    }
}
