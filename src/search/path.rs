//! A path and its price.

use crate::grid::Cell;

/// A cell on a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Where it is.
    pub cell: Cell,
    /// The cost from the start up to here.
    pub cost: f64,
}

/// Every cell from start to goal or, once smoothed, the corners. Empty when there is no path.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    /// The points in travelling order.
    pub points: Vec<Point>,
}

impl Path {
    /// The whole cost, or `None` when there is no path.
    pub fn cost(&self) -> Option<f64> {
        self.points.last().map(|point| point.cost)
    }

    /// The distance travelled, in cells.
    pub fn length(&self) -> f64 {
        self.points.windows(2).fold(0.0, |length, pair| length + pair[0].cell.distance(pair[1].cell))
    }

    /// The cells in travelling order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + '_ {
        self.points.iter().map(|point| point.cell)
    }
}
