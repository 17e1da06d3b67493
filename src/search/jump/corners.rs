//! Jumps between the corners of walls, on a map of one cost where diagonals never cut a corner.

use super::turns::{branches, only};
use crate::grid::{Cell, Direction, Grid, Moves, Node, Spot};

/// Diagonal steps and then straight ones.
#[derive(Clone, Copy, Debug)]
pub(super) struct Jump {
    pub to: Node,
    pub diagonals: u32,
    pub straights: u32,
    pub arrival: Direction,
}

impl Jump {
    /// The jump from one cell to another, if nothing is in its way.
    #[inline]
    pub fn between(grid: &Grid, from: Cell, to: Cell) -> Option<Self> {
        use Direction::*;
        let (columns, rows) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let (diagonals, straights) = (columns.min(rows), columns.abs_diff(rows));
        let (rightward, downward) = (usize::from(to.x > from.x), usize::from(to.y > from.y));
        let arrival = if columns > rows { [Left, Right][rightward] } else { [Up, Down][downward] };
        let slant = [[UpLeft, UpRight], [DownLeft, DownRight]][downward][rightward];
        let is_legal = |step: u32| {
            let node = grid.layout().node(from).shifted(grid.layout().offset(slant) * step as i32);
            grid.moves_at(node) & only(slant) != 0
        };
        let room = grid.lanes().steps_over_open(grid.lanes().spot(to), arrival.opposite(), straights + 1);
        (room > straights && (0..diagonals).all(is_legal)).then(|| Self {
            to: grid.layout().node(to),
            diagonals,
            straights,
            arrival,
        })
    }
}

/// Hands `land` each jump to a corner that a cheapest path could take after arriving so.
#[inline]
pub(super) fn scan(grid: &Grid, node: Node, arrival: Option<Direction>, land: impl FnMut(Jump)) {
    let moves = grid.moves_at(node);
    let ways = arrival.map_or(moves, |arrival| moves & worth_trying(arrival, moves));
    let mut scanner = Scanner { grid, node, spot: grid.lanes().spot(grid.layout().cell(node)), ways, land };
    // Spelled out, so that each is compiled for its own direction.
    scanner.leave(Direction::Down);
    scanner.leave(Direction::Right);
    scanner.leave(Direction::Up);
    scanner.leave(Direction::Left);
    scanner.leave(Direction::DownRight);
    scanner.leave(Direction::UpRight);
    scanner.leave(Direction::UpLeft);
    scanner.leave(Direction::DownLeft);
}

struct Scanner<'a, Land> {
    grid: &'a Grid,
    node: Node,
    spot: Spot,
    ways: u8,
    land: Land,
}

impl<Land: FnMut(Jump)> Scanner<'_, Land> {
    #[inline(always)]
    fn leave(&mut self, direction: Direction) {
        let (grid, lanes, mut node, mut spot) = (self.grid, self.grid.lanes(), self.node, self.spot);
        let mut goes_on = self.ways & only(direction) != 0;
        let Some([vertical, horizontal]) = branches(direction, Moves::Eight) else {
            if goes_on & lanes.leads_to_corner(spot, direction) {
                self.straight(node, spot, direction, 0);
            }
            return;
        };
        let mut diagonals = 0;
        while goes_on {
            let mut leads = [false; 2];
            while goes_on & !leads[0] & !leads[1] {
                (node, spot) = (grid.layout().neighbour(node, direction), lanes.moved(spot, direction, 1));
                diagonals += 1;
                goes_on = grid.moves_at(node) & only(direction) != 0;
                leads = [lanes.leads_to_corner(spot, vertical), lanes.leads_to_corner(spot, horizontal)];
            }
            if leads[0] {
                self.straight(node, spot, vertical, diagonals);
            }
            if leads[1] {
                self.straight(node, spot, horizontal, diagonals);
            }
        }
    }

    #[inline(always)]
    fn straight(&mut self, node: Node, spot: Spot, arrival: Direction, diagonals: u32) {
        let straights = self.grid.lanes().steps_over_clear(spot, arrival);
        let to = node.shifted(self.grid.layout().offset(arrival) * straights as i32);
        (self.land)(Jump { to, diagonals, straights, arrival });
    }
}

/// Straight on, and round each wall that has just ended.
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
