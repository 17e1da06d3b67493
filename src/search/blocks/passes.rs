//! Spreads costs within one block. Every loop here has a fixed length and no branch, so that it vectorises.

use crate::search::relax::{PAY_MEAN, PAY_NEXT, PAY_THIS};

/// The side of a block, in cells.
pub(super) const SIDE: usize = 16;
/// Sums of the same steps in another order differ by less than this share, and must not count as cheaper.
const ROUNDING: f64 = 1e-13;

pub(super) type Row = [f64; SIDE];
pub(super) type Square = [Row; SIDE];

// Which diagonal steps there are.
pub(super) const NO_DIAGONALS: u8 = 0;
pub(super) const ALL_DIAGONALS: u8 = 1;
pub(super) const GATED_DIAGONALS: u8 = 2;

/// A block's numbers, upright or transposed.
#[derive(Clone, Debug, Default)]
#[repr(align(64))]
pub(super) struct Plane {
    /// The cheapest known cost of reaching each cell.
    pub reached: Square,
    /// Infinite where blocked.
    pub costs: Square,
    /// For the corner below and to the right of each cell: 0 if diagonals may cross it, else infinite.
    pub gates: Square,
    /// `reached` after the way down. Updating that in place compiles to slow masked stores.
    halfway: Square,
}

/// Spreads costs until no step within the block improves any.
#[inline(always)]
pub(super) fn settle<const PAY: u8, const DIAGONALS: u8>(
    upright: &mut Plane,
    turned: &mut Plane,
    diagonal: f64,
) {
    down_and_up::<PAY, DIAGONALS>(upright, diagonal);
    transpose(&upright.costs, &mut turned.costs);
    if DIAGONALS == GATED_DIAGONALS {
        transpose(&upright.gates, &mut turned.gates);
    }
    let (mut from, mut to) = (upright, turned);
    loop {
        transpose(&from.reached, &mut to.reached);
        if !down_and_up::<PAY, DIAGONALS>(to, diagonal) {
            return;
        }
        (from, to) = (to, from);
    }
}

/// Returns whether any cell improved.
#[inline(always)]
fn down_and_up<const PAY: u8, const DIAGONALS: u8>(plane: &mut Plane, diagonal: f64) -> bool {
    let mut last = plane.reached[0];
    plane.halfway[0] = last;
    for y in 1..SIDE {
        last = step_row::<PAY, DIAGONALS>(plane, &last, plane.reached[y], (y - 1, y), diagonal);
        plane.halfway[y] = last;
    }
    let mut least_change = [0.0; SIDE];
    for y in (0..SIDE).rev() {
        if y < SIDE - 1 {
            last = step_row::<PAY, DIAGONALS>(plane, &last, plane.halfway[y], (y + 1, y), diagonal);
        }
        for x in 0..SIDE {
            least_change[x] = lesser(last[x] * (1.0 + ROUNDING) - plane.reached[y][x], least_change[x]);
        }
        plane.reached[y] = last;
    }
    least_change.into_iter().fold(0, |bits, change| bits | change.to_bits()) != 0
}

/// Improves `row`, which is row `to`, by every step from `last`, which is row `from`.
#[inline(always)]
fn step_row<const PAY: u8, const DIAGONALS: u8>(
    plane: &Plane,
    last: &Row,
    mut row: Row,
    (from, to): (usize, usize),
    diagonal: f64,
) -> Row {
    let (left, entered, gates) = (&plane.costs[from], &plane.costs[to], &plane.gates[from.min(to)]);
    for x in 0..SIDE {
        row[x] = lesser(leave::<PAY>(last[x], left[x], 1.0) + enter::<PAY>(entered[x], 1.0), row[x]);
    }
    if DIAGONALS != NO_DIAGONALS {
        let mut leaving = [0.0; SIDE];
        for x in 0..SIDE {
            leaving[x] = leave::<PAY>(last[x], left[x], diagonal);
        }
        let (mut rightward, mut from_right) = (leaving, [f64::INFINITY; SIDE]);
        from_right[..SIDE - 1].copy_from_slice(&leaving[1..]);
        if DIAGONALS == GATED_DIAGONALS {
            for x in 0..SIDE {
                rightward[x] += gates[x];
                from_right[x] += gates[x];
            }
        }
        let mut from_left = [f64::INFINITY; SIDE];
        from_left[1..].copy_from_slice(&rightward[..SIDE - 1]);
        for x in 0..SIDE {
            row[x] = lesser(lesser(from_left[x], from_right[x]) + enter::<PAY>(entered[x], diagonal), row[x]);
        }
    }
    row
}

/// The cost so far, with the part of a step that is paid for the cell that it leaves.
#[inline(always)]
pub(super) fn leave<const PAY: u8>(reached: f64, cost: f64, length: f64) -> f64 {
    match PAY {
        PAY_NEXT => reached,
        PAY_THIS => reached + cost * length,
        _ => reached + cost * (length / 2.0),
    }
}

/// The part of a step that is paid for the cell that it enters; infinite if that is blocked.
#[inline(always)]
pub(super) fn enter<const PAY: u8>(cost: f64, length: f64) -> f64 {
    match PAY {
        PAY_NEXT => cost * length,
        PAY_MEAN => cost * (length / 2.0),
        _ if cost == f64::INFINITY => cost,
        _ => 0.0,
    }
}

/// `old`, unless `new` is a number and less. Unlike `f64::min`, it is one instruction.
#[inline(always)]
pub(super) fn lesser(new: f64, old: f64) -> f64 {
    if new < old { new } else { old }
}

/// Whether a cost is lower by more than rounding explains.
#[inline(always)]
pub(super) fn improves(new: f64, old: f64) -> bool {
    new * (1.0 + ROUNDING) < old
}

/// No number here is negative. Taking their absolute values is what makes the compiler move them in pairs.
#[inline(never)]
fn transpose(from: &Square, to: &mut Square) {
    for (y, [upper, lower]) in from.as_chunks().0.iter().enumerate() {
        for x in 0..SIDE {
            to[x].as_chunks_mut().0[y] = [upper[x].abs(), lower[x].abs()];
        }
    }
}
