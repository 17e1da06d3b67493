//! Where to put landmarks.

use std::collections::BTreeMap;

use crate::{
    grid::{Cell, Grid, Node},
    search::{Regions, labels::Labels},
};

/// About this many cells, evenly spread, are considered.
const CANDIDATES: usize = 16_384;

/// Candidate cells by region. Regions cannot reach each other, so one field serves a landmark in each.
pub(super) struct Sites {
    regions: Vec<Vec<Candidate>>,
}

struct Candidate {
    node: Node,
    /// The cost from the nearest landmark so far.
    gap: f64,
}

impl Sites {
    pub fn new(grid: &Grid, regions: &Regions) -> Self {
        let spacing = (grid.open_cells() / CANDIDATES).isqrt().max(1);
        let spread = |side: u32| (0..side - 1).step_by(spacing).chain([side - 1]);
        let cells = spread(grid.size().height())
            .flat_map(|y| spread(grid.size().width()).map(move |x| Cell::new(x, y)));
        let mut by_region = BTreeMap::<u32, Vec<_>>::new();
        for (region, cell) in cells.filter_map(|cell| Some((regions.label(cell)?, cell))) {
            by_region
                .entry(region)
                .or_default()
                .push(Candidate { node: grid.layout().node(cell), gap: f64::INFINITY });
        }
        Self { regions: by_region.into_values().collect() }
    }

    pub fn candidates(&self) -> impl Iterator<Item = Node> {
        self.regions.iter().flatten().map(|candidate| candidate.node)
    }

    /// In each region, the candidate farthest from the landmarks so far.
    pub fn next(&self) -> Vec<Node> {
        let farthest =
            |region: &Vec<Candidate>| Some(region.iter().max_by(|a, b| a.gap.total_cmp(&b.gap))?.node);
        self.regions.iter().filter_map(farthest).collect()
    }

    /// Takes note of a landmark's field.
    pub fn record(&mut self, field: &Labels) {
        for candidate in self.regions.iter_mut().flatten() {
            candidate.gap = candidate.gap.min(field.get(candidate.node).cost());
        }
    }
}
