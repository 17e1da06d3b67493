//! Counts what a map holds.

use super::{Map, TerrainId, Unit};
use crate::grid::Cell;

/// One terrain's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// How many there are.
    pub cells: u64,
    /// The lowest and highest cost among them, unless they are blocked or there are none.
    pub costs: Option<(f64, f64)>,
}

impl Map {
    /// A tally for each terrain, in the order of their ids, at a unit's prices.
    pub fn census(&self, unit: &Unit) -> Vec<Tally> {
        let width = self.size().width() as usize;
        let (mut terrain, mut weights) = (vec![TerrainId(0); width], vec![1.0; width]);
        let mut seen = [(0, f32::INFINITY, 0.0f32); 256];
        for y in 0..self.size().height() {
            self.terrain().read_row(Cell::new(0, y), &mut terrain);
            self.weights().read_row(Cell::new(0, y), &mut weights);
            for (id, &weight) in terrain.iter().zip(&weights) {
                let (cells, lightest, heaviest) = seen[id.index()];
                seen[id.index()] = (cells + 1, lightest.min(weight), heaviest.max(weight));
            }
        }
        let tally = |id: TerrainId| {
            let (cells, lightest, heaviest) = seen[id.index()];
            let open = cells > 0 && unit.terrain_cost(id).is_finite();
            Tally { cells, costs: open.then(|| (unit.cell_cost(id, lightest), unit.cell_cost(id, heaviest))) }
        };
        self.palette().iter().map(|(id, _)| tally(id)).collect()
    }
}
