//! "Why not through here?": the best path through a chosen cell.

use super::Excess;
use crate::{
    grid::Cell,
    plan::{Planner, Query, joined},
    search::{Control, Method, Path, SearchError},
};

/// The cheapest path that passes a chosen cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Detour {
    /// From the start to a goal, by way of the waypoints and the cell.
    pub path: Path,
    /// What passing the cell adds to the cheapest path.
    pub excess: Excess,
}

/// The cheapest path between a query's stops that also passes `cell`, on whichever leg that costs least, or
/// `None` if there is none. The query's method and refinements play no part.
///
/// ```
/// use wayfield::{Cell, Map, Query, Size, analysis::best_through, plan::Planner, search::Control};
/// let map = Map::from_costs(Size::new(3, 2)?, &[1, 9, 1, 1, 1, 1])?;
/// let (planner, query) = (Planner::new(&map, map.default_unit()), Query::new((0, 0), (2, 0)));
/// let detour = best_through(&planner, &query, Cell::new(1, 0), &Control::default())?.expect("it is open");
/// assert_eq!((detour.path.cost(), detour.excess.cost), (Some(10.0), 6.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn best_through(
    planner: &Planner,
    query: &Query,
    cell: Cell,
    control: &Control,
) -> Result<Option<Detour>, SearchError> {
    query.check(planner.grid().size())?;
    if !planner.regions().connects(query.start, planner.grid().size().check(cell)?) {
        return Ok(None);
    }
    let find = |start, ends: &[Cell]| {
        planner.find(start, ends, Method::default(), control, &mut ()).map(|answer| answer.path)
    };
    let mut legs = Vec::new();
    let (mut best, mut least_extra, mut swap) = (0.0, f64::INFINITY, None);
    for (start, ends) in query.legs() {
        let direct = find(start, ends)?;
        let Some(cost) = direct.cost() else { return Ok(None) };
        let halves = [find(start, &[cell])?, find(cell, ends)?];
        let extra = halves.iter().filter_map(Path::cost).sum::<f64>() - cost;
        if extra < least_extra {
            (least_extra, swap) = (extra, Some((legs.len(), halves)));
        }
        best += cost;
        legs.push(direct);
    }
    Ok(swap.and_then(|(index, halves)| {
        legs.splice(index..=index, halves);
        let path = Path::priced(planner.grid(), joined(query.start, legs.iter().map(Path::cells)));
        Some(Detour { excess: Excess::of(path.cost()?, best), path })
    }))
}
