//! The map as `S E . #`, with the path as `*`.

use std::io::Write;

use super::{PathSet, SolvedRoute};
use crate::{
    format::export::{Export, conventions::ROW_ORDER, maps::push_text_row, syntax::quoted},
    grid::Cell,
    search::Status,
};

pub fn text(set: PathSet<'_>) -> Export<'_> {
    Export::new(move |out| {
        for (index, route) in set.routes.iter().enumerate() {
            if set.is_list() {
                writeln!(out, "{}route {}", if index == 0 { "" } else { "\n" }, quoted(&route.name))?;
            }
            if route.answer.path.points.is_empty() {
                writeln!(out, "no path")?;
                continue;
            }
            let marks = marks(route);
            out.write_rows(set.map.size(), |y, line| {
                let from_row = &marks[marks.partition_point(|(cell, _)| cell.y < y)..];
                let in_row = from_row.iter().copied().take_while(|(cell, _)| cell.y == y);
                push_text_row(set.map, &route.unit, y, in_row, line);
            })?;
        }
        Ok(())
    })
    .saying(ROW_ORDER)
    .saying("S is the start, E the goal and * the path; # is blocked.")
}

/// Sorted by row; within a row, a later mark hides an earlier one.
fn marks(route: &SolvedRoute) -> Vec<(Cell, u8)> {
    let cells: Vec<_> = route.answer.path.cells().collect();
    let goals = match route.answer.status {
        Status::Found => cells.last().map(std::slice::from_ref).unwrap_or_default(),
        _ => &route.query.goals,
    };
    let mut marks: Vec<_> = (cells.windows(2).flat_map(|pair| cells_after(pair[0], pair[1])))
        .map(|cell| (cell, b'*'))
        .chain(goals.iter().map(|&goal| (goal, b'E')))
        .chain(cells.first().map(|&start| (start, b'S')))
        .collect();
    marks.sort_by_key(|(cell, _)| cell.y);
    marks
}

/// One cell for each column or row that a segment crosses after `from`. Only a smoothed path has more than one.
fn cells_after(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    (1..=steps).map(move |step| {
        let along = |from: u32, to: u32| (from * (steps - step) + to * step + steps / 2) / steps;
        Cell::new(along(from.x, to.x), along(from.y, to.y))
    })
}
