//! A question about a map.

use crate::{
    grid::{Cell, Size},
    map::Route,
    search::{Method, SearchError},
};

/// Where to go, how to search, and how to finish the path.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    /// Where the path begins.
    pub start: Cell,
    /// Cells to pass through, in order.
    pub waypoints: Vec<Cell>,
    /// The path ends at the cheapest of these to reach.
    pub goals: Vec<Cell>,
    /// The algorithm and heuristic.
    pub method: Method,
    /// What to do beyond the search.
    pub finish: Finish,
}

/// Refinements of a search's path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Finish {
    /// Where a waypoint or every goal is out of reach, go to the reachable cell closest to it.
    pub nearest: bool,
    /// Among the cheapest paths, take one with the fewest turns, whatever the method.
    pub fewest_turns: bool,
    /// Cut the path into straight segments at any angle, each priced by its length in every cell.
    pub smooth: bool,
}

impl Query {
    /// The cheapest path from one cell to another.
    pub fn new(start: impl Into<Cell>, goal: impl Into<Cell>) -> Self {
        Self::from(&Route::new("", start.into(), goal.into()))
    }

    /// Each stretch from one stop to the next: where it begins, and the cells that it may end on.
    pub(crate) fn legs(&self) -> impl Iterator<Item = (Cell, &[Cell])> {
        let starts = std::iter::once(self.start).chain(self.waypoints.iter().copied());
        starts.zip(self.waypoints.chunks(1).chain([&self.goals[..]]))
    }

    /// Fails unless there is a goal, and every stop lies on a map of this size.
    pub(crate) fn check(&self, size: Size) -> Result<(), SearchError> {
        for &stop in std::iter::once(&self.start).chain(&self.waypoints).chain(&self.goals) {
            size.check(stop)?;
        }
        if self.goals.is_empty() { Err(SearchError::NoGoal) } else { Ok(()) }
    }
}

impl From<&Route> for Query {
    fn from(route: &Route) -> Self {
        Self {
            start: route.start,
            waypoints: route.waypoints.clone(),
            goals: route.goals.clone(),
            method: Method::default(),
            finish: Finish::default(),
        }
    }
}
