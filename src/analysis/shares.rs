//! What each terrain adds to a path's cost.

use crate::{
    grid::{Cell, Direction, Footprint, Rect},
    map::{Map, TerrainId, Unit},
    plan::cells_along,
    search::Path,
};

/// One terrain's part in a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TerrainShare {
    /// The terrain paid for. A wide unit pays for the dearest that it covers.
    pub terrain: TerrainId,
    /// How much of the path's cost it makes up.
    pub cost: f64,
    /// How much of the path's length, in cells, is paid at its price.
    pub length: f64,
}

/// Splits the cost of a path that was found on this map among the terrains, dearest share first.
/// `smoothed` says that it was priced as segments and not as steps.
///
/// ```
/// use wayfield::{Map, Query, Size, analysis::terrain_shares, plan::Planner};
/// let map = Map::from_costs(Size::new(4, 1)?, &[1.0, 9.0, 1.0, 1.0])?;
/// let answer = Planner::new(&map, map.default_unit()).solve(&Query::new((0, 0), (3, 0)))?;
/// let shares = terrain_shares(&map, &map.default_unit(), &answer.path, false);
/// assert_eq!((shares[0].cost, shares[1].cost), (9.0, 2.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn terrain_shares(map: &Map, unit: &Unit, path: &Path, smoothed: bool) -> Vec<TerrainShare> {
    let mut totals = [(0.0, 0.0); 1 << u8::BITS];
    for charge in charges(map, unit, path, smoothed) {
        let (cost, length) = &mut totals[charge.terrain.index()];
        (*cost, *length) = (*cost + charge.cost, *length + charge.length);
    }
    let mut shares: Vec<_> = (map.palette().iter().zip(totals))
        .map(|((terrain, _), (cost, length))| TerrainShare { terrain, cost, length })
        .filter(|share| share.length > 0.0)
        .collect();
    shares.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    shares
}

/// What a unit pays in one cell for one step or segment.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Charge {
    /// Where the unit stands.
    pub place: Cell,
    pub terrain: TerrainId,
    pub cost: f64,
    pub length: f64,
}

/// All that a path pays, in travelling order.
#[doc(hidden)]
pub fn charges(map: &Map, unit: &Unit, path: &Path, smoothed: bool) -> impl Iterator<Item = Charge> {
    // Each place, how many times its cost is paid, and for what length.
    let places = path.cells().zip(path.cells().skip(1)).flat_map(move |(from, to)| {
        let step = Direction::between(from, to).filter(|_| !smoothed).map(|direction| {
            let (left, entered) =
                (unit.rules.step_cost(1.0, 0.0, direction), unit.rules.step_cost(0.0, 1.0, direction));
            let length_each = from.distance(to) / (left + entered);
            [(from, left, left * length_each), (to, entered, entered * length_each)]
        });
        let segment =
            step.is_none().then(|| cells_along(from, to).map(|(cell, length)| (cell, length, length)));
        step.into_iter().flatten().chain(segment.into_iter().flatten())
    });
    places.filter(|&(.., length)| length > 0.0).filter_map(|(place, times, length)| {
        let paid = paid_cell(map, unit, place);
        Some(Charge { place, terrain: map.terrain().get(paid)?, cost: map.cost(paid, unit) * times, length })
    })
}

/// The cell whose price a unit pays while it stands at `place`.
fn paid_cell(map: &Map, unit: &Unit, place: Cell) -> Cell {
    let Footprint::Square(side @ 2..) = unit.rules.footprint else { return place };
    let corner = Cell::new(place.x.saturating_add(side - 1), place.y.saturating_add(side - 1));
    let dearer = |a, b| if map.cost(b, unit) > map.cost(a, unit) { b } else { a };
    Rect::spanning(place, corner).cells().fold(place, dearer)
}
