//! Straight lines between the centres of cells, and what they cost.

use std::cmp::Ordering;

use crate::{
    grid::{Cell, Corners, Grid, Moves},
    search::{Path, Point},
};

/// The cells that the line from one centre to another runs through, each with the line's length inside it.
/// Where it passes exactly through a corner, the next cell is a diagonal neighbour.
pub(crate) fn cells_along(from: Cell, to: Cell) -> impl Iterator<Item = (Cell, f64)> {
    // Progress is counted in whole ticks, chosen so that every border is crossed on one. Corners are then
    // found exactly, which no floating-point walk can promise.
    let (columns, rows) = (u64::from(from.x.abs_diff(to.x)), u64::from(from.y.abs_diff(to.y)));
    let (half_column, half_row) = (rows.max(1), columns.max(1));
    let end = 2 * half_column * half_row;
    let tick_length = from.distance(to) / end as f64;
    let mut column_border = if columns == 0 { end } else { half_column };
    let mut row_border = if rows == 0 { end } else { half_row };
    let (mut cell, mut now) = (from, 0);
    std::iter::from_fn(move || {
        let leaves = column_border.min(row_border).min(end);
        let piece = (now < end).then(|| (cell, (leaves - now) as f64 * tick_length))?;
        now = leaves;
        if column_border == now {
            (cell.x, column_border) = (one_towards(cell.x, to.x), now + 2 * half_column);
        }
        if row_border == now {
            (cell.y, row_border) = (one_towards(cell.y, to.y), now + 2 * half_row);
        }
        Some(piece)
    })
}

fn one_towards(from: u32, to: u32) -> u32 {
    match from.cmp(&to) {
        Ordering::Less => from + 1,
        Ordering::Equal => from,
        Ordering::Greater => from - 1,
    }
}

/// The line's length in each cell times that cell's cost; infinite if it enters a blocked cell or passes a
/// forbidden corner.
pub(super) fn price(grid: &Grid, from: Cell, to: Cell) -> f64 {
    let rules = grid.rules();
    // A unit with no diagonal step never cuts a corner, whatever that rule is left at.
    let corners = if rules.moves == Moves::Four { Corners::Never } else { rules.corners };
    let (mut last, mut total) = (from, 0.0);
    for (cell, length) in cells_along(from, to) {
        let side_is_open = |x, y| grid.is_open(Cell::new(x, y));
        let is_diagonal = cell.x != last.x && cell.y != last.y;
        let squeezes =
            is_diagonal && !corners.allows(side_is_open(last.x, cell.y), side_is_open(cell.x, last.y));
        let cost = grid.cost(cell);
        if squeezes || cost.is_infinite() {
            return f64::INFINITY;
        }
        (last, total) = (cell, total + cost * length);
    }
    total
}

/// The path along the lines between some corners.
pub(super) fn priced(grid: &Grid, corners: impl Iterator<Item = Cell>) -> Path {
    let points = corners.scan(None, |last: &mut Option<Point>, cell| {
        let cost = last.map_or(0.0, |last| last.cost + price(grid, last.cell, cell));
        Some(*last.insert(Point { cell, cost }))
    });
    Path { points: points.collect() }
}
