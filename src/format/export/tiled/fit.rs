//! Lays a map on the one that it was imported from, and finds what has changed.

use crate::{
    grid::Cell,
    map::{Map, WorldFrame},
};

/// The frame that places the map's cells among the source's pixels. The map's own frame follows a crop or a
/// turn, but may also have been edited to suit a game, so the closer fit decides.
pub fn best_frame<'a>(map: &'a Map, source: &'a Map) -> Option<&'a WorldFrame> {
    let theirs = source.frame()?;
    let [width, height] = theirs.cell_size;
    let has_their_tiles = |own: &&WorldFrame| {
        own.unit == theirs.unit && [[width, height], [height, width]].contains(&own.cell_size)
    };
    let same_size = (map.size() == source.size()).then_some(theirs);
    match (same_size, map.frame().filter(has_their_tiles)) {
        (Some(theirs), Some(own)) if theirs != own => {
            [theirs, own].into_iter().min_by_key(|frame| changes(map, frame, source).count())
        }
        (theirs, own) => theirs.or(own),
    }
}

/// Those [`changes`] that were made here rather than in the source, or all of them if the map cannot tell.
pub fn painting(map: &Map, frame: &WorldFrame, source: &Map) -> impl Iterator<Item = (Cell, Option<Cell>)> {
    changes(map, frame, source)
        .filter(|&(cell, _)| map.imported_cells().is_none_or(|cells| cells.is_painted(map, cell)))
}

/// Row by row, the cells whose terrain differs from the source's in both name and cost, or whose weight
/// differs. Each comes with the source's cell under it, if there is one.
fn changes(map: &Map, frame: &WorldFrame, source: &Map) -> impl Iterator<Item = (Cell, Option<Cell>)> {
    let under = cell_under(map, frame, source);
    let is_same = |cell: Cell, there: Cell| {
        let own = map.palette().get(map.terrain().get(cell)?)?;
        let other = source.palette().get(source.terrain().get(there)?)?;
        let alike = own.cost == other.cost || own.name == other.name;
        Some(alike && map.weights().get(cell) == source.weights().get(there))
    };
    let pairs = map.size().rect().cells().map(move |cell| (cell, under(cell)));
    pairs.filter(move |&(cell, there)| there.and_then(|there| is_same(cell, there)) != Some(true))
}

/// Finds the source's cell that lies under one of the map's.
pub fn cell_under(map: &Map, frame: &WorldFrame, source: &Map) -> impl Fn(Cell) -> Option<Cell> {
    // Three cells fix where all the others lie.
    let theirs = source.frame().unwrap_or(frame);
    let [first, right, below] = [(0, 0), (1, 0), (0, 1)]
        .map(|cell| theirs.to_map(frame.centre(cell.into(), map.size()), source.size()));
    let along = move |axis: usize, Cell { x, y }| {
        let place = first[axis]
            + (right[axis] - first[axis]) * f64::from(x)
            + (below[axis] - first[axis]) * f64::from(y);
        (place >= 0.0).then_some(place as u32)
    };
    move |cell| source.size().check(Cell::new(along(0, cell)?, along(1, cell)?)).ok()
}
