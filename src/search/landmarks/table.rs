//! The table of costs, and the estimates read from it.

use crate::{
    grid::{Grid, Node, Step},
    search::Side,
};

/// The landmarks in a group.
pub(super) const LANES: usize = 8;
/// The most groups, which fill a cache line.
pub(super) const MAX_GROUPS: usize = 4;

/// One node's costs for a group of landmarks, in whole quanta.
pub(super) type Group = [u16; LANES];

/// How the table's numbers relate to costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symmetry {
    /// Steps cost the same both ways, so each landmark gives a bound on either side.
    Full,
    /// The same is true once half of each end's cost is set aside.
    ButForEnds,
    /// Alternate lanes hold the cost from a landmark, and the complement of the cost to one.
    None,
}

impl Symmetry {
    pub fn of(grid: &Grid) -> Self {
        match grid.rules().step {
            _ if grid.is_uniform() => Self::Full,
            Step::Average => Self::Full,
            Step::Enter if grid.rules().has_long_steps() => Self::None,
            Step::Enter => Self::ButForEnds,
        }
    }
}

/// The table for one grid.
#[derive(Debug)]
pub(crate) struct Landmarks {
    /// From `skipped` on, `groups` for each node. Skipping some aligns the nodes with cache lines.
    pub(super) table: Vec<Group>,
    pub(super) skipped: usize,
    pub(super) groups: usize,
    pub(super) symmetry: Symmetry,
    /// The cost that 1 stands for, and whether every cost was a whole number of them.
    pub(super) quantum: f64,
    pub(super) is_exact: bool,
}

/// What the table says of the ends of one search.
#[derive(Clone, Debug)]
pub(in crate::search) struct Bearings {
    /// A node is at least as far from the ends as its numbers lie below `low` or above `high`.
    low: [Group; MAX_GROUPS],
    high: [Group; MAX_GROUPS],
    /// The correction for the ends: `offset`, plus `share` of the node's own cost.
    offset: f64,
    share: f64,
    rounding: f64,
}

impl Bearings {
    /// The most that rounding to quanta takes off a bound.
    pub const fn rounding(&self) -> f64 {
        self.rounding
    }
}

impl Landmarks {
    pub(in crate::search) fn bearings(&self, grid: &Grid, ends: &[Node], side: Side) -> Bearings {
        let (mut low, mut high) = ([[0; LANES]; MAX_GROUPS], [[u16::MAX; LANES]; MAX_GROUPS]);
        let margin = u16::from(!self.is_exact);
        for (group, lane) in (0..self.groups).flat_map(|group| (0..LANES).map(move |lane| (group, lane))) {
            let values =
                ends.iter().map(|end| self.table[self.skipped + end.index() * self.groups + group][lane]);
            if self.symmetry != Symmetry::None || side == Side::Forward {
                low[group][lane] = values.clone().min().map_or(0, |value| value.saturating_sub(margin));
            }
            if self.symmetry != Symmetry::None || side == Side::Backward {
                high[group][lane] = values.max().map_or(u16::MAX, |value| value.saturating_add(margin));
            }
        }
        let share = match (self.symmetry, side) {
            (Symmetry::ButForEnds, Side::Forward) => -0.5,
            (Symmetry::ButForEnds, Side::Backward) => 0.5,
            _ => 0.0,
        };
        let offset = ends.iter().map(|&end| -share * grid.cost_at(end)).reduce(f64::min).unwrap_or(0.0);
        Bearings { low, high, offset, share, rounding: 2.0 * f64::from(margin) * self.quantum }
    }

    /// Writes a lower bound for each node. It may be negative.
    pub(in crate::search) fn bound(
        &self,
        grid: &Grid,
        bearings: &Bearings,
        nodes: &[Node],
        bounds: &mut [f64],
    ) {
        match self.groups {
            MAX_GROUPS => self.bound_by::<MAX_GROUPS>(bearings, nodes, bounds),
            2 => self.bound_by::<2>(bearings, nodes, bounds),
            _ => self.bound_by::<1>(bearings, nodes, bounds),
        }
        if self.symmetry == Symmetry::ButForEnds {
            for (bound, &node) in bounds.iter_mut().zip(nodes) {
                *bound += bearings.offset + bearings.share * grid.cost_at(node);
            }
        }
    }

    fn bound_by<const GROUPS: usize>(&self, bearings: &Bearings, nodes: &[Node], bounds: &mut [f64]) {
        let rows = self.table[self.skipped..].as_chunks::<GROUPS>().0;
        // Nearly every row misses the cache. A loop that does nothing else has many of them on their way at
        // once.
        std::hint::black_box(nodes.iter().fold(0, |any, node| any | rows[node.index()][0][0]));
        for (bound, node) in bounds.iter_mut().zip(nodes) {
            let (low, high) = (bearings.low.as_flattened(), bearings.high.as_flattened());
            let mut widest = 0;
            for (lane, &value) in rows[node.index()].as_flattened().iter().enumerate() {
                widest = widest.max(low[lane].saturating_sub(value) | value.saturating_sub(high[lane]));
            }
            *bound = f64::from(widest) * self.quantum;
        }
    }
}
