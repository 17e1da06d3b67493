//! Positions that may lie outside the map, as the pointer does.

use std::ops::{Add, Neg, Sub};

use crate::grid::{Cell, Rect, Size};

/// A column and row that may be off the map, or the difference between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell around a position, kept near enough to any map that sums cannot overflow.
    pub fn containing(x: f64, y: f64) -> Self {
        let reach = f64::from(2 * Size::MAX_SIDE);
        let whole = |value: f64| value.floor().clamp(-reach, reach) as i32;
        Self::new(whole(x), whole(y))
    }

    /// The top-left cell of a rectangle.
    pub fn corner_of(rect: Rect) -> Self {
        Cell::new(rect.left, rect.top).into()
    }

    /// The same cell, if a map of this size has it.
    pub fn within(self, size: Size) -> Option<Cell> {
        size.check(Cell::new(self.x.try_into().ok()?, self.y.try_into().ok()?)).ok()
    }

    /// The cells of the straight line to `end`. Each shares an edge with the last, so that a road is walkable
    /// and a wall is tight under every rule of movement.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (run, rise) = (i64::from(end.x.abs_diff(self.x)), i64::from(end.y.abs_diff(self.y)));
        let (step_x, step_y) = ((end.x - self.x).signum(), (end.y - self.y).signum());
        // Tells whether the true line next crosses a column's border (below 0) or a row's.
        let mut lead = rise - run;
        std::iter::successors(Some(self), move |&point| {
            (point != end).then(|| {
                if lead < 0 {
                    lead += 2 * rise;
                    Self::new(point.x + step_x, point.y)
                } else {
                    lead -= 2 * run;
                    Self::new(point.x, point.y + step_y)
                }
            })
        })
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self::new(cell.x as i32, cell.y as i32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

/// A rectangle of [`Point`]s. Both corners belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    pub fn spanning(a: Point, b: Point) -> Self {
        Self { min: Point::new(a.x.min(b.x), a.y.min(b.y)), max: Point::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    /// The cells of a map of this size whose top-left cell lies at `min`.
    pub fn at(min: Point, size: Size) -> Self {
        Self { min, max: min + size.last_cell().into() }
    }

    pub const fn width(self) -> i32 {
        self.max.x - self.min.x + 1
    }

    pub const fn height(self) -> i32 {
        self.max.y - self.min.y + 1
    }

    /// Widened on each side, or narrowed by a negative margin.
    pub fn grown(self, margin: i32) -> Self {
        Self { min: self.min - Point::new(margin, margin), max: self.max + Point::new(margin, margin) }
    }

    /// The part that lies on a map of this size; it may be empty.
    pub fn clipped(self, size: Size) -> Rect {
        let clip = |value: i32, limit: u32| value.clamp(0, limit as i32) as u32;
        Rect {
            left: clip(self.min.x, size.width()),
            top: clip(self.min.y, size.height()),
            right: clip(self.max.x + 1, size.width()),
            bottom: clip(self.max.y + 1, size.height()),
        }
    }
}
