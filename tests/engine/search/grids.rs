//! Grids and regions, fresh and after edits.

use std::collections::HashSet;

use fastrand::Rng;
use wayfield::{
    Map, Rules, Size,
    grid::{Direction, Footprint},
    plan::Planner,
};

use crate::oracle::{Costs, Oracle, random_cell, random_edit, random_map, random_map_of, random_rules};

fn check_grid(planner: &Planner, oracle: &Oracle) {
    let (grid, rules) = (planner.grid(), planner.unit().rules);
    for cell in grid.size().rect().cells() {
        assert_eq!(grid.cost(cell), oracle.cost(cell), "{cell} under {rules:?}");
        for direction in Direction::ALL {
            let expected = cell.step(direction).and_then(|next| oracle.step(cell, next));
            assert_eq!(grid.step(cell, direction), expected, "{cell} {direction:?} under {rules:?}");
        }
    }
    let open: Vec<_> =
        grid.size().rect().cells().map(|cell| oracle.cost(cell)).filter(|cost| cost.is_finite()).collect();
    assert_eq!(grid.open_cells(), open.len());
    assert_eq!(grid.min_cost(), open.iter().copied().fold(f64::INFINITY, f64::min));
    assert_eq!(grid.max_cost(), open.iter().copied().fold(0.0, f64::max));
}

/// Floods each region in turn.
fn check_regions(planner: &Planner, oracle: &Oracle) {
    let (regions, size) = (planner.regions(), planner.grid().size());
    let (mut seen, mut labels) = (vec![false; size.area()], HashSet::new());
    for first in size.rect().cells() {
        assert_eq!(regions.label(first).is_some(), oracle.is_open(first));
        let Some(label) = regions.label(first).filter(|_| !seen[size.index(first)]) else { continue };
        assert!(labels.insert(label), "two regions share the label of {first}");
        let (mut waiting, mut area) = (vec![first], 0);
        while let Some(cell) = waiting.pop() {
            if !std::mem::replace(&mut seen[size.index(cell)], true) {
                assert_eq!(regions.label(cell), Some(label), "{cell}");
                waiting.extend(oracle.neighbours(cell).map(|(next, _)| next));
                area += 1;
            }
        }
        assert_eq!(regions.areas()[label as usize], area);
    }
    assert_eq!(regions.count(), labels.len());
}

fn check_through_edits(rng: &mut Rng, mut map: Map, edits: usize) {
    let mut planner = Planner::new(&map, map.default_unit());
    for _ in 0..=edits {
        let oracle = Oracle::new(&map, &map.default_unit());
        check_grid(&planner, &oracle);
        check_regions(&planner, &oracle);
        match rng.u8(..8) {
            0 => map.set_rules(random_rules(rng)).unwrap(),
            1 | 2 => map.set_weight(random_cell(rng, map.size()), 0.01 + 3.0 * rng.f32()).unwrap(),
            _ => random_edit(rng, &mut map),
        }
        planner.sync(&map, map.default_unit());
    }
}

#[test]
fn small_maps_agree_with_the_oracle_for_any_unit() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..120 {
        let footprint =
            if rng.bool() { Footprint::Square(rng.u32(1..6)) } else { Footprint::Round(4.0 * rng.f64()) };
        let rules = Rules { footprint, ..random_rules(&mut rng) };
        let map = random_map(&mut rng, 16, rules);
        check_through_edits(&mut rng, map, 2);
    }
}

#[test]
fn edits_carry_across_the_seams_between_tiles() {
    let mut rng = Rng::with_seed(6);
    for (width, height, edits) in [(270, 7, 8), (7, 270, 8), (140, 9, 8), (9, 140, 8), (131, 131, 1)] {
        for costs in [Costs::Uniform, Costs::Whole] {
            let rules = random_rules(&mut rng);
            let map = random_map_of(&mut rng, Size::new(width, height).unwrap(), costs, rules);
            check_through_edits(&mut rng, map, edits);
        }
    }
}

#[test]
fn a_unit_larger_than_the_map_fits_nowhere() {
    let mut map = Map::from_costs(Size::new(3, 2).unwrap(), &[1.0; 6]).unwrap();
    for footprint in [Footprint::Square(3), Footprint::Square(32_768), Footprint::Round(32_768.0)] {
        map.set_rules(Rules { footprint, ..Rules::default() }).unwrap();
        assert_eq!(Planner::new(&map, map.default_unit()).grid().open_cells(), 0);
    }
}
