//! What a jump needs to know about the cells ahead, as bits along rows and along columns.

use std::array;

use super::{
    BLOCKED, Cell, Direction, Layout, Rect, Size,
    bit_lines::{BitLines, pack, transpose},
};

/// Bits are refreshed in squares one word wide.
const SIDE: u32 = 64;
const COLUMNS: usize = 0;
const ROWS: usize = 1;

/// A cell's bit along the columns, and along the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Eight bits for each cell. Each depends only on the cell and its neighbours, so an edit is cheap.
#[derive(Clone, Debug)]
pub(crate) struct Lanes {
    axes: [Axis; 2],
    flat_cells: usize,
}

#[derive(Clone, Debug)]
struct Axis {
    /// The bits in a line.
    stride: usize,
    open: BitLines,
    /// Open, and priced like all eight neighbours.
    flat: BitLines,
    /// Open, and not just past the end of a wall at either side: for ascending, and for descending.
    clear: [BitLines; 2],
}

impl Lanes {
    /// For a map that is all blocked.
    pub fn new(size: Size) -> Self {
        let axes = [Axis::new(size.width(), size.height()), Axis::new(size.height(), size.width())];
        Self { axes, flat_cells: 0 }
    }

    /// How many cells are open and priced like all eight neighbours.
    pub const fn flat_cells(&self) -> usize {
        self.flat_cells
    }

    #[inline]
    pub fn spot(&self, cell: Cell) -> Spot {
        Spot([self.axes[COLUMNS].bit(cell.x, cell.y), self.axes[ROWS].bit(cell.y, cell.x)])
    }

    #[inline]
    pub fn moved(&self, Spot([in_column, in_row]): Spot, direction: Direction, steps: u32) -> Spot {
        let (dx, dy) = direction.offset();
        let shift = |axis: usize, lines: i32, along: i32| {
            (lines as isize * self.axes[axis].stride as isize + along as isize) * steps as isize
        };
        Spot([
            in_column.wrapping_add_signed(shift(COLUMNS, dx, dy)),
            in_row.wrapping_add_signed(shift(ROWS, dy, dx)),
        ])
    }

    #[inline]
    pub fn is_open(&self, spot: Spot) -> bool {
        self.axes[ROWS].open.get(spot.0[ROWS])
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

    /// The straight steps to the first cell that is not flat.
    #[inline]
    pub fn steps_over_flat(&self, spot: Spot, direction: Direction) -> u32 {
        steps_to_zero(&self.axes[Spot::axis(direction)].flat, spot, direction)
    }

    /// The straight steps to the first cell that is blocked or lies just past the end of a wall, and whether
    /// it is the latter.
    #[inline]
    pub fn steps_to_corner(&self, spot: Spot, direction: Direction) -> (u32, bool) {
        let (axis, bit) = (&self.axes[Spot::axis(direction)], spot.0[Spot::axis(direction)]);
        let steps = steps_to_zero(&axis.clear[usize::from(!Spot::ascends(direction))], spot, direction);
        let end = if Spot::ascends(direction) { bit + steps as usize } else { bit - steps as usize };
        (steps, axis.open.get(end))
    }

    /// Brings the bits up to date with the cells in `changed`.
    pub fn refresh(&mut self, layout: &Layout, classes: &[u8], weights: &[f32], changed: Rect) {
        let area = changed.grown(1).intersection(layout.size().rect());
        let starts = |from: u32, to: u32| (from / SIDE * SIDE..to).step_by(SIDE as usize);
        let squares = starts(area.top, area.bottom).flat_map(|top| {
            starts(area.left, area.right).map(move |left| {
                Rect { left, top, right: left + SIDE, bottom: top + SIDE }.intersection(layout.size().rect())
            })
        });
        for square in squares.clone() {
            self.store(square, read_square(layout, classes, weights, square));
        }
        for square in squares {
            square.columns().for_each(|x| self.axes[COLUMNS].find_corners(x, square.top));
            square.rows().for_each(|y| self.axes[ROWS].find_corners(y, square.left));
        }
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

impl Axis {
    fn new(lines: u32, length: u32) -> Self {
        let stride = ((length / SIDE + 1) * SIDE) as usize;
        let zeros = || BitLines::zeros((lines as usize + 4) * stride);
        Self { stride, open: zeros(), flat: zeros(), clear: [zeros(), zeros()] }
    }

    /// Two empty lines come first, so that the first cell has all its neighbours.
    #[inline]
    const fn bit(&self, line: u32, along: u32) -> usize {
        (line as usize + 2) * self.stride + along as usize
    }

    fn write(&mut self, bit: usize, open: u64, flat: u64) {
        self.open.write(bit, open);
        self.flat.write(bit, flat);
    }

    fn find_corners(&mut self, line: u32, along: u32) {
        let bit = self.bit(line, along);
        let mut clear = [self.open.read(bit); 2];
        for side in [bit - self.stride, bit + self.stride] {
            let beside = self.open.read(side);
            clear[0] &= !beside | beside << 1 | u64::from(self.open.get(side - 1));
            clear[1] &= !beside | beside >> 1 | u64::from(self.open.get(side + 64)) << 63;
        }
        self.clear.iter_mut().zip(clear).for_each(|(lines, word)| lines.write(bit, word));
    }
}

#[inline]
fn steps_to_zero(lines: &BitLines, spot: Spot, direction: Direction) -> u32 {
    let bit = spot.0[Spot::axis(direction)];
    1 + if Spot::ascends(direction) { lines.ones_upward(bit + 1) } else { lines.ones_downward(bit - 1) }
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
