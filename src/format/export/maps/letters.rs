//! Maps as letters, which say only what is open and what is blocked.

use std::io::Write;

use super::losses::changed_costs;
use crate::{
    format::export::{Export, conventions::ROW_ORDER},
    grid::Cell,
    map::{Map, Route, TerrainId, Unit},
};

/// `rows cols`, then `S E . #` with a space between cells.
pub fn text<'a>(map: &'a Map, unit: &'a Unit) -> Export<'a> {
    let ends = marked_route(map, unit).map(|route| [(route.start, b'S'), (route.goals[0], b'E')]);
    Export::new(move |out| {
        writeln!(out, "{} {}", map.size().height(), map.size().width())?;
        out.write_rows(map.size(), |y, line| {
            let marks = ends.iter().flatten().filter(|(cell, _)| cell.y == y).copied();
            push_text_row(map, unit, y, marks, line);
        })
    })
    .saying(ROW_ORDER)
    .saying("A dot is open and # is blocked; S and E are the first route's ends.")
    .losing(changed_costs(map, unit, |_| 1.0))
}

/// The first route, if `S` and `E` can mark its ends without hiding each other or a wall.
pub fn marked_route<'a>(map: &'a Map, unit: &Unit) -> Option<&'a Route> {
    let is_open = |cell| map.cost(cell, unit).is_finite();
    let route = map.routes().first()?;
    let goal = *route.goals.first()?;
    (route.start != goal && is_open(route.start) && is_open(goal)).then_some(route)
}

/// Fills an empty line with a row of `.` and `#`, and lays that row's `marks` over them in turn.
pub fn push_text_row(
    map: &Map,
    unit: &Unit,
    y: u32,
    marks: impl Iterator<Item = (Cell, u8)>,
    line: &mut Vec<u8>,
) {
    let letter = |terrain| if unit.terrain_cost(terrain).is_finite() { b'.' } else { b'#' };
    line.extend(terrain_row(map, y).into_iter().flat_map(|terrain| [letter(terrain), b' ']));
    for (cell, mark) in marks {
        if let Some(letter) = line.get_mut(cell.x as usize * 2) {
            *letter = mark;
        }
    }
    line.pop();
    line.push(b'\n');
}

pub fn moving_ai<'a>(map: &'a Map, unit: &'a Unit) -> Export<'a> {
    let mut letters = [b'@'; 256];
    for ((id, _), &symbol) in map.palette().iter().zip(map.palette().symbols()) {
        let fitting = if unit.terrain_cost(id).is_finite() { ".GS" } else { "@OTW" };
        letters[id.index()] = if fitting.contains(symbol) { symbol as u8 } else { fitting.as_bytes()[0] };
    }
    Export::new(move |out| {
        writeln!(out, "type octile\nheight {}\nwidth {}\nmap", map.size().height(), map.size().width())?;
        out.write_rows(map.size(), |y, line| {
            line.extend(terrain_row(map, y).into_iter().map(|terrain| letters[terrain.index()]));
            line.push(b'\n');
        })
    })
    .saying(ROW_ORDER)
    .saying("A dot, G and S are open; @, O, T and W are blocked.")
    .losing(changed_costs(map, unit, |_| 1.0))
}

pub fn terrain_row(map: &Map, y: u32) -> Vec<TerrainId> {
    let mut row = vec![TerrainId::default(); map.size().width() as usize];
    map.terrain().read_row(Cell::new(0, y), &mut row);
    row
}
