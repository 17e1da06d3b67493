//! Waypoints, several goals and the nearest reachable cell.

use wayfield::{
    Algorithm, Cell, Query, Rules, Status,
    plan::Finish,
    search::{Control, SearchError},
};

use super::case::{cases, drawn, planner};
use crate::oracle::assert_close;

#[test]
fn a_path_passes_every_waypoint_and_ends_at_the_cheapest_goal() {
    for case in cases(600, 14) {
        let (answer, best) = (case.planner.solve(&case.query).unwrap(), case.best());
        assert_close(answer.path.cost().unwrap_or(f64::INFINITY), best, &case.name);
        assert_eq!(answer.status == Status::Found, best.is_finite(), "{}", case.name);
        if best.is_finite() {
            case.oracle.check(&answer, case.query.start, &case.query.goals, best, &case.name);
            case.assert_keeps_the_stops(&answer.path.cells().collect::<Vec<_>>());
            assert!(answer.optimal, "{}", case.name);
        }
    }
}

#[test]
fn nearest_goes_as_close_to_each_stop_as_it_can_and_as_cheaply() {
    let mut partial = 0;
    for mut case in cases(900, 12).filter(|case| case.oracle.is_open(case.query.start)) {
        case.query.finish.nearest = true;
        case.query.waypoints.clear();
        let answer = case.planner.solve(&case.query).unwrap();
        let gap =
            |cell: Cell| case.query.goals.iter().map(|&goal| goal.distance(cell)).fold(f64::MAX, f64::min);
        let costs = case.oracle.field(&[case.query.start], false);
        let reachable = case.cells().zip(costs).filter(|(_, cost)| cost.is_finite());
        let ranks = reachable.map(|(cell, cost)| (gap(cell), cost));
        let (least_gap, cost) = ranks.min_by(|a, b| a.partial_cmp(b).unwrap()).unwrap();

        let cells: Vec<_> = answer.path.cells().collect();
        assert_eq!(gap(*cells.last().unwrap()), least_gap, "{}", case.name);
        assert_close(case.oracle.price(&cells).unwrap(), cost, &case.name);
        assert_eq!(answer.status, if least_gap > 0.0 { Status::Partial } else { Status::Found });
        partial += usize::from(least_gap > 0.0);
    }
    assert!(partial > 20, "only {partial} cases fell short");
}

#[test]
fn nearest_carries_on_past_a_waypoint_that_is_out_of_reach() {
    let planner = planner(&drawn(&["...", "#.#", "###"], Rules::default()));
    let mut query = Query { waypoints: vec![Cell::new(1, 2)], ..Query::new((0, 0), (2, 0)) };
    assert_eq!(planner.solve(&query).unwrap().status, Status::GoalBlocked);
    query.finish.nearest = true;
    let answer = planner.solve(&query).unwrap();
    assert_eq!((answer.status, answer.path.cost()), (Status::Partial, Some(4.0)));
    query.start = Cell::new(0, 1);
    assert_eq!(planner.solve(&query).unwrap().status, Status::StartBlocked);
}

#[test]
fn a_path_that_goes_nowhere_is_one_point_however_it_is_finished() {
    let planner = planner(&drawn(&[".."], Rules::default()));
    for (fewest_turns, smooth) in [(false, false), (false, true), (true, false), (true, true)] {
        let finish = Finish { nearest: false, fewest_turns, smooth };
        let query = Query { waypoints: vec![Cell::new(1, 0)], finish, ..Query::new((1, 0), (1, 0)) };
        let answer = planner.solve(&query).unwrap();
        assert_eq!(
            (answer.status, answer.path.points.len(), answer.path.cost()),
            (Status::Found, 1, Some(0.0))
        );
    }
}

#[test]
fn a_stop_outside_the_map_is_an_error_even_beyond_a_leg_with_no_path() {
    let planner = planner(&drawn(&[".#."], Rules::default()));
    let query = Query { waypoints: vec![Cell::new(2, 0)], ..Query::new((0, 0), (3, 0)) };
    let Err(SearchError::Outside(outside)) = planner.solve(&query) else { panic!("3,0 was accepted") };
    assert_eq!(outside.cell, Cell::new(3, 0));
    assert_eq!(planner.solve(&Query { goals: Vec::new(), ..query }), Err(SearchError::NoGoal));
}

#[test]
fn legs_add_up_their_work_and_an_inexact_method_claims_nothing() {
    let planner = planner(&drawn(&[".9..."], Rules::default()));
    let solve = |query| planner.solve(&Query { method: Algorithm::Greedy.into(), ..query }).unwrap();
    let whole = solve(Query { waypoints: vec![Cell::new(4, 0)], ..Query::new((0, 0), (2, 0)) });
    let legs = [solve(Query::new((0, 0), (4, 0))), solve(Query::new((4, 0), (2, 0)))];
    assert_eq!((whole.expanded, whole.optimal), (legs[0].expanded + legs[1].expanded, false));
}

#[test]
fn a_cancelled_query_has_no_answer() {
    let control = Control::default();
    control.cancel();
    let answer =
        planner(&drawn(&[".."], Rules::default())).solve_with(&Query::new((0, 0), (1, 0)), &control, &mut ());
    assert_eq!(answer, Err(SearchError::Cancelled));
}
