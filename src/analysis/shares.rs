//! What each terrain adds to a path's cost.

use crate::{
    grid::{Cell, Direction, Footprint, Rect},
    map::{Map, Palette, TerrainId, Unit},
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
    let mut totals = [(0.0, 0.0); Palette::MAX_LEN];
    let mut charge = |place: Cell, times: f64, length: f64| {
        let paid = paid_cell(map, unit, place);
        if let Some((cost, covered)) = map.terrain().get(paid).and_then(|id| totals.get_mut(id.index())) {
            *cost += map.cost(paid, unit) * times;
            *covered += length;
        }
    };
    for (from, to) in path.cells().zip(path.cells().skip(1)) {
        match Direction::between(from, to).filter(|_| !smoothed) {
            Some(direction) => {
                let (left, entered) =
                    (unit.rules.step_cost(1.0, 0.0, direction), unit.rules.step_cost(0.0, 1.0, direction));
                let length_each = from.distance(to) / (left + entered);
                charge(from, left, left * length_each);
                charge(to, entered, entered * length_each);
            }
            None => cells_along(from, to).for_each(|(cell, length)| charge(cell, length, length)),
        }
    }
    let mut shares: Vec<_> = (map.palette().iter().zip(totals))
        .map(|((terrain, _), (cost, length))| TerrainShare { terrain, cost, length })
        .filter(|share| share.length > 0.0)
        .collect();
    shares.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    shares
}

/// The cell whose price a unit pays while it stands at `place`.
fn paid_cell(map: &Map, unit: &Unit, place: Cell) -> Cell {
    let Footprint::Square(side @ 2..) = unit.rules.footprint else { return place };
    let corner = Cell::new(place.x.saturating_add(side - 1), place.y.saturating_add(side - 1));
    let dearer = |a, b| if map.cost(b, unit) > map.cost(a, unit) { b } else { a };
    Rect::spanning(place, corner).cells().fold(place, dearer)
}
