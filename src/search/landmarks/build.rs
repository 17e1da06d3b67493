//! Fills the table, one field for each landmark.

use super::{
    sites::Sites,
    table::{Group, LANES, Landmarks, MAX_GROUPS, Symmetry},
};
use crate::{
    grid::{Grid, Node, ROUNDER},
    search::{
        Cancelled, Control, Regions, Side,
        labels::{Label, Labels},
        spread::Spread,
        sweep::Sweep,
    },
};

/// The most that the table may take. Larger maps get fewer landmarks.
const MEMORY_BUDGET: usize = 576 << 20;
/// How many nodes are copied between looks at the [`Control`].
const BLOCK: usize = 1 << 11;

impl Landmarks {
    /// How many landmarks a grid gets; 0 if not even a few fit the budget.
    pub fn count_for(grid: &Grid) -> usize {
        let affordable = MEMORY_BUDGET / size_of::<Group>() / grid.layout().node_count();
        affordable.min(MAX_GROUPS).checked_ilog2().map_or(0, |power| LANES << power)
    }

    /// `None` if the grid is too large.
    pub fn new(grid: &Grid, regions: &Regions, control: &Control) -> Result<Option<Self>, Cancelled> {
        let (count, nodes) = (Self::count_for(grid), grid.layout().node_count());
        if count == 0 {
            return Ok(None);
        }
        let groups = count / LANES;
        let table = vec![[0; LANES]; nodes * groups + MAX_GROUPS];
        let skipped = table.as_ptr().addr().wrapping_neg() / size_of::<Group>() % MAX_GROUPS;
        let mut landmarks =
            Self { table, skipped, groups, symmetry: Symmetry::of(grid), quantum: 1.0, is_exact: true };
        let (mut sites, mut sweep) = (Sites::new(grid, regions), Sweep::new(Side::Forward));
        // Writing a whole group at a time passes over the table an eighth as often.
        let mut lanes: [Vec<u16>; LANES] = Default::default();
        for index in 0..count {
            let side = if landmarks.symmetry == Symmetry::None && index % 2 == 1 {
                Side::Backward
            } else {
                Side::Forward
            };
            sweep.side = side;
            let spread = Spread { grid, roots: &sites.next(), limit: f64::INFINITY, with_parents: false };
            spread.run(&mut sweep, &mut (), |_| control.check())?;
            let field = &sweep.labels;
            sites.record(field);
            if index == 0 {
                landmarks.quantum =
                    quantum_for(sites.candidates().map(|node| field.get(node).cost()).collect());
            }
            landmarks.quantise(grid, field, side, &mut lanes[index % LANES], control)?;
            if index % LANES == LANES - 1 {
                landmarks.store(index / LANES, &lanes, control)?;
            }
            control.set_progress((index + 1) as f32 / count as f32);
        }
        Ok(Some(landmarks))
    }

    /// Rounds a field to whole quanta. Costs beyond the last count as the last, which only weakens bounds.
    fn quantise(
        &mut self,
        grid: &Grid,
        field: &Labels,
        side: Side,
        lane: &mut Vec<u16>,
        control: &Control,
    ) -> Result<(), Cancelled> {
        let flip = if side == Side::Backward { u16::MAX } else { 0 };
        let (per_quantum, mut costs) = (self.quantum.recip(), Vec::with_capacity(BLOCK));
        lane.clear();
        for labels in field.values().chunks(BLOCK) {
            control.check()?;
            costs.clear();
            costs.extend(labels.iter().map(|&label| Label(label).cost()));
            if self.symmetry == Symmetry::ButForEnds {
                for (node, cost) in (lane.len() as u32..).map(Node).zip(&mut costs) {
                    *cost -= grid.cost_at(node) / 2.0;
                }
            }
            let mut is_exact = true;
            lane.extend(costs.iter().map(|cost| {
                let quanta = (cost * per_quantum).min(u16::MAX.into()).max(0.0);
                let nearest = quanta + ROUNDER;
                is_exact &= nearest - ROUNDER == quanta;
                nearest.to_bits() as u16 ^ flip
            }));
            self.is_exact &= is_exact;
        }
        Ok(())
    }

    fn store(&mut self, group: usize, lanes: &[Vec<u16>; LANES], control: &Control) -> Result<(), Cancelled> {
        let rows = self.table[self.skipped..].chunks_exact_mut(self.groups).take(lanes[0].len());
        for (index, row) in rows.enumerate() {
            control.check()?;
            row[group] = std::array::from_fn(|lane| lanes[lane][index]);
        }
        Ok(())
    }
}

/// The power of two that lets the table hold the usual costs of a field with room to spare. A few very dear
/// cells must not coarsen all the rest.
fn quantum_for(mut costs: Vec<f64>) -> f64 {
    costs.sort_unstable_by(f64::total_cmp);
    let usual = costs.get(costs.len() * 3 / 4).copied().filter(|&cost| cost > 0.0).unwrap_or(1.0);
    let wanted = 2.0 * usual / f64::from(u16::MAX);
    // Clearing the fraction rounds down to a power of two, the same on every platform.
    2.0 * f64::from_bits(wanted.to_bits() & f64::INFINITY.to_bits())
}
