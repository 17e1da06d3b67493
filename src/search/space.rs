//! A grid with whatever is known about it in advance.

use super::{Landmarks, Regions};
use crate::grid::Grid;

/// What a search reads: a grid, and any preparation that holds for it. Made from a `&Grid` or a `&Planner`.
#[derive(Clone, Copy, Debug)]
pub struct Space<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) regions: Option<&'a Regions>,
    pub(crate) landmarks: Option<&'a Landmarks>,
    /// Whether `auto` may use the preparation, which can change its choice among equally cheap paths.
    pub(crate) prepared: bool,
}

impl<'a> From<&'a Grid> for Space<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self { grid, regions: None, landmarks: None, prepared: false }
    }
}
