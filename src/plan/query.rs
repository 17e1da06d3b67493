//! A question about a map.

use crate::{grid::Cell, map::Route, search::Method};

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
    /// With no path, go to the reachable cell closest to a goal.
    pub nearest: bool,
    /// Among the cheapest paths, take one with the fewest turns.
    pub fewest_turns: bool,
    /// Cut the path into straight segments at any angle.
    pub smooth: bool,
}

impl Query {
    /// The cheapest path from one cell to another.
    pub fn new(start: impl Into<Cell>, goal: impl Into<Cell>) -> Self {
        Self::from(&Route::new("", start.into(), goal.into()))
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
