//! A map's extent, checked against the limits.

use std::fmt;

use super::{Cell, Rect};

/// A width and height within the limits, so holding one makes it safe to allocate.
///
/// ```
/// use wayfield::Size;
/// assert_eq!(Size::new(4, 3)?.area(), 12);
/// assert!(Size::new(40_000, 1).is_err());
/// # Ok::<(), wayfield::grid::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u32,
    height: u32,
}

/// A width and height that no map can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// A side is 0.
    #[error("the map is empty: it needs at least one row and one column")]
    Empty,
    /// Past [`Size::MAX_SIDE`] or [`Size::MAX_AREA`].
    #[error("a map of {0}×{1} cells is too large: the limits are 32,768 a side and 400 million in all")]
    TooLarge(u64, u64),
}

/// A cell that the map does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cell} is outside the {size} map, whose cells run from 0,0 to {}", size.last_cell())]
pub struct OutsideMap {
    /// The cell that was asked for.
    pub cell: Cell,
    /// The map's size.
    pub size: Size,
}

impl Size {
    /// The most cells along one side.
    pub const MAX_SIDE: u32 = 32_768;
    /// The most cells in all.
    pub const MAX_AREA: u64 = 400_000_000;

    /// Checks a width and height against the limits.
    pub fn new(width: u64, height: u64) -> Result<Self, SizeError> {
        if width == 0 || height == 0 {
            Err(SizeError::Empty)
        } else if width.max(height) > u64::from(Self::MAX_SIDE) || width * height > Self::MAX_AREA {
            Err(SizeError::TooLarge(width, height))
        } else {
            Ok(Self { width: width as u32, height: height as u32 })
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u32 {
        self.height
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The size after a quarter turn.
    pub const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// The rectangle of all cells.
    pub const fn rect(self) -> Rect {
        Rect { left: 0, top: 0, right: self.width, bottom: self.height }
    }

    /// The bottom-right cell.
    pub const fn last_cell(self) -> Cell {
        Cell::new(self.width - 1, self.height - 1)
    }

    /// Whether the map has this cell.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Passes on a cell that the map has.
    pub fn check(self, cell: Cell) -> Result<Cell, OutsideMap> {
        if self.contains(cell) { Ok(cell) } else { Err(OutsideMap { cell, size: self }) }
    }

    /// Where a cell of the map lies in a row-by-row array.
    pub const fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// The cell at an index of a row-by-row array.
    pub const fn cell(self, index: usize) -> Cell {
        Cell::new((index % self.width as usize) as u32, (index / self.width as usize) as u32)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
