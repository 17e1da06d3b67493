//! A path's cost, laid out along its length.

use std::sync::Arc;

use super::scene::Scene;
use crate::{
    analysis::{TerrainShare, charges, terrain_shares},
    grid::Cell,
    map::{Palette, TerrainId},
    search::{Answer, Control, SearchError},
};

/// About as many bands as a plot is pixels wide.
const MOST_BANDS: f64 = 256.0;

/// A search's answer, which equals only itself, so that comparing never reads a long path.
#[derive(Clone)]
pub(super) struct Plotted(pub Arc<Answer>);

impl PartialEq for Plotted {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// The part of a path that is paid for in one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub place: Cell,
    pub terrain: TerrainId,
    /// The distance travelled and the cost paid at its end.
    pub distance: f64,
    pub cost: f64,
}

/// Stretches that are drawn as one, because they are alike or too short to see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub terrain: TerrainId,
    /// At its two ends.
    pub distances: [f64; 2],
    pub costs: [f64; 2],
}

impl Band {
    pub const fn length(&self) -> f64 {
        self.distances[1] - self.distances[0]
    }

    /// The cost of each cell of its length.
    pub const fn rate(&self) -> f64 {
        (self.costs[1] - self.costs[0]) / self.length()
    }
}

pub struct Breakdown {
    pub stretches: Vec<Stretch>,
    pub bands: Vec<Band>,
    pub shares: Vec<TerrainShare>,
    /// The terrains as they were, which ids still name after one is removed.
    pub palette: Palette,
}

impl Breakdown {
    pub(super) fn of(
        scene: &Scene,
        Plotted(answer): &Plotted,
        control: &Control,
    ) -> Result<Self, SearchError> {
        let (map, unit, smoothed) = (&scene.map, &scene.unit, scene.query()?.finish.smooth);
        let (mut stretches, mut distance, mut cost) = (Vec::<Stretch>::new(), 0.0, 0.0);
        for charge in charges(map, unit, &answer.path, smoothed) {
            control.check()?;
            (distance, cost) = (distance + charge.length, cost + charge.cost);
            stretches.pop_if(|last| last.place == charge.place);
            stretches.push(Stretch { place: charge.place, terrain: charge.terrain, distance, cost });
        }
        let (bands, shares) =
            (bands(&stretches, distance), terrain_shares(map, unit, &answer.path, smoothed));
        Ok(Self { stretches, bands, shares, palette: map.palette().clone() })
    }

    /// The stretch that lies this far along.
    pub fn at(&self, distance: f64) -> Option<Stretch> {
        let index = self.stretches.partition_point(|stretch| stretch.distance < distance);
        self.stretches.get(index).or(self.stretches.last()).copied()
    }

    /// The closest stretch within `reach` cells of a cell.
    pub fn near(&self, cell: Cell, reach: f64) -> Option<Stretch> {
        let (mut index, mut closest, mut least) = (0, None, reach);
        while let Some(&stretch) = self.stretches.get(index) {
            let gap = stretch.place.distance(cell);
            if gap <= least {
                (closest, least) = (Some(stretch), gap);
            }
            // No stretch lies more than a diagonal step from the last, so those skipped are too far.
            index += (((gap - least) / std::f64::consts::SQRT_2) as usize).max(1);
        }
        closest
    }
}

fn bands(stretches: &[Stretch], length: f64) -> Vec<Band> {
    let mut bands: Vec<Band> = Vec::new();
    for &Stretch { terrain, distance, cost, .. } in stretches {
        let (from, paid) = bands.last().map_or((0.0, 0.0), |last| (last.distances[1], last.costs[1]));
        let next = Band { terrain, distances: [from, distance], costs: [paid, cost] };
        let is_alike =
            |last: &Band| last.terrain == terrain && (last.rate() / next.rate() - 1.0).abs() < 1e-3;
        match bands.last_mut() {
            Some(last) if is_alike(last) || last.length() < length / MOST_BANDS => {
                last.terrain = if next.rate() > last.rate() { terrain } else { last.terrain };
                (last.distances[1], last.costs[1]) = (distance, cost);
            }
            _ => bands.push(next),
        }
    }
    bands
}
