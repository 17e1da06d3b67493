//! What a search reports.

use strum::{Display, IntoStaticStr};

use super::{Algorithm, Heuristic, Path};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    /// The path reaches a goal.
    Found,
    /// No goal can be reached, and the path ends as near to one as it can.
    Partial,
    /// No goal can be reached.
    NoPath,
    /// The unit cannot stand on the start.
    StartBlocked,
    /// The unit cannot stand on any goal.
    GoalBlocked,
}

/// A finished search.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// How it ended.
    pub status: Status,
    /// Empty unless the status is `Found` or `Partial`.
    pub path: Path,
    /// Whether the method guarantees that no path is cheaper.
    pub optimal: bool,
    /// The algorithm that ran; never `Auto`.
    pub algorithm: Algorithm,
    /// The heuristic that it used; never `Auto`.
    pub heuristic: Heuristic,
    /// How many times a cell was taken from the open list and its neighbours looked at.
    pub expanded: u64,
}
