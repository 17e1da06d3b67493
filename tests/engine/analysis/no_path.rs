//! The reason for no path, and the cells to open.

use fastrand::Rng;
use wayfield::{
    Cell, Map, Query, Rules, Size,
    analysis::{NoPath, Obstacle, Stop, why_no_path},
    grid::Footprint,
    map::TerrainId,
    search::Control,
};

use super::case::{cases_on, drawn, planner};
use crate::oracle::Oracle;

fn walled_map(rng: &mut Rng, rules: Rules) -> Map {
    let (longest, walls) = if rules.footprint.is_one_cell() { (5, 0.45) } else { (11, 0.07) };
    let size = Size::new(rng.u64(longest - 3..=longest), rng.u64(longest - 3..=longest)).unwrap();
    let costs: Vec<_> = (0..size.area()).map(|index| u8::from(index == 0 || rng.f64() > walls)).collect();
    let mut map = Map::from_costs(size, &costs).unwrap();
    map.set_rules(rules).unwrap();
    map
}

fn joins(map: &Map, opened: &[Cell], start: Cell, ends: &[Cell]) -> bool {
    let mut map = map.clone();
    opened.iter().for_each(|&cell| map.set_terrain(cell, TerrainId(0)).unwrap());
    Oracle::new(&map, &map.default_unit()).best(start, ends).is_finite()
}

/// Whether `works` holds for `chosen` with some `more` of the candidates added.
fn any_set(candidates: &[Cell], more: usize, chosen: &[Cell], works: &impl Fn(&[Cell]) -> bool) -> bool {
    let with = |index: usize| {
        any_set(&candidates[index + 1..], more - 1, &[chosen, &candidates[index..=index]].concat(), works)
    };
    if more == 0 { works(chosen) } else { (0..candidates.len()).any(with) }
}

#[test]
fn the_reason_is_true_and_no_fewer_cells_would_do() {
    let mut explained = 0;
    for case in cases_on(700, walled_map) {
        let (query, name) = (&case.query, &case.name);
        let why = why_no_path(&case.planner, query, &Control::default()).unwrap();
        assert_eq!(why.is_none(), case.best().is_finite(), "{name}");
        let Some(why) = why else { continue };
        explained += 1;
        let cells_of = |stop| match stop {
            Stop::Start => vec![query.start],
            Stop::Waypoint(index) => vec![query.waypoints[index]],
            Stop::Goal => query.goals.clone(),
        };
        let (start, ends) = (cells_of(why.between[0])[0], cells_of(why.between[1]));
        assert!(case.oracle.best(start, &ends).is_infinite(), "{name}");

        let mut small = case.map.default_unit();
        small.rules.footprint = Footprint::default();
        let small = Oracle::new(&case.map, &small);
        let is_true = match why.obstacle {
            Obstacle::Blocked(stop, _) => !cells_of(stop).iter().any(|&cell| small.is_open(cell)),
            Obstacle::NoRoom(_, cell) => small.is_open(cell) && !case.oracle.is_open(cell),
            Obstacle::TooNarrow => small.best(start, &ends).is_finite(),
            Obstacle::Separate => small.best(start, &ends).is_infinite(),
        };
        assert!(is_true, "{why}: {name}");
        for (cell, cost) in case.cells().zip(case.oracle.field(&[start], false)) {
            let label = case.planner.regions().label(cell);
            assert_eq!(label.is_some() && label == why.start_region, cost.is_finite(), "{name}");
        }
        for (cell, cost) in case.cells().zip(case.oracle.field(&ends, true)) {
            let is_shaded =
                case.planner.regions().label(cell).is_some_and(|label| why.end_regions.contains(&label));
            assert_eq!(is_shaded, cost.is_finite(), "{name}");
        }

        let walls: Vec<_> = case.cells().filter(|&cell| !small.is_open(cell)).collect();
        let works = |opened: &[Cell]| joins(&case.map, opened, start, &ends);
        let Some(openings) = why.openings else {
            assert!(!works(&walls), "{name}");
            continue;
        };
        assert!(works(&openings.cells), "{openings:?}: {name}");
        assert!(openings.fewest || !case.map.rules().footprint.is_one_cell());
        assert!(
            !openings.fewest || !any_set(&walls, openings.cells.len() - 1, &[], &works),
            "{openings:?}: {name}"
        );
    }
    assert!(explained > 200, "only {explained} cases had no path");
}

fn explain(rows: &[&str], footprint: Footprint, query: &Query) -> NoPath {
    let planner = planner(&drawn(rows, Rules { footprint, ..Rules::default() }));
    why_no_path(&planner, query, &Control::default()).unwrap().unwrap()
}

#[test]
fn a_cart_is_told_which_gate_to_widen() {
    let rows = ["..###..", "..###..", "...#...", ".......", "..###.."];
    assert_eq!(
        explain(&rows, Footprint::Square(2), &Query::new((0, 0), (5, 0))).to_string(),
        "the unit (2×2) is too wide for every way from the start to the goal; opening cell 3,2 would let it through"
    );
}

#[test]
fn a_blocked_waypoint_is_named_and_opened() {
    let query = Query { waypoints: vec![Cell::new(2, 0)], ..Query::new((0, 0), (0, 0)) };
    assert_eq!(
        explain(&[".##"], Footprint::default(), &query).to_string(),
        "waypoint 1 at 2,0 is on a blocked cell; opening 2 cells would let it through"
    );
}

#[test]
fn nothing_can_be_opened_for_a_unit_larger_than_the_map() {
    for footprint in [Footprint::Square(32_768), Footprint::Round(32_768.0)] {
        let why = explain(&["..", ".."], footprint, &Query::new((0, 0), (1, 1)));
        assert_eq!((why.obstacle, why.openings), (Obstacle::NoRoom(Stop::Start, Cell::new(0, 0)), None));
    }
}

#[test]
fn a_unit_past_the_limits_fits_nowhere() {
    let map = Map::from_costs(Size::new(2, 2).unwrap(), &[1; 4]).unwrap();
    for footprint in [Footprint::Square(u32::MAX), Footprint::Round(f64::INFINITY)] {
        let mut unit = map.default_unit();
        unit.rules.footprint = footprint;
        let (planner, query) = (wayfield::Planner::new(&map, unit), Query::new((0, 0), (1, 1)));
        let why = why_no_path(&planner, &query, &Control::default()).unwrap().unwrap();
        assert_eq!(why.obstacle, Obstacle::NoRoom(Stop::Start, Cell::new(0, 0)));
    }
}
