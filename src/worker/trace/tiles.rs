//! How each cell looks at each step of a search. Only the squares that the search touched take memory, and
//! moving between two steps costs only the changes between them.

use std::ops::Range;

use crate::{
    grid::{Cell, Rect},
    search::Side,
};

const SIDE: u32 = 64;
const AREA: usize = (SIDE * SIDE) as usize;

/// What a search has done with a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shade {
    #[default]
    Unseen,
    Frontier,
    Visited,
    FrontierFromGoal,
    VisitedFromGoal,
}

impl Shade {
    pub(super) const fn frontier(side: Side) -> Self {
        match side {
            Side::Forward => Self::Frontier,
            Side::Backward => Self::FrontierFromGoal,
        }
    }

    pub(super) const fn visited(side: Side) -> Self {
        match side {
            Side::Forward => Self::Visited,
            Side::Backward => Self::VisitedFromGoal,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Change {
    step: u32,
    offset: u16,
    before: Shade,
    after: Shade,
}

#[derive(Debug)]
struct Cells {
    /// Each cell's newest opening, counted from 1.
    newest: [u32; AREA],
    /// After all the changes.
    last: [Shade; AREA],
    /// After the changes that are applied.
    shown: [Shade; AREA],
}

#[derive(Debug)]
struct Tile {
    square: Rect,
    cells: Box<Cells>,
    changes: Vec<Change>,
    applied: usize,
    /// The steps at which it looks as it is shown.
    holds_for: Range<u32>,
    /// The revision at which it last changed its look.
    redrawn_at: u64,
}

impl Tile {
    fn around(cell: Cell) -> Self {
        let (left, top, unseen) = (cell.x / SIDE * SIDE, cell.y / SIDE * SIDE, [Shade::Unseen; AREA]);
        Self {
            square: Rect { left, top, right: left + SIDE, bottom: top + SIDE },
            cells: Box::new(Cells { newest: [0; AREA], last: unseen, shown: unseen }),
            changes: Vec::new(),
            applied: 0,
            holds_for: 0..u32::MAX,
            redrawn_at: 0,
        }
    }

    fn seek(&mut self, step: u32) {
        let (applied, pending) =
            self.changes.split_at(self.changes.partition_point(|change| change.step <= step));
        for change in applied.iter().skip(self.applied) {
            self.cells.shown[usize::from(change.offset) % AREA] = change.after;
        }
        for change in pending[..self.applied.saturating_sub(applied.len())].iter().rev() {
            self.cells.shown[usize::from(change.offset) % AREA] = change.before;
        }
        let step_of = |change: &Change| change.step;
        self.holds_for = applied.last().map_or(0, step_of)..pending.first().map_or(u32::MAX, step_of);
        self.applied = applied.len();
    }
}

#[derive(Debug, Default)]
pub(super) struct Tiles {
    tiles: Vec<Tile>,
    /// Where each square's tile is, row by row. A row is only as long as it needs to be.
    rows: Vec<Vec<Option<u32>>>,
    /// Counts calls of `seek` and `clear`.
    revision: u64,
    cleared_at: u64,
    changes: usize,
}

impl Tiles {
    pub const fn bytes(&self) -> usize {
        self.tiles.len() * (size_of::<Tile>() + size_of::<Cells>()) + self.changes * size_of::<Change>()
    }

    pub fn clear(&mut self) {
        let revision = self.revision + 1;
        *self = Self { revision, cleared_at: revision, ..Self::default() };
    }

    /// The index of the cell's newest opening.
    pub fn newest(&self, cell: Cell) -> Option<u32> {
        self.tile(cell)?.cells.newest[offset(cell)].checked_sub(1)
    }

    pub fn set_newest(&mut self, cell: Cell, opening: u32) {
        self.tile_mut(cell).cells.newest[offset(cell)] = opening + 1;
    }

    /// Gives a cell a shade from `step` on. Steps must not go down from one call to the next.
    pub fn shade_from(&mut self, step: u32, cell: Cell, after: Shade) {
        let (tile, offset) = (self.tile_mut(cell), offset(cell));
        let before = std::mem::replace(&mut tile.cells.last[offset], after);
        if before != after {
            tile.changes.push(Change { step, offset: offset as u16, before, after });
            tile.holds_for.end = tile.holds_for.end.min(step);
            self.changes += 1;
        }
    }

    pub fn seek(&mut self, step: u32) {
        self.revision += 1;
        for tile in self.tiles.iter_mut().filter(|tile| !tile.holds_for.contains(&step)) {
            tile.seek(step);
            tile.redrawn_at = self.revision;
        }
    }

    /// The shades from `start` to the end of its tile's row, at the step last sought.
    pub fn shown_from(&self, start: Cell) -> &[Shade] {
        let len = (SIDE - start.x % SIDE) as usize;
        let unseen = &[Shade::Unseen; SIDE as usize][..len];
        self.tile(start).map_or(unseen, |tile| &tile.cells.shown[offset(start)..][..len])
    }

    pub const fn revision(&self) -> u64 {
        self.revision
    }

    /// The squares whose shades may differ from those of an earlier revision; `None` if all may.
    pub fn redrawn_since(&self, revision: u64) -> Option<impl Iterator<Item = Rect>> {
        let redrawn = self.tiles.iter().filter(move |tile| tile.redrawn_at > revision);
        (self.cleared_at..=self.revision).contains(&revision).then(|| redrawn.map(|tile| tile.square))
    }

    fn tile(&self, cell: Cell) -> Option<&Tile> {
        let index = (*self.rows.get((cell.y / SIDE) as usize)?.get((cell.x / SIDE) as usize)?)?;
        self.tiles.get(index as usize)
    }

    fn tile_mut(&mut self, cell: Cell) -> &mut Tile {
        let index =
            *grown_to(grown_to(&mut self.rows, cell.y / SIDE), cell.x / SIDE).get_or_insert_with(|| {
                self.tiles.push(Tile::around(cell));
                self.tiles.len() as u32 - 1
            });
        &mut self.tiles[index as usize]
    }
}

fn grown_to<T: Default>(list: &mut Vec<T>, index: u32) -> &mut T {
    if list.len() <= index as usize {
        list.resize_with(index as usize + 1, T::default);
    }
    &mut list[index as usize]
}

const fn offset(cell: Cell) -> usize {
    (cell.y % SIDE * SIDE + cell.x % SIDE) as usize
}
