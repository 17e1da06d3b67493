//! Works out, from a settled block's costs, the step by which each cell is best reached.

use super::passes::{GATED_DIAGONALS, NO_DIAGONALS, Plane, Row, SIDE, Square, enter, leave, lesser};
use crate::grid::Direction;

const DIRECTION_BITS: u64 = 0b111;

/// Fills `offers` with each cell's best offer from a neighbour. An offer carries its direction in its lowest
/// bits, so that taking the least of them takes the direction along.
#[inline(always)]
pub(super) fn best_offers<const PAY: u8, const DIAGONALS: u8>(
    plane: &Plane,
    diagonal: f64,
    offers: &mut Square,
) {
    use Direction::*;
    for (y, best) in offers.iter_mut().enumerate() {
        let mut row = [f64::INFINITY; SIDE];
        offer::<PAY, DIAGONALS>(plane, y, Down, 1.0, &mut row);
        offer::<PAY, DIAGONALS>(plane, y, Right, 1.0, &mut row);
        offer::<PAY, DIAGONALS>(plane, y, Up, 1.0, &mut row);
        offer::<PAY, DIAGONALS>(plane, y, Left, 1.0, &mut row);
        if DIAGONALS != NO_DIAGONALS {
            offer::<PAY, DIAGONALS>(plane, y, DownRight, diagonal, &mut row);
            offer::<PAY, DIAGONALS>(plane, y, UpRight, diagonal, &mut row);
            offer::<PAY, DIAGONALS>(plane, y, UpLeft, diagonal, &mut row);
            offer::<PAY, DIAGONALS>(plane, y, DownLeft, diagonal, &mut row);
        }
        *best = row;
    }
}

/// The direction that an offer carries.
#[inline(always)]
pub(super) const fn arrival(offer: f64) -> Direction {
    Direction::ALL[(offer.to_bits() & DIRECTION_BITS) as usize]
}

/// Offers each cell of row `y` the step that arrives in one direction.
#[inline(always)]
fn offer<const PAY: u8, const DIAGONALS: u8>(
    plane: &Plane,
    y: usize,
    direction: Direction,
    length: f64,
    best: &mut Row,
) {
    let (dx, dy) = direction.offset();
    let from_y = y.wrapping_add_signed(-dy as isize);
    if from_y >= SIDE {
        return;
    }
    let columns = usize::from(dx > 0)..SIDE - usize::from(dx < 0);
    for (x, best) in columns.clone().zip(&mut best[columns]) {
        let from_x = x.wrapping_add_signed(-dx as isize);
        let mut cost = leave::<PAY>(plane.reached[from_y][from_x], plane.costs[from_y][from_x], length)
            + enter::<PAY>(plane.costs[y][x], length);
        if DIAGONALS == GATED_DIAGONALS && direction.is_diagonal() {
            cost += plane.gates[y.min(from_y)][x.min(from_x)];
        }
        *best = lesser(f64::from_bits(cost.to_bits() & !DIRECTION_BITS | direction as u64), *best);
    }
}
