//! Rooms: one in each plot of a lattice, with corridors along its links.

use std::ops::Range;

use fastrand::Rng;

use super::{
    Recipe,
    canvas::{DOOR, FLOOR, POOL, ROCK, RUBBLE, add_crossing, underground},
    lattice::Lattice,
};
use crate::{
    edit::EditError,
    grid::{Cell, Direction, Rect, Size},
    map::{Map, TerrainId},
    search::Control,
};

/// The least side of a room's plot, in blocks.
const PLOT: u32 = 15;
/// The rock kept between a room and the edge of its plot, for corridors to run in.
const MARGIN: u32 = 2;

/// Paints a map in square blocks as wide as a corridor.
struct Mason {
    map: Map,
    block: u32,
}

impl Mason {
    fn lay(&mut self, blocks: Rect, terrain: TerrainId) {
        let [left, top, right, bottom] =
            [blocks.left, blocks.top, blocks.right, blocks.bottom].map(|side| side * self.block);
        self.map.terrain_mut().fill(Rect { left, top, right, bottom }, terrain);
    }

    /// Clears a room, and may give it pillars, a pool or a heap of rubble. Its rim always stays walkable.
    fn furnish(&mut self, room: Rect, rng: &mut Rng) {
        self.lay(room, FLOOR);
        let inner = Rect {
            left: room.left + 2,
            top: room.top + 2,
            right: room.right.saturating_sub(2),
            bottom: room.bottom.saturating_sub(2),
        };
        match rng.u8(..6) {
            _ if inner.is_empty() => {}
            0 => self.lay(inner, POOL),
            1 => self.lay(inner, RUBBLE),
            2 | 3 => {
                for (x, y) in [inner.left, inner.right - 1]
                    .into_iter()
                    .flat_map(|x| [(x, inner.top), (x, inner.bottom - 1)])
                {
                    self.lay(Rect::spanning(Cell::new(x, y), Cell::new(x, y)), ROCK);
                }
            }
            _ => {}
        }
    }

    /// Digs from a door in one room to a door in the next, jogging sideways at `border`, between their plots.
    fn join(&mut self, from: Rect, to: Rect, way: Direction, border: u32, rng: &mut Rng) {
        let stops = if way == Direction::Right {
            let (a, b) = (rng.u32(from.rows()), rng.u32(to.rows()));
            [(from.right, a), (border, a), (border, b), (to.left - 1, b)]
        } else {
            let (a, b) = (rng.u32(from.columns()), rng.u32(to.columns()));
            [(a, from.bottom), (a, border), (b, border), (b, to.top - 1)]
        }
        .map(Cell::from);
        for leg in stops.windows(2) {
            self.lay(Rect::spanning(leg[0], leg[1]), FLOOR);
        }
        for door in [stops[0], stops[3]] {
            self.lay(Rect::spanning(door, door), DOOR);
        }
    }
}

pub fn generate(recipe: Recipe, rng: &mut Rng, control: &Control) -> Result<Map, EditError> {
    let [across, down] = [recipe.size.width(), recipe.size.height()].map(|side| side / recipe.passage);
    let plots = Size::new((across / PLOT).max(1).into(), (down / PLOT).max(1).into())?;
    let (left_of, top_of) = (|x: u32| x * across / plots.width(), |y: u32| y * down / plots.height());
    let lattice = Lattice::carve(plots, recipe.amount, rng, control)?;
    let mut mason = Mason { map: underground(recipe.size)?, block: recipe.passage };

    let mut rooms: Vec<Rect> = Vec::with_capacity(plots.area());
    for plot in plots.rect().cells() {
        control.set_progress(rooms.len() as f32 / plots.area() as f32);
        control.check()?;
        let columns = room_side(left_of(plot.x)..left_of(plot.x + 1), rng);
        let rows = room_side(top_of(plot.y)..top_of(plot.y + 1), rng);
        let room = Rect { left: columns.start, top: rows.start, right: columns.end, bottom: rows.end };
        mason.furnish(room, rng);
        for (back, border) in [(Direction::Left, left_of(plot.x)), (Direction::Up, top_of(plot.y))] {
            if let Some(earlier) = plot.step(back).filter(|_| lattice.is_linked(plot, back)) {
                mason.join(rooms[plots.index(earlier)], room, back.opposite(), border, rng);
            }
        }
        rooms.push(room);
    }
    add_crossing(&mut mason.map)?;
    Ok(mason.map)
}

/// A random stretch of a plot's side, at least one block long.
fn room_side(plot: Range<u32>, rng: &mut Rng) -> Range<u32> {
    let margin = MARGIN.min(plot.len().saturating_sub(1) as u32 / 2);
    let room = (plot.len() as u32 - 2 * margin).max(1);
    let length = rng.u32((room * 2 / 5).max(1)..=room);
    let start = plot.start + margin + rng.u32(..=room - length);
    start..start + length
}
