//! Answers that are read off cost fields: movement range, corridors and overestimates.

use super::Raster;
use crate::{
    grid::Cell,
    plan::{Planner, Query},
    search::{Algorithm, Control, Estimate, Field, FieldOptions, Flow, Method, SearchError},
};

/// Costs in a field that are closer than this share count as equal.
const FIELD_ROUNDING: f64 = 1e-7;

/// The cells that a unit can reach from `start` for at most `budget`, with their costs and paths.
/// The work depends on the range, and not on the map.
///
/// ```
/// use wayfield::{Cell, Map, Size, analysis::movement_range, plan::Planner, search::Control};
/// let map = Map::from_costs(Size::new(5, 1)?, &[0.1; 5])?;
/// let planner = Planner::new(&map, map.default_unit());
/// let range = movement_range(&planner, Cell::new(0, 0), 0.3, &Control::default())?;
/// assert_eq!(range.reachable().count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn movement_range(
    planner: &Planner,
    start: Cell,
    budget: f64,
    control: &Control,
) -> Result<Field, SearchError> {
    Field::new(planner.grid(), &[start], FieldOptions { flow: Flow::Outward, max_cost: budget }, control)
}

/// For each cell, by what percentage the best path through it is dearer than the best of all: the corridor
/// within N% is the cells up to N. `None` if the query has no path. Its method and refinements play no part.
///
/// ```
/// use wayfield::{Cell, Map, Query, Size, analysis::corridor, plan::Planner, search::Control};
/// let map = Map::from_costs(Size::new(3, 2)?, &[1, 9, 1, 1, 1, 1])?;
/// let planner = Planner::new(&map, map.default_unit());
/// let excess = corridor(&planner, &Query::new((0, 0), (2, 0)), &Control::default())?.expect("a path");
/// assert_eq!((excess.get(Cell::new(1, 1)), excess.get(Cell::new(1, 0))), (Some(0.0), Some(150.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn corridor(planner: &Planner, query: &Query, control: &Control) -> Result<Option<Raster>, SearchError> {
    let grid = planner.grid();
    let cheapest = Query { method: Method::default(), finish: Default::default(), ..query.clone() };
    let Some(best) = planner.solve_with(&cheapest, control, &mut ())?.path.cost() else { return Ok(None) };
    let mut percentages = Raster::empty(grid.size());
    for (start, ends) in query.legs() {
        let outward = Field::new(grid, &[start], Flow::Outward, control)?;
        let towards = Field::new(grid, ends, Flow::Towards, control)?;
        let direct = towards.cost(start);
        percentages.lower(control, |cell| percent(outward.cost(cell) + towards.cost(cell) - direct, best))?;
    }
    Ok(Some(percentages))
}

/// For each cell that can reach a goal, by what percentage a method's heuristic, times its weight, exceeds the
/// true cost from there; 0 where it does not.
///
/// ```
/// use wayfield::{Algorithm, Cell, Heuristic, Map, Size, analysis::overestimates, plan::Planner, search::Method};
/// let map = Map::from_costs(Size::new(3, 1)?, &[3, 1, 1])?;
/// let method = Method { heuristic: Heuristic::LocalCost, ..Algorithm::Astar.into() };
/// let planner = Planner::new(&map, map.default_unit());
/// let over = overestimates(&planner, method, &[Cell::new(2, 0)], &Default::default())?;
/// assert_eq!(over.get(Cell::new(0, 0)), Some(200.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn overestimates(
    planner: &Planner,
    method: Method,
    goals: &[Cell],
    control: &Control,
) -> Result<Raster, SearchError> {
    let weight = if method.algorithm.uses_weight() { method.check()?.weight } else { 1.0 };
    planner.prepare_for(Method { algorithm: Algorithm::Astar, ..method }, control)?;
    let truth = Field::new(planner.grid(), goals, Flow::Towards, control)?;
    let estimate = Estimate::new(planner, method.heuristic, goals);
    let mut percentages = Raster::empty(planner.grid().size());
    percentages.lower(control, |cell| match truth.cost(cell) {
        f64::INFINITY => f64::INFINITY,
        cost => percent(weight * estimate.at(planner, cell) - cost, cost).min(f32::MAX.into()),
    })?;
    Ok(percentages)
}

fn percent(extra: f64, whole: f64) -> f64 {
    if extra > whole * FIELD_ROUNDING { 100.0 * extra / whole } else { 0.0 }
}
