//! What a jump needs to know about the cells ahead, as bits along rows and along columns.

use std::array;

use super::{
    BLOCKED, Cell, Direction, Layout, Rect, Size,
    axis::{Axis, WORD},
    bit_lines::{BitLines, pack, transpose},
};

const COLUMNS: usize = 0;
const ROWS: usize = 1;

/// A cell's bit along the columns, and along the rows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot(pub [usize; 2]);

impl Spot {
    /// Which of the two bits a straight step moves along.
    #[inline]
    pub const fn axis(direction: Direction) -> usize {
        direction as usize % 2
    }

    /// Whether a straight step goes to a higher bit.
    #[inline]
    pub const fn ascends(direction: Direction) -> bool {
        matches!(direction, Direction::Down | Direction::Right)
    }
}

/// A few bits for each cell. An edit changes only those of its own rows and columns.
#[derive(Clone, Debug)]
pub(crate) struct Lanes {
    axes: [Axis; 2],
    flat_cells: usize,
}

impl Lanes {
    /// For a map that is all blocked.
    pub fn new(size: Size) -> Self {
        let axes = [Axis::new(size.width(), size.height()), Axis::new(size.height(), size.width())];
        Self { axes, flat_cells: 0 }
    }

    /// How many cells are flat: open, and priced like all eight neighbours.
    pub const fn flat_cells(&self) -> usize {
        self.flat_cells
    }

    #[inline]
    pub const fn spot(&self, cell: Cell) -> Spot {
        Spot([self.axes[COLUMNS].bit(cell.x, cell.y), self.axes[ROWS].bit(cell.y, cell.x)])
    }

    #[inline]
    pub fn moved(&self, Spot([in_column, in_row]): Spot, direction: Direction, steps: u32) -> Spot {
        let (dx, dy) = direction.offset();
        let shift = |bit: usize, axis: usize, lines: i32, along: i32| {
            let step = lines as isize * self.axes[axis].stride as isize + along as isize;
            bit.wrapping_add_signed(step * steps as isize)
        };
        Spot([shift(in_column, COLUMNS, dx, dy), shift(in_row, ROWS, dy, dx)])
    }

    #[inline]
    pub fn is_flat(&self, spot: Spot) -> bool {
        self.axes[ROWS].flat.get(spot.0[ROWS])
    }

    /// The neighbours that are flat, each as the bit `1 << direction`.
    #[inline]
    pub fn flat_neighbours(&self, spot: Spot) -> u8 {
        const BY_PATTERN: [u8; 512] = directions_by_pattern();
        let (Axis { stride, flat, .. }, left) = (&self.axes[ROWS], spot.0[ROWS] - 1);
        let three = |bit: usize| flat.read(bit) as usize & 0b111;
        BY_PATTERN[three(left - stride) | three(left) << 3 | three(left + stride) << 6]
    }

    /// The straight steps to the first cell that is not flat, or `most` if that is fewer.
    #[inline]
    pub fn steps_over_flat(&self, spot: Spot, direction: Direction, most: u32) -> u32 {
        steps_to_zero(&self.axes[Spot::axis(direction)].flat, spot, direction, most)
    }

    /// The straight steps to the first cell that is blocked, or `most` if that is fewer.
    #[inline]
    pub fn steps_over_open(&self, spot: Spot, direction: Direction, most: u32) -> u32 {
        steps_to_zero(&self.axes[Spot::axis(direction)].open, spot, direction, most)
    }

    /// The straight steps to the first cell that is blocked or a corner: just past the end of a wall at its side.
    #[inline]
    pub fn steps_over_clear(&self, spot: Spot, direction: Direction) -> u32 {
        let clear = &self.axes[Spot::axis(direction)].clear[usize::from(Spot::ascends(direction))];
        steps_to_zero(clear, spot, direction, u32::MAX)
    }

    /// Whether going straight comes to a corner before a blocked cell.
    #[inline]
    pub fn leads_to_corner(&self, spot: Spot, direction: Direction) -> bool {
        let axis = Spot::axis(direction);
        self.axes[axis].leads_to_corner[usize::from(Spot::ascends(direction))].get(spot.0[axis])
    }

    /// Brings up to date which cells are open and flat.
    pub fn refresh(&mut self, layout: &Layout, classes: &[u8], weights: &[f32], changed: Rect) {
        let map = layout.size().rect();
        let area = changed.grown(1).intersection(map);
        let starts = |from: u32, to: u32| (from / WORD * WORD..to).step_by(WORD as usize);
        for top in starts(area.top, area.bottom) {
            for left in starts(area.left, area.right) {
                let square = Rect { left, top, right: left + WORD, bottom: top + WORD }.intersection(map);
                self.store(square, read_square(layout, classes, weights, square));
            }
        }
    }

    /// Brings the corners up to date, once the open cells are.
    pub fn refresh_corners(&mut self, changed: &[Rect]) {
        self.axes[COLUMNS].find_corners(changed.iter().map(|rect| rect.grown(1).columns()));
        self.axes[ROWS].find_corners(changed.iter().map(|rect| rect.grown(1).rows()));
    }

    fn store(&mut self, square: Rect, [mut open, mut flat]: [[u64; 64]; 2]) {
        let [columns, rows] = &mut self.axes;
        for (y, (&open, &flat)) in square.rows().zip(open.iter().zip(&flat)) {
            let bit = rows.bit(y, square.left);
            self.flat_cells += flat.count_ones() as usize;
            self.flat_cells -= rows.flat.read(bit).count_ones() as usize;
            rows.write(bit, open, flat);
        }
        transpose(&mut open);
        transpose(&mut flat);
        for (x, (&open, &flat)) in square.columns().zip(open.iter().zip(&flat)) {
            columns.write(columns.bit(x, square.top), open, flat);
        }
    }
}

#[inline]
fn steps_to_zero(lines: &BitLines, spot: Spot, direction: Direction, most: u32) -> u32 {
    let bit = spot.0[Spot::axis(direction)];
    let ones = if Spot::ascends(direction) {
        lines.ones_upward(bit + 1, most)
    } else {
        lines.ones_downward(bit - 1, most)
    };
    most.min(1 + ones)
}

/// The open cells and the flat cells of a square, a word for each row.
fn read_square(layout: &Layout, classes: &[u8], weights: &[f32], square: Rect) -> [[u64; 64]; 2] {
    fn equal<T: PartialEq>(values: &[T], firsts: [usize; 2], count: usize) -> u64 {
        pack(values[firsts[0]..][..count].iter().zip(&values[firsts[1]..][..count]).map(|(a, b)| a == b))
    }
    let (stride, width, height) = (layout.stride(), square.width() as usize, square.height() as usize);
    let alike = |firsts| {
        equal(classes, firsts, width) & if weights.is_empty() { !0 } else { equal(weights, firsts, width) }
    };
    // Row 0 is the one above the square.
    let first = |row: usize| layout.row(square, square.top).start + row * stride - stride;
    let level: [u64; 66] = array::from_fn(|row| {
        if row <= height + 1 {
            alike([first(row), first(row) - 1]) & alike([first(row), first(row) + 1])
        } else {
            0
        }
    });
    let upright: [u64; 65] =
        array::from_fn(|row| if row <= height { alike([first(row), first(row + 1)]) } else { 0 });
    let open: [u64; 64] = array::from_fn(|y| {
        if y < height {
            pack(classes[first(y + 1)..][..width].iter().map(|&class| class != BLOCKED))
        } else {
            0
        }
    });
    [open, array::from_fn(|y| open[y] & level[y] & level[y + 1] & level[y + 2] & upright[y] & upright[y + 1])]
}

/// Turns nine bits, row by row, into the directions that lead to those set.
const fn directions_by_pattern() -> [u8; 512] {
    let (mut table, mut entry) = ([0; 512], 0);
    while entry < 512 * 8 {
        let (pattern, direction) = (entry / 8, entry % 8);
        let (dx, dy) = Direction::ALL[direction].offset();
        table[pattern] |= ((pattern >> (3 * dy + dx + 4) & 1) as u8) << direction;
        entry += 1;
    }
    table
}
