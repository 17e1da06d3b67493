//! A path and its price.

use crate::grid::{Cell, Direction, Grid};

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
    /// Prices a walk from neighbour to neighbour by the grid's rules, without asking whether it is legal.
    pub(crate) fn priced(grid: &Grid, cells: impl IntoIterator<Item = Cell>) -> Self {
        let (rules, mut total, mut previous) = (grid.rules(), 0.0, None::<(Cell, f64)>);
        let point = |cell: Cell| {
            let entered = grid.cost(cell);
            if let Some((from, left)) = previous.replace((cell, entered)) {
                let is_diagonal = from.x != cell.x && from.y != cell.y;
                let like = if is_diagonal { Direction::DownRight } else { Direction::Down };
                total += rules.step_cost(left, entered, like);
            }
            Point { cell, cost: total }
        };
        Self { points: cells.into_iter().map(point).collect() }
    }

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
