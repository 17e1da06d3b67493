//! The eight steps between neighbouring cells.

use super::Cell;

/// A step to a neighbouring cell. The order of the variants is the order in which ties are broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Down,
    Right,
    Up,
    Left,
    DownRight,
    UpRight,
    UpLeft,
    DownLeft,
}

impl Direction {
    /// The four straight steps, then the four diagonals.
    pub const ALL: [Self; 8] = [
        Self::Down,
        Self::Right,
        Self::Up,
        Self::Left,
        Self::DownRight,
        Self::UpRight,
        Self::UpLeft,
        Self::DownLeft,
    ];

    /// The change in column and row.
    pub const fn offset(self) -> (i32, i32) {
        [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)][self as usize]
    }

    /// Whether both column and row change.
    pub const fn is_diagonal(self) -> bool {
        self as usize >= 4
    }

    /// The step that undoes this one.
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// The step from one cell to another, if they are neighbours.
    pub fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|&direction| from.step(direction) == Some(to))
    }
}
