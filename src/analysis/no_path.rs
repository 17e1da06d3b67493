//! Why a query has no path.

use std::fmt;

use super::{Openings, openings::openings};
use crate::{
    grid::{Cell, Footprint},
    plan::{Planner, Query},
    search::{Control, SearchError},
};

/// A stop's part in a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Where it begins.
    Start,
    /// The waypoint at this index.
    Waypoint(usize),
    /// Where it ends.
    Goal,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("the start"),
            Self::Waypoint(index) => write!(f, "waypoint {}", index + 1),
            Self::Goal => f.write_str("the goal"),
        }
    }
}

/// What keeps a unit from getting through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A stop lies on a blocked cell.
    Blocked(Stop, Cell),
    /// A stop's cell is open, but the unit is too wide to stand there.
    NoRoom(Stop, Cell),
    /// A unit of one cell would get through, but every way is too narrow for this one.
    TooNarrow,
    /// The stops lie in separate regions, however small the unit.
    Separate,
}

/// The first leg of a query that cannot be travelled. Displayed, it is a sentence without capital or full stop.
#[derive(Clone, Debug, PartialEq)]
pub struct NoPath {
    /// The stops at the leg's two ends.
    pub between: [Stop; 2],
    /// What is in the way.
    pub obstacle: Obstacle,
    /// The room that the unit needs.
    pub footprint: Footprint,
    /// The region, among [`Planner::regions`], where the leg begins; `None` if the unit cannot stand there.
    pub start_region: Option<u32>,
    /// The regions where it may end.
    pub end_regions: Vec<u32>,
    /// What would let the unit through; `None` if it needs room beyond the map's edge.
    pub openings: Option<Openings>,
}

impl fmt::Display for NoPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = self.between;
        let unit = format!("the unit ({})", self.footprint);
        match self.obstacle {
            Obstacle::Blocked(stop, cell) => write!(f, "{stop} at {cell} is on a blocked cell"),
            Obstacle::NoRoom(stop, cell) => write!(f, "{unit} is too wide to stand on {stop} at {cell}"),
            Obstacle::TooNarrow => write!(f, "{unit} is too wide for every way from {from} to {to}"),
            Obstacle::Separate => write!(f, "{from} and {to} are in separate regions"),
        }?;
        match self.openings.as_ref().map(|openings| &openings.cells[..]) {
            None => f.write_str("; it would reach past the edge of the map"),
            Some([only]) => write!(f, "; opening cell {only} would let it through"),
            Some(cells) => write!(f, "; opening {} cells would let it through", cells.len()),
        }
    }
}

/// Explains why a query has no path, or returns `None` if it has one.
///
/// ```
/// use wayfield::{Map, Query, Size, analysis::why_no_path, plan::Planner, search::Control};
/// let map = Map::from_costs(Size::new(3, 1)?, &[1, 0, 1])?;
/// let planner = Planner::new(&map, map.default_unit());
/// let why = why_no_path(&planner, &Query::new((0, 0), (2, 0)), &Control::default())?.expect("a wall");
/// assert!(why.to_string().starts_with("the start and the goal are in separate regions; opening cell 1,0"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn why_no_path(
    planner: &Planner,
    query: &Query,
    control: &Control,
) -> Result<Option<NoPath>, SearchError> {
    query.check(planner.grid().size())?;
    let mut legs = query.legs().enumerate();
    let Some((index, (start, ends))) = legs.find(|&(_, (start, ends))| !connects(planner, start, ends))
    else {
        return Ok(None);
    };
    let from = index.checked_sub(1).map_or(Stop::Start, Stop::Waypoint);
    let to = if index < query.waypoints.len() { Stop::Waypoint(index) } else { Stop::Goal };
    let obstacle = unfit(planner, from, &[start]).or_else(|| unfit(planner, to, ends)).unwrap_or_else(|| {
        if passes_as_one_cell(planner, start, ends) { Obstacle::TooNarrow } else { Obstacle::Separate }
    });
    let mut end_regions: Vec<_> = ends.iter().filter_map(|&end| planner.regions().label(end)).collect();
    end_regions.sort_unstable();
    end_regions.dedup();
    Ok(Some(NoPath {
        between: [from, to],
        obstacle,
        footprint: planner.unit().rules.footprint,
        start_region: planner.regions().label(start),
        end_regions,
        openings: openings(planner, start, ends, control)?,
    }))
}

fn connects(planner: &Planner, start: Cell, ends: &[Cell]) -> bool {
    ends.iter().any(|&end| planner.regions().connects(start, end))
}

/// Why the unit can stand on none of a stop's cells, if it cannot.
fn unfit(planner: &Planner, stop: Stop, cells: &[Cell]) -> Option<Obstacle> {
    if cells.iter().any(|&cell| planner.grid().is_open(cell)) {
        return None;
    }
    match cells.iter().find(|&&cell| planner.map().cost(cell, planner.unit()).is_finite()) {
        Some(&cell) => Some(Obstacle::NoRoom(stop, cell)),
        None => Some(Obstacle::Blocked(stop, *cells.first()?)),
    }
}

fn passes_as_one_cell(planner: &Planner, start: Cell, ends: &[Cell]) -> bool {
    let mut small = planner.unit().clone();
    let footprint = std::mem::take(&mut small.rules.footprint);
    !footprint.is_one_cell() && connects(&Planner::new(planner.map(), small), start, ends)
}
