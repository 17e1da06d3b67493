//! The places that a route is pinned to.

use std::fmt;

use crate::{grid::Cell, map::Route};

/// A route's start, or one of its waypoints or goals, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stop {
    Start,
    Waypoint(usize),
    Goal(usize),
}

impl Stop {
    /// A route's stops in order, with their cells.
    pub fn all(route: &Route) -> impl Iterator<Item = (Self, Cell)> {
        let (waypoints, goals) = (0..route.waypoints.len(), 0..route.goals.len());
        [Self::Start]
            .into_iter()
            .chain(waypoints.map(Self::Waypoint))
            .chain(goals.map(Self::Goal))
            .zip(route.stops())
    }

    /// What kind of stop it is, in the middle of a sentence.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Waypoint(_) => "waypoint",
            Self::Goal(_) => "goal",
        }
    }

    /// A route keeps its start and one goal.
    pub const fn is_removable(self, route: &Route) -> bool {
        match self {
            Self::Start => false,
            Self::Waypoint(index) => index < route.waypoints.len(),
            Self::Goal(index) => index < route.goals.len() && route.goals.len() > 1,
        }
    }

    pub(super) fn move_to(self, route: &mut Route, cell: Cell) {
        let place = match self {
            Self::Start => Some(&mut route.start),
            Self::Waypoint(index) => route.waypoints.get_mut(index),
            Self::Goal(index) => route.goals.get_mut(index),
        };
        if let Some(place) = place {
            *place = cell;
        }
    }

    pub(super) fn remove(self, route: &mut Route) {
        match self {
            Self::Waypoint(index) if self.is_removable(route) => _ = route.waypoints.remove(index),
            Self::Goal(index) if self.is_removable(route) => _ = route.goals.remove(index),
            _ => {}
        }
    }

    /// Adds a waypoint to the leg that it lengthens least.
    pub(super) fn add_waypoint(route: &mut Route, cell: Cell) -> Self {
        let stops: Vec<_> = route.stops().take(route.waypoints.len() + 2).collect();
        let detours = stops
            .windows(2)
            .map(|leg| leg[0].distance(cell) + cell.distance(leg[1]) - leg[0].distance(leg[1]));
        let leg = detours.enumerate().min_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(0, |(leg, _)| leg);
        route.waypoints.insert(leg, cell);
        Self::Waypoint(leg)
    }

    pub(super) fn add_goal(route: &mut Route, cell: Cell) -> Self {
        route.goals.push(cell);
        Self::Goal(route.goals.len() - 1)
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("Start"),
            Self::Waypoint(index) => write!(f, "Waypoint {}", index + 1),
            Self::Goal(0) => f.write_str("Goal"),
            Self::Goal(index) => write!(f, "Goal {}", index + 1),
        }
    }
}
