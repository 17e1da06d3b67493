//! Why a search gave no answer.

use super::{Cancelled, floyd};
use crate::grid::OutsideMap;

/// A search that could not run or did not finish. Finding that there is no path is an answer, not an error.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum SearchError {
    /// A start, goal or source that the map does not have.
    #[error(transparent)]
    Outside(#[from] OutsideMap),
    /// An empty list of goals.
    #[error("the search needs at least one goal")]
    NoGoal,
    /// A factor on the heuristic that is negative or not finite.
    #[error("{0} is not a weight for the heuristic: use a number from 0 up, where 1 keeps A* exact")]
    BadWeight(f64),
    /// A limit on a field's cost that is negative or not a number.
    #[error("{0} is not a maximum cost: use a number from 0 up")]
    BadMaxCost(f64),
    /// Floyd–Warshall on a map with this many open cells.
    #[error(
        "floyd compares every pair of cells, so it takes at most {limit} open cells, and this map has {0}: \
         use another algorithm",
        limit = floyd::MAX_CELLS
    )]
    TooLargeForFloyd(usize),
    /// [`Searcher::advance`](super::Searcher::advance) with no search under way.
    #[error("no search is under way: start one first")]
    NotStarted,
    /// Stopped through its [`Control`](super::Control).
    #[error("the search was cancelled")]
    Cancelled,
}

impl From<Cancelled> for SearchError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
