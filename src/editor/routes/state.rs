//! What the editor keeps about routes, and what the rest of it may ask.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Inspector, MethodTable, Standing,
    board::{Board, Inputs, unit_of},
    placing::Hand,
};
use crate::{
    editor::Tab,
    map::{Route, Unit},
    plan::{Finish, Query},
    search::{Answer, Method},
    worker::{Activity, Planners, Question, RouteWorker},
};

/// The dialogs that are open.
#[derive(Default)]
pub struct RoutesState {
    pub editing_units: bool,
    pub table: Option<MethodTable>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RoutesSettings {
    /// Whether the canvas leaves out all routes but the selected one.
    pub selected_only: bool,
}

/// How one map's routes are searched, and what has been found.
#[derive(Default)]
pub struct TabRoutes {
    pub method: Method,
    pub finish: Finish,
    /// Present while the selected route's search is being watched.
    pub inspector: Option<Inspector>,
    pub(super) selected: usize,
    pub(super) board: Board,
    pub(super) hand: Hand,
    /// Only the active tab has one, since it holds a grid for each unit.
    pub(super) worker: Option<RouteWorker>,
    /// The route that the worker was last told to put first.
    pub(super) favoured: Option<usize>,
    pub(super) planners: Planners,
}

impl TabRoutes {
    /// What the route worker is doing, and the share of that which is done.
    pub fn activity(&self) -> (Activity, Option<f32>) {
        self.worker.as_ref().map(RouteWorker::activity).unwrap_or_default()
    }
}

impl Tab {
    /// The route that the panels describe, with its place among the map's routes.
    pub fn selected_route(&self) -> Option<(usize, &Route)> {
        let routes = self.map().routes();
        let index = self.routes.selected.min(routes.len().checked_sub(1)?);
        Some((index, &routes[index]))
    }

    pub const fn select_route(&mut self, index: usize) {
        self.routes.selected = index;
    }

    /// The prices and rules that a route of this map travels by.
    pub fn unit_of(&self, route: &Route) -> Unit {
        unit_of(route, self.map())
    }

    /// The selected route's prices and rules, or else the map's own.
    pub fn selected_unit(&self) -> Unit {
        self.selected_route().map_or_else(|| self.map().default_unit(), |(_, route)| self.unit_of(route))
    }

    /// A route as the side panel's choices have it searched.
    pub fn query(&self, route: &Route) -> Query {
        self.inputs().query(route)
    }

    /// All that is known of a route's path.
    pub fn standing(&self, index: usize) -> Standing<'_> {
        let route = self.map().routes().get(index);
        route.and_then(|route| self.routes.board.standing(index, route, self.inputs())).unwrap_or_default()
    }

    /// The plain search's answer for the map as it is now. Nothing else may be exported.
    pub fn settled_answer(&self, index: usize) -> Option<Arc<Answer>> {
        let standing = self.standing(index);
        standing.solution.filter(|_| standing.is_settled()).map(|solution| Arc::clone(&solution.answer))
    }

    /// The latest answer, and whether it is for the map as it is now.
    pub fn shown_answer(&self, index: usize) -> Option<(Arc<Answer>, bool)> {
        let standing = self.standing(index);
        standing.solution.map(|solution| (Arc::clone(&solution.answer), standing.current))
    }

    /// Grids of this map for background jobs to borrow.
    pub fn planners(&self) -> Planners {
        self.routes.planners.clone()
    }

    /// What the worker was last asked about the selected route.
    pub(super) fn selected_question(&self) -> Option<&Question> {
        self.routes.board.question(self.routes.favoured?)
    }

    pub(super) fn inputs(&self) -> Inputs {
        Inputs { version: self.document.version(), method: self.routes.method, finish: self.routes.finish }
    }
}
