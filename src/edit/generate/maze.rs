//! Mazes with walls one cell thick.

use fastrand::Rng;

use super::{
    Recipe,
    canvas::{FLOOR, ROCK, add_crossing, paint_by, underground},
    lattice::Lattice,
};
use crate::{
    edit::EditError,
    grid::{Cell, Direction, Size},
    map::Map,
    search::Control,
};

/// What one column or row of the map holds.
#[derive(Clone, Copy)]
enum Band {
    /// The passage of this column or row of nodes.
    Passage(u32),
    /// The wall before it.
    Wall(u32),
}

pub fn generate(recipe: Recipe, rng: &mut Rng, control: &Control) -> Result<Map, EditError> {
    let nodes = |side: u32| ((side - 1) / (recipe.passage + 1)).max(1);
    let (width, height) = (recipe.size.width(), recipe.size.height());
    let lattice =
        Lattice::carve(Size::new(nodes(width).into(), nodes(height).into())?, recipe.amount, rng, control)?;
    let (columns, rows) = (bands(width, nodes(width)), bands(height, nodes(height)));

    let mut map = underground(recipe.size)?;
    paint_by(&mut map, control, |cell| {
        let open = match (columns[cell.x as usize], rows[cell.y as usize]) {
            (Band::Passage(_), Band::Passage(_)) => true,
            (Band::Wall(x), Band::Passage(y)) => lattice.is_linked(Cell::new(x, y), Direction::Left),
            (Band::Passage(x), Band::Wall(y)) => lattice.is_linked(Cell::new(x, y), Direction::Up),
            (Band::Wall(_), Band::Wall(_)) => false,
        };
        if open { FLOOR } else { ROCK }
    })?;
    add_crossing(&mut map)?;
    Ok(map)
}

/// Shares a side out among the nodes. Cells left over widen some passages, so the maze reaches both edges.
fn bands(side: u32, nodes: u32) -> Vec<Band> {
    let mut bands = Vec::with_capacity(side as usize);
    for node in 0..=nodes {
        bands.push(Band::Wall(node));
        bands.resize(((node + 1) * (side - 1) / nodes).min(side) as usize, Band::Passage(node));
    }
    bands.resize(side as usize, Band::Wall(nodes));
    bands
}
