//! A path's cost, terrain by terrain.

use wayfield::{
    Query, Rules,
    analysis::terrain_shares,
    grid::{Footprint, Step},
};

use super::case::{cases, drawn, planner};
use crate::oracle::assert_close;

#[test]
fn shares_add_up_to_the_path_and_each_is_what_its_terrain_charges() {
    for mut case in cases(400, 14).filter(|case| case.best().is_finite()) {
        let smoothed = case.rng.bool();
        case.query.finish.smooth = smoothed;
        let (path, unit) = (case.planner.solve(&case.query).unwrap().path, case.map.default_unit());
        let shares = terrain_shares(&case.map, &unit, &path, smoothed);
        assert_close(shares.iter().map(|share| share.cost).sum(), path.cost().unwrap(), &case.name);
        assert_close(shares.iter().map(|share| share.length).sum(), path.length(), &case.name);
        assert!(shares.is_sorted_by(|a, b| a.cost >= b.cost));
        if smoothed || !unit.rules.footprint.is_one_cell() {
            continue;
        }
        for share in shares {
            let charge = |cell| {
                if case.map.terrain().get(cell) == Some(share.terrain) { case.oracle.cost(cell) } else { 0.0 }
            };
            let steps = path.cells().zip(path.cells().skip(1)).map(|(from, to)| {
                let factor = if from.distance(to) > 1.0 { unit.rules.diagonal.factor() } else { 1.0 };
                factor
                    * if unit.rules.step == Step::Enter {
                        charge(to)
                    } else {
                        (charge(from) + charge(to)) / 2.0
                    }
            });
            assert_close(share.cost, steps.sum(), &case.name);
        }
    }
}

#[test]
fn a_wide_unit_pays_the_dearest_terrain_that_it_covers() {
    let map = drawn(&[".....", "...5."], Rules { footprint: Footprint::Square(2), ..Rules::default() });
    let path = planner(&map).solve(&Query::new((0, 0), (3, 0))).unwrap().path;
    let shares = terrain_shares(&map, &map.default_unit(), &path, false);
    let named = shares.iter().map(|share| (&map.palette().get(share.terrain).unwrap().name[..], share.cost));
    assert_eq!(named.collect::<Vec<_>>(), [("5", 10.0), ("1", 1.0)]);
}
