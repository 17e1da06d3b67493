//! The cells that a jump must not pass over.

use crate::grid::{Cell, Direction, Grid, Node, Rect, Spot};

/// The far ends of a search, in order along the columns and along the rows.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct Ends([Line; 2]);

#[derive(Clone, Debug, Default)]
struct Line {
    bits: Vec<usize>,
    /// The bits from the first line that has an end to the last.
    lowest: usize,
    span: usize,
}

impl Ends {
    pub fn set(&mut self, grid: &Grid, nodes: &[Node]) {
        let cells = nodes.iter().map(|&node| grid.layout().cell(node));
        let around = cells.clone().map(|cell| Rect::spanning(cell, cell)).fold(Rect::default(), Rect::union);
        let limits = [
            [Cell::new(around.left, 0), Cell::new(around.right, 0)],
            [Cell::new(0, around.top), Cell::new(0, around.bottom)],
        ];
        for (axis, (line, [first, past])) in self.0.iter_mut().zip(limits).enumerate() {
            let bit = |cell| grid.lanes().spot(cell).0[axis];
            line.bits.clear();
            line.bits.extend(cells.clone().map(bit));
            line.bits.sort_unstable();
            (line.lowest, line.span) = (bit(first), bit(past) - bit(first));
        }
    }

    /// False only if no end lies on the line that a straight step moves along.
    #[inline]
    const fn may_see(&self, spot: Spot, direction: Direction) -> bool {
        let axis = Spot::axis(direction);
        spot.0[axis].wrapping_sub(self.0[axis].lowest) < self.0[axis].span
    }

    #[inline]
    pub(super) fn contains(&self, spot: Spot) -> bool {
        self.may_see(spot, Direction::Down) && self.0[0].bits.binary_search(&spot.0[0]).is_ok()
    }

    /// The straight steps to the nearest end, if that is fewer than `steps`.
    #[inline]
    pub(super) fn before(&self, spot: Spot, direction: Direction, steps: u32) -> Option<u32> {
        if !self.may_see(spot, direction) {
            return None;
        }
        let axis = Spot::axis(direction);
        let distance = self.0[axis].distance(spot.0[axis], Spot::ascends(direction));
        distance.filter(|&distance| distance < steps as usize).map(|distance| distance as u32)
    }
}

impl Line {
    #[cold]
    fn distance(&self, bit: usize, ascending: bool) -> Option<usize> {
        if ascending {
            self.bits.get(self.bits.partition_point(|&end| end <= bit)).map(|end| end - bit)
        } else {
            self.bits[..self.bits.partition_point(|&end| end < bit)].last().map(|end| bit - end)
        }
    }
}
