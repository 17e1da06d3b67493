//! What the editor asks the route worker, and what comes back.

use std::{sync::Arc, time::Duration};

use crate::{
    map::{Map, Unit},
    plan::Query,
    search::{Algorithm, Answer, SearchError, Status},
};

/// Names a route while it is renamed, moved and reordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RouteId(pub u64);

/// One route to be searched.
#[derive(Clone, Debug)]
pub struct Question {
    pub route: RouteId,
    /// Grows whenever the cells, the unit or the query change. Only a reply with this stamp is current.
    pub stamp: u64,
    pub unit: Unit,
    pub query: Query,
}

/// All that the editor wants to know about one state of a map. It replaces every earlier order.
#[derive(Clone, Debug)]
pub struct Order {
    pub map: Map,
    /// The selected route's comes first.
    pub questions: Vec<Question>,
    /// Whether a stroke or a drag is under way, so that another order is likely to follow at once.
    pub mid_edit: bool,
}

/// The answer to a [`Question`].
#[derive(Clone, Debug)]
pub struct Reply {
    pub route: RouteId,
    pub stamp: u64,
    pub outcome: Result<Solution, SearchError>,
}

/// A route's path, and how it compares with the best.
#[derive(Clone, Debug)]
pub struct Solution {
    pub answer: Arc<Answer>,
    /// The length of its path in cells, which is too slow to measure in every frame.
    pub length: f64,
    /// The cheapest path from cell to cell, where the answer is not known to be one.
    pub cheapest: Option<Arc<Answer>>,
    /// What the plain search took. `None` marks a live answer: its cost is exact, but the plain search that
    /// follows may choose another of the equally cheap paths.
    pub effort: Option<Effort>,
}

/// The work that a search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The one that ran, which `Auto` chose if it was asked to.
    pub algorithm: Algorithm,
    pub expanded: u64,
    pub time: Duration,
}

impl Effort {
    pub(super) const fn of(answer: &Answer, time: Duration) -> Self {
        Self { algorithm: answer.algorithm, expanded: answer.expanded, time }
    }
}

impl Solution {
    pub(super) fn new(answer: Answer, cheapest: Option<Answer>, effort: Option<Effort>) -> Self {
        Self {
            length: answer.path.length(),
            answer: Arc::new(answer),
            cheapest: cheapest.map(Arc::new),
            effort,
        }
    }

    /// The cost of the path, if it reaches a goal.
    pub fn cost(&self) -> Option<f64> {
        cost_to_goal(&self.answer)
    }

    /// The cost of the cheapest path to a goal, which is what expectations are about.
    pub fn best_cost(&self) -> Option<f64> {
        cost_to_goal(self.cheapest.as_ref().unwrap_or(&self.answer))
    }
}

fn cost_to_goal(answer: &Answer) -> Option<f64> {
    answer.path.cost().filter(|_| answer.status == Status::Found)
}
