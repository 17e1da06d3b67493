//! Jumps between the corners of walls, on a map of one cost where diagonals never cut a corner.

use super::{
    Ends,
    turns::{branches, only},
};
use crate::grid::{Direction, Grid, Moves, Node, Spot};

/// Diagonal steps and then straight ones, to a cell where a cheapest path may have to turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Jump {
    pub to: Node,
    pub diagonals: u32,
    pub straights: u32,
    pub arrival: Direction,
}

/// Finds the jumps from one cell, and hands each to `land`.
pub(super) struct Scanner<'a, Land> {
    pub grid: &'a Grid,
    pub ends: &'a Ends,
    pub land: Land,
}

impl<Land: FnMut(Jump)> Scanner<'_, Land> {
    /// Scans in every direction that a cheapest path could take after arriving so.
    #[inline]
    pub fn scan(&mut self, node: Node, arrival: Option<Direction>) {
        let moves = self.grid.moves_at(node);
        let ways = arrival.map_or(moves, |arrival| moves & worth_trying(arrival, moves));
        let spot = self.grid.lanes().spot(self.grid.layout().cell(node));
        // Spelled out, so that each scan is compiled for its own direction.
        self.leave(ways, node, spot, Direction::Down);
        self.leave(ways, node, spot, Direction::Right);
        self.leave(ways, node, spot, Direction::Up);
        self.leave(ways, node, spot, Direction::Left);
        self.leave(ways, node, spot, Direction::DownRight);
        self.leave(ways, node, spot, Direction::UpRight);
        self.leave(ways, node, spot, Direction::UpLeft);
        self.leave(ways, node, spot, Direction::DownLeft);
    }

    #[inline(always)]
    fn leave(&mut self, ways: u8, mut node: Node, mut spot: Spot, direction: Direction) {
        if ways & only(direction) == 0 {
            return;
        }
        let Some([vertical, horizontal]) = branches(direction, Moves::Eight) else {
            self.straight(node, spot, direction, 0);
            return;
        };
        let lanes = self.grid.lanes();
        for diagonals in 1.. {
            (node, spot) = (self.grid.layout().neighbour(node, direction), lanes.moved(spot, direction, 1));
            if self.ends.contains(spot) {
                return (self.land)(Jump { to: node, diagonals, straights: 0, arrival: direction });
            }
            let sides_open = self.straight(node, spot, vertical, diagonals)
                & self.straight(node, spot, horizontal, diagonals);
            if !(sides_open & lanes.is_open(lanes.moved(spot, direction, 1))) {
                return;
            }
        }
    }

    /// Scans a straight line, and tells whether its first step is legal.
    #[inline(always)]
    fn straight(&mut self, node: Node, spot: Spot, arrival: Direction, diagonals: u32) -> bool {
        let (steps, is_corner) = self.grid.lanes().steps_to_corner(spot, arrival);
        if let Some(straights) = self.ends.before(spot, arrival, steps).or(is_corner.then_some(steps)) {
            let to = node.shifted(self.grid.layout().offset(arrival) * straights as i32);
            (self.land)(Jump { to, diagonals, straights, arrival });
        }
        is_corner | (steps > 1)
    }
}

/// Straight on, and round each wall that has just ended. A diagonal arrives only at a goal.
#[inline]
fn worth_trying(arrival: Direction, moves: u8) -> u8 {
    // The diagonal between two straight steps has the place of the first, counting anticlockwise.
    let straight = |quarters: u8| 1_u8 << ((arrival as u8 + quarters) % 4);
    let diagonal = |quarters: u8| straight(quarters) << 4;
    let round = |behind: u8, ways: u8| if moves & behind == 0 { ways } else { 0 };
    straight(0)
        | round(diagonal(1), straight(1) | diagonal(0))
        | round(diagonal(2), straight(3) | diagonal(3))
}
