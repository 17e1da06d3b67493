//! Detours, corridors, movement range, first sources and overestimates.

use wayfield::{
    Algorithm, Cell, Heuristic, Query, Rules,
    analysis::{best_through, corridor, movement_range, overestimates},
    search::{Control, Field, Flow, Method},
};

use super::case::{Case, cases, drawn, planner};
use crate::oracle::{assert_close, random_cell};

/// Tries the cell as an extra waypoint in every position.
fn cost_through(case: &Case, cell: Cell) -> f64 {
    let waypoints = &case.query.waypoints;
    let inserted = |place| case.best_via(&[&waypoints[..place], &[cell], &waypoints[place..]].concat());
    (0..=waypoints.len()).map(inserted).fold(f64::INFINITY, f64::min)
}

#[test]
fn detours_and_corridors_agree_with_trying_the_cell_as_a_waypoint() {
    for mut case in cases(300, 10) {
        let (best, control) = (case.best(), Control::default());
        let percentages = corridor(&case.planner, &case.query, &control).unwrap();
        assert_eq!(percentages.is_some(), best.is_finite(), "{}", case.name);
        for cell in [(); 3].map(|()| random_cell(&mut case.rng, case.map.size())) {
            let expected = cost_through(&case, cell);
            let detour = best_through(&case.planner, &case.query, cell, &control).unwrap();
            assert_eq!(detour.is_some(), expected.is_finite(), "{cell}: {}", case.name);
            if let Some(detour) = detour {
                let cells: Vec<_> = detour.path.cells().collect();
                case.assert_keeps_the_stops(&cells);
                assert!(cells.contains(&cell));
                assert_close(case.oracle.price(&cells).unwrap(), expected, &case.name);
                assert_close(best + detour.excess.cost, expected, &case.name);
            }
            if let Some(percentages) = percentages.as_ref().filter(|_| best > 0.0) {
                let percent = percentages.get(cell).map_or(f64::INFINITY, f64::from);
                assert_close(best * (1.0 + percent / 100.0), expected, &case.name);
            }
        }
    }
}

#[test]
fn the_corridor_of_no_excess_holds_the_whole_best_path() {
    for case in cases(200, 24) {
        let Some(percentages) = corridor(&case.planner, &case.query, &Control::default()).unwrap() else {
            continue;
        };
        let path = case.planner.solve(&case.query).unwrap().path;
        assert!(path.cells().all(|cell| percentages.get(cell) == Some(0.0)), "{}", case.name);
    }
}

#[test]
fn the_range_holds_just_the_cells_within_the_budget() {
    for mut case in cases(300, 14) {
        let costs = case.oracle.field(&[case.query.start], false);
        // A budget that some cell meets exactly.
        let budget = case.rng.choice(&costs).copied().filter(|cost| cost.is_finite()).unwrap_or(3.0);
        let range = movement_range(&case.planner, case.query.start, budget, &Control::default()).unwrap();
        for (cell, cost) in case.cells().zip(costs) {
            if cost <= budget {
                assert_close(range.cost(cell), cost, &case.name);
            } else if cost > budget * (1.0 + 1e-6) {
                assert_eq!(range.cost(cell), f64::INFINITY, "{cell}: {}", case.name);
            }
        }
    }
}

#[test]
fn each_cell_goes_to_a_source_that_no_other_beats() {
    for mut case in cases(200, 12) {
        let (sources, towards) = (&case.query.goals, case.rng.bool());
        let flow = if towards { Flow::Towards } else { Flow::Outward };
        let field = Field::new(case.planner.grid(), sources, flow, &Control::default()).unwrap();
        let each: Vec<_> = sources.iter().map(|&source| case.oracle.field(&[source], towards)).collect();
        for (index, first) in field.nearest_sources(&Control::default()).unwrap().into_iter().enumerate() {
            let least = each.iter().map(|costs| costs[index]).fold(f64::INFINITY, f64::min);
            assert_close(
                each.get(first as usize).map_or(f64::INFINITY, |costs| costs[index]),
                least,
                &case.name,
            );
        }
    }
}

#[test]
fn overestimates_are_measured_against_the_cost_towards_the_goal() {
    for case in cases(300, 12).filter(|case| case.oracle.is_open(case.query.goals[0])) {
        let (goal, control) = (case.query.goals[0], Control::default());
        let over = |heuristic, weight| {
            let method = Method { algorithm: Algorithm::Astar, heuristic, weight };
            overestimates(&case.planner, method, &[goal], &control).unwrap()
        };
        let local = over(Heuristic::LocalCost, 1.5);
        for (cell, truth) in case.cells().zip(case.oracle.field(&[goal], true)) {
            assert_eq!(local.get(cell).is_some(), truth.is_finite(), "{}", case.name);
            let Some(percent) = local.get(cell) else { continue };
            let estimate =
                1.5 * case.oracle.cost(cell) * f64::from(cell.x.abs_diff(goal.x) + cell.y.abs_diff(goal.y));
            assert_close(truth * (1.0 + f64::from(percent) / 100.0), estimate.max(truth), &case.name);
        }
        for safe in [Heuristic::Auto, Heuristic::Landmarks] {
            assert!(over(safe, 1.0).values().all(|percent| percent == 0.0), "{safe}: {}", case.name);
        }
    }
}

#[test]
fn direction_changes_what_a_detour_adds_in_percent() {
    let planner = planner(&drawn(&["9.1", ".5."], Rules::default()));
    let excess = |start, goal| {
        best_through(&planner, &Query::new(start, goal), Cell::new(1, 1), &Control::default())
            .unwrap()
            .unwrap()
            .excess
    };
    assert_eq!((excess((0, 0), (2, 0)).percent, excess((2, 0), (0, 0)).percent), (300.0, 60.0));
}
