//! Rectangles of cells.

use std::ops::Range;

use super::Cell;

/// The cells in columns `left..right` of rows `top..bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The first column.
    pub left: u32,
    /// The first row.
    pub top: u32,
    /// One past the last column.
    pub right: u32,
    /// One past the last row.
    pub bottom: u32,
}

impl Rect {
    /// The smallest rectangle that holds both cells.
    pub fn spanning(a: Cell, b: Cell) -> Self {
        Self {
            left: a.x.min(b.x),
            top: a.y.min(b.y),
            right: a.x.max(b.x).saturating_add(1),
            bottom: a.y.max(b.y).saturating_add(1),
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u32 {
        self.right.saturating_sub(self.left)
    }

    /// The number of rows.
    pub const fn height(self) -> u32 {
        self.bottom.saturating_sub(self.top)
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width() as usize * self.height() as usize
    }

    /// Whether it has no cells.
    pub const fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    /// The columns covered.
    pub const fn columns(self) -> Range<u32> {
        self.left..self.right
    }

    /// The rows covered.
    pub const fn rows(self) -> Range<u32> {
        self.top..self.bottom
    }

    /// Whether the cell lies inside.
    pub fn contains(self, cell: Cell) -> bool {
        self.columns().contains(&cell.x) && self.rows().contains(&cell.y)
    }

    /// The cells in both; it may be empty.
    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest rectangle that holds the cells of both.
    pub fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self {
                left: self.left.min(other.left),
                top: self.top.min(other.top),
                right: self.right.max(other.right),
                bottom: self.bottom.max(other.bottom),
            },
        }
    }

    /// Widened by `margin` cells on each side, stopping at column and row 0.
    pub const fn grown(self, margin: u32) -> Self {
        Self {
            left: self.left.saturating_sub(margin),
            top: self.top.saturating_sub(margin),
            right: self.right.saturating_add(margin),
            bottom: self.bottom.saturating_add(margin),
        }
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.rows().flat_map(move |y| self.columns().map(move |x| Cell::new(x, y)))
    }
}
