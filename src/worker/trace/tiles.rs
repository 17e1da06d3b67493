//! How each cell looks at each step of a search. Only the squares that the search touched take memory, and
//! moving between two steps costs only the changes between them.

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
struct Tile {
    /// Each cell's newest opening, counted from 1.
    newest: [u32; AREA],
    /// After all the changes.
    last: [Shade; AREA],
    /// After the first `applied` changes.
    shown: [Shade; AREA],
    applied: usize,
    changes: Vec<Change>,
    /// The revision at which `shown` last changed.
    redrawn_at: u64,
}

impl Tile {
    fn new() -> Box<Self> {
        let unseen = [Shade::Unseen; AREA];
        Box::new(Self {
            newest: [0; AREA],
            last: unseen,
            shown: unseen,
            applied: 0,
            changes: Vec::new(),
            redrawn_at: 0,
        })
    }

    fn seek(&mut self, step: u32, revision: u64) {
        let target = self.changes.partition_point(|change| change.step <= step);
        let from = std::mem::replace(&mut self.applied, target);
        for change in &self.changes[from.min(target)..target] {
            self.shown[usize::from(change.offset) % AREA] = change.after;
        }
        for change in self.changes[target..from.max(target)].iter().rev() {
            self.shown[usize::from(change.offset) % AREA] = change.before;
        }
        if from != target {
            self.redrawn_at = revision;
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Tiles {
    /// Row by row; a row is only as long as it needs to be.
    rows: Vec<Vec<Option<Box<Tile>>>>,
    /// The top-left cell of each tile that exists.
    corners: Vec<Cell>,
    /// Counts calls of `seek` and `clear`.
    revision: u64,
    cleared_at: u64,
    bytes: usize,
}

impl Tiles {
    pub const fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn clear(&mut self) {
        let revision = self.revision + 1;
        *self = Self { revision, cleared_at: revision, ..Self::default() };
    }

    /// The index of the cell's newest opening.
    pub fn newest(&self, cell: Cell) -> Option<u32> {
        self.tile(cell)?.newest[offset(cell)].checked_sub(1)
    }

    pub fn set_newest(&mut self, cell: Cell, opening: u32) {
        self.tile_mut(cell).newest[offset(cell)] = opening + 1;
    }

    /// Gives a cell a shade from `step` on. Steps must not go down from one call to the next.
    pub fn shade_from(&mut self, step: u32, cell: Cell, after: Shade) {
        let (tile, offset) = (self.tile_mut(cell), offset(cell));
        let before = std::mem::replace(&mut tile.last[offset], after);
        if before != after {
            tile.changes.push(Change { step, offset: offset as u16, before, after });
            self.bytes += size_of::<Change>();
        }
    }

    pub fn seek(&mut self, step: u32) {
        self.revision += 1;
        for tile in self.rows.iter_mut().flatten().flatten() {
            tile.seek(step, self.revision);
        }
    }

    /// The shades from `start` to the end of its tile's row, at the step last sought.
    pub fn shown_from(&self, start: Cell) -> &[Shade] {
        let len = (SIDE - start.x % SIDE) as usize;
        self.tile(start)
            .map_or(&[Shade::Unseen; SIDE as usize][..len], |tile| &tile.shown[offset(start)..][..len])
    }

    pub const fn revision(&self) -> u64 {
        self.revision
    }

    /// The squares whose shades may differ from those of an earlier revision; `None` if all may.
    pub fn redrawn_since(&self, revision: u64) -> Option<impl Iterator<Item = Rect>> {
        let is_redrawn =
            move |corner: &Cell| self.tile(*corner).is_some_and(|tile| tile.redrawn_at > revision);
        let square =
            |corner: Cell| Rect::spanning(corner, Cell::new(corner.x + SIDE - 1, corner.y + SIDE - 1));
        let continues = (self.cleared_at..=self.revision).contains(&revision);
        continues.then(|| self.corners.iter().copied().filter(is_redrawn).map(square))
    }

    fn tile(&self, cell: Cell) -> Option<&Tile> {
        self.rows.get((cell.y / SIDE) as usize)?.get((cell.x / SIDE) as usize)?.as_deref()
    }

    fn tile_mut(&mut self, cell: Cell) -> &mut Tile {
        let (x, y) = (cell.x / SIDE, cell.y / SIDE);
        grown_to(grown_to(&mut self.rows, y), x).get_or_insert_with(|| {
            self.corners.push(Cell::new(x * SIDE, y * SIDE));
            self.bytes += size_of::<Tile>();
            Tile::new()
        })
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
