//! The one order of steps that is followed across even ground: a trunk first, then a branch off it.
//!
//! With eight moves the diagonals are trunks, and with four the vertical steps. Where two last steps reach a cell
//! equally cheaply, a branch wins over a trunk. Each cell is reached by its winning step whichever cheapest way led
//! to the cell before, which is why a search may drop every step that loses.

use crate::grid::{
    Direction::{self, *},
    Moves,
};

/// The set of the four diagonals.
pub(super) const DIAGONALS: u8 = 0xf0;

/// The two ways that a path may turn off a direction, if it is a trunk.
#[inline]
pub(super) const fn branches(direction: Direction, moves: Moves) -> Option<[Direction; 2]> {
    match (direction, moves) {
        (Down | Up, Moves::Four) => Some([Right, Left]),
        (DownRight, _) => Some([Down, Right]),
        (UpRight, _) => Some([Up, Right]),
        (UpLeft, _) => Some([Up, Left]),
        (DownLeft, _) => Some([Down, Left]),
        _ => None,
    }
}

/// A set of directions with one member.
#[inline]
pub(super) const fn only(direction: Direction) -> u8 {
    1 << direction as u8
}

/// The directions that can follow an arrival on even ground.
#[inline]
pub(super) const fn onward(arrival: Direction, moves: Moves) -> u8 {
    match branches(arrival, moves) {
        Some([one, other]) => only(arrival) | only(one) | only(other),
        None => only(arrival),
    }
}

/// The parent, and the cells one straight step from it. No detour beats that step.
#[inline]
pub(super) fn behind(arrival: Direction) -> u8 {
    const BY_ARRIVAL: [u8; 8] = [
        only(Up) | only(UpRight) | only(UpLeft),
        only(Left) | only(UpLeft) | only(DownLeft),
        only(Down) | only(DownRight) | only(DownLeft),
        only(Right) | only(DownRight) | only(UpRight),
        only(UpLeft) | only(Up) | only(Left),
        only(DownLeft) | only(Down) | only(Left),
        only(DownRight) | only(Down) | only(Right),
        only(UpRight) | only(Up) | only(Right),
    ];
    BY_ARRIVAL[arrival as usize]
}
