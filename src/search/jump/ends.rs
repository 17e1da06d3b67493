//! The cells that a jump must not pass over.

use crate::grid::{Direction, Grid, Node, Spot};

/// The far ends of a search, in order along the columns and along the rows.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct Ends([Line; 2]);

#[derive(Clone, Debug, Default)]
struct Line {
    bits: Vec<usize>,
    lowest: usize,
    span: usize,
}

impl Ends {
    pub fn set(&mut self, grid: &Grid, nodes: &[Node]) {
        for (axis, line) in self.0.iter_mut().enumerate() {
            line.bits.clear();
            line.bits.extend(nodes.iter().map(|&node| grid.lanes().spot(grid.layout().cell(node)).0[axis]));
            line.bits.sort_unstable();
            line.lowest = line.bits.first().copied().unwrap_or(0);
            line.span = line.bits.last().map_or(0, |highest| highest - line.lowest);
        }
    }

    #[inline]
    pub(super) fn contains(&self, spot: Spot) -> bool {
        let (line, bit) = (&self.0[0], spot.0[0]);
        bit.wrapping_sub(line.lowest) <= line.span && line.bits.binary_search(&bit).is_ok()
    }

    /// The straight steps to the nearest end, if that is fewer than `steps`.
    #[inline]
    pub(super) fn before(&self, spot: Spot, direction: Direction, steps: u32) -> Option<u32> {
        let (line, bit, steps) =
            (&self.0[Spot::axis(direction)], spot.0[Spot::axis(direction)], steps as usize);
        let highest_passed = if Spot::ascends(direction) { bit + steps } else { bit };
        if highest_passed.wrapping_sub(line.lowest) > line.span + steps {
            return None;
        }
        line.distance(bit, Spot::ascends(direction))
            .filter(|&distance| distance < steps)
            .map(|near| near as u32)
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
