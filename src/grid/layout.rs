//! Where cells lie in flat arrays, and how a map divides into tiles.

use std::ops::Range;

use super::{Cell, Direction, Rect, Size};

/// A place in a [`Layout`]: a cell of the map or of the border round it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Node(pub u32);

impl Node {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn shifted(self, offset: i32) -> Self {
        Self(self.0.wrapping_add_signed(offset))
    }
}

/// Rows of cells with a border one cell wide, so that every cell of the map has eight neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    size: Size,
    /// Turns the division by the stride into a multiplication.
    reciprocal: u64,
    offsets: [i32; 8],
}

/// Nodes are below 2^29 and strides below 2^16, so this many bits make the reciprocal exact.
const RECIPROCAL_BITS: u32 = 45;

/// Adding this to a number leaves its nearest integer in the low bits, and keeps larger numbers in order.
pub(crate) const ROUNDER: f64 = (3_u64 << 51) as f64;

impl Layout {
    pub fn new(size: Size) -> Self {
        let stride = size.width() + 2;
        let offsets = Direction::ALL.map(Direction::offset).map(|(dx, dy)| dy * stride as i32 + dx);
        Self { size, reciprocal: (1_u64 << RECIPROCAL_BITS).div_ceil(stride.into()), offsets }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// The distance between one row and the next.
    #[inline]
    pub const fn stride(&self) -> usize {
        self.size.width() as usize + 2
    }

    /// The number of nodes, border included.
    pub const fn node_count(&self) -> usize {
        self.stride() * (self.size.height() as usize + 2)
    }

    /// The node of a cell of the map.
    #[inline]
    pub const fn node(&self, cell: Cell) -> Node {
        Node((cell.y + 1) * self.stride() as u32 + cell.x + 1)
    }

    /// The node of any cell, if the map has it.
    #[inline]
    pub fn find(&self, cell: Cell) -> Option<Node> {
        self.size.contains(cell).then(|| self.node(cell))
    }

    /// The cell of a node that is not in the border.
    #[inline]
    pub const fn cell(&self, node: Node) -> Cell {
        let row = ((node.0 as u64 * self.reciprocal) >> RECIPROCAL_BITS) as u32;
        Cell::new(node.0 - row * self.stride() as u32 - 1, row - 1)
    }

    /// [`cell`](Self::cell) as a column and a row in floating point, for loops that should vectorise.
    #[inline]
    pub fn positions(&self) -> impl Fn(Node) -> (f64, f64) + use<> {
        let stride = self.stride() as f64;
        let per_stride = stride.recip();
        move |node| {
            let index = f64::from(node.0 as i32);
            let row = (index * per_stride - 0.5 + ROUNDER) - ROUNDER;
            (index - row * stride - 1.0, row - 1.0)
        }
    }

    #[inline]
    pub const fn offset(&self, direction: Direction) -> i32 {
        self.offsets[direction as usize]
    }

    #[inline]
    pub const fn neighbour(&self, node: Node, direction: Direction) -> Node {
        node.shifted(self.offset(direction))
    }

    /// The indices of the part of row `y` that lies in the columns of `rect`.
    pub const fn row(&self, rect: Rect, y: u32) -> Range<usize> {
        let first = self.node(Cell::new(rect.left, y)).index();
        first..first + rect.width() as usize
    }
}

/// A map cut into squares, for facts that an edit should only disturb nearby.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tiles(pub Size);

impl Tiles {
    pub const SIDE: u32 = 128;

    pub const fn count(self) -> usize {
        (self.across() * self.0.height().div_ceil(Self::SIDE)) as usize
    }

    /// The tile that holds a cell.
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        (cell.y / Self::SIDE * self.across() + cell.x / Self::SIDE) as usize
    }

    /// The cells that a tile holds.
    pub fn rect(self, index: usize) -> Rect {
        let (left, top) =
            (index as u32 % self.across() * Self::SIDE, index as u32 / self.across() * Self::SIDE);
        Rect { left, top, right: left + Self::SIDE, bottom: top + Self::SIDE }.intersection(self.0.rect())
    }

    /// The tiles that a rectangle touches, in order.
    pub fn under(self, rect: Rect) -> impl Iterator<Item = usize> {
        let (rect, across) = (rect.intersection(self.0.rect()), self.across());
        let tiles = Rect {
            left: rect.left / Self::SIDE,
            top: rect.top / Self::SIDE,
            right: rect.right.div_ceil(Self::SIDE),
            bottom: if rect.is_empty() { 0 } else { rect.bottom.div_ceil(Self::SIDE) },
        };
        tiles.cells().map(move |tile| (tile.y * across + tile.x) as usize)
    }

    /// The tiles that any of the rectangles touches, each once.
    pub fn touched(self, rects: impl IntoIterator<Item = Rect>) -> Vec<usize> {
        let mut touched: Vec<_> = rects.into_iter().flat_map(|rect| self.under(rect)).collect();
        touched.sort_unstable();
        touched.dedup();
        touched
    }

    const fn across(self) -> u32 {
        self.0.width().div_ceil(Self::SIDE)
    }
}
