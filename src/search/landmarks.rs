//! Landmarks: costs to and from a few far cells, which bound the cost between any two.
//!
//! Going from a landmark to the goal costs at most as much as going there by way of a cell. So the difference
//! of the two cells' costs from the landmark is a safe estimate, and it stays safe while edits only raise costs.

use super::{Cancelled, Control, Flow, Regions, Side, field::spread, sweep::Sweep};
use crate::grid::{Grid, Node};

const COLUMNS: usize = 16;

/// One cache line: a node's cost from each outward landmark, and minus its cost to each of the others.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
struct Row([f32; COLUMNS]);

/// The table for one grid.
#[derive(Clone, Debug)]
pub(crate) struct Landmarks {
    rows: Vec<Row>,
}

/// The part of the table that describes the ends of one search.
#[derive(Clone, Debug)]
pub(super) struct Bearings {
    ends: Row,
    sign: f32,
}

impl Landmarks {
    pub fn new(grid: &Grid, regions: &Regions, control: &Control) -> Result<Self, Cancelled> {
        let mut rows = vec![Row::default(); grid.layout().node_count()];
        let mut nearest = vec![f32::INFINITY; rows.len()];
        let mut landmark = regions.cell_of_largest().map(|cell| grid.layout().node(cell));
        let mut sweep = Sweep::new(Side::Forward);
        for column in 0..COLUMNS {
            let (flow, sign) = if column % 2 == 0 { (Flow::Outward, 1.0) } else { (Flow::Towards, -1.0) };
            spread(&mut sweep, grid, landmark.as_slice(), flow.into(), &mut (), |_| control.check())?;
            let mut farthest = 0.0;
            for node in sweep.labels.reached() {
                let cost = sweep.labels.get(node).cost() as f32;
                rows[node.index()].0[column] = sign * cost;
                let gap = &mut nearest[node.index()];
                *gap = gap.min(cost);
                if *gap > farthest {
                    (farthest, landmark) = (*gap, Some(node));
                }
            }
            control.set_progress((column + 1) as f32 / COLUMNS as f32);
        }
        Ok(Self { rows })
    }

    pub(super) fn bearings(&self, ends: &[Node], side: Side) -> Bearings {
        let sign = if side == Side::Forward { 1.0 } else { -1.0 };
        let column = |column: usize| {
            let values = ends.iter().map(|end| sign * self.rows[end.index()].0[column]);
            values
                .reduce(f32::min)
                .map_or(f32::NEG_INFINITY, |value| value - 4.0 * f32::EPSILON * value.abs())
        };
        Bearings { ends: Row(std::array::from_fn(column)), sign }
    }

    #[inline]
    pub(super) fn bound(&self, bearings: &Bearings, node: Node) -> f64 {
        let gaps = bearings
            .ends
            .0
            .iter()
            .zip(self.rows[node.index()].0)
            .map(|(end, here)| end - bearings.sign * here);
        gaps.fold(0.0, f32::max).into()
    }
}
