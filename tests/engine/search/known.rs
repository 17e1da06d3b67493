//! Small maps with known answers, of kinds that pathfinders often get wrong.

use strum::VariantArray;
use wayfield::{
    Algorithm, Answer, Cell, Heuristic, Map, Rules, Size, Status,
    grid::{Corners, Diagonal, Moves, Step},
    plan::Planner,
    search::{Control, Estimate, Method, SearchError},
};

use crate::oracle::assert_close;

type Table<'a> = &'a [&'a [f64]];
type At = (u32, u32);

const ROOT_2: f64 = std::f64::consts::SQRT_2;

fn planner(rows: Table, rules: Rules) -> Planner {
    let mut map =
        Map::from_costs(Size::new(rows[0].len() as u64, rows.len() as u64).unwrap(), &rows.concat()).unwrap();
    map.set_rules(rules).unwrap();
    Planner::new(&map, map.default_unit())
}

fn find(planner: &Planner, from: At, to: At, method: impl Into<Method>) -> Result<Answer, SearchError> {
    planner.find(from.into(), &[to.into()], method.into(), &Control::default(), &mut ())
}

fn eight(corners: Corners) -> Rules {
    Rules { moves: Moves::Eight, corners, ..Rules::default() }
}

/// Every algorithm gives the status, and every exact one the cost.
#[track_caller]
fn holds(rows: Table, from: At, to: At, rules: Rules, expected: Result<f64, Status>) {
    for &algorithm in Algorithm::VARIANTS {
        let answer = find(&planner(rows, rules), from, to, algorithm).unwrap();
        assert_eq!(answer.status, expected.err().unwrap_or(Status::Found), "{algorithm}");
        if Method::from(algorithm).is_exact(rules) {
            assert_close(answer.path.cost().unwrap_or(0.0), expected.unwrap_or(0.0), algorithm.label());
        }
    }
}

#[test]
fn costs_below_one_do_not_make_the_heuristic_overestimate() {
    holds(&[&[1.0; 5], &[0.25; 5]], (0, 0), (4, 0), Rules::default(), Ok(2.25));
}

#[test]
fn a_slightly_dear_cell_is_worth_crossing() {
    holds(&[&[1.0, 1.0, 2.0, 1.0, 1.0], &[1.0; 5]], (0, 0), (4, 0), Rules::default(), Ok(5.0));
}

#[test]
fn diagonals_are_estimated_safely() {
    let rows: Table = &[&[1.0; 5], &[1.0, 0.0, 1.0, 1.0, 1.0], &[1.0, 1.0, 0.0, 1.0, 1.0], &[1.0; 5]];
    holds(rows, (0, 0), (4, 3), eight(Corners::Never), Ok(3.0 + 2.0 * ROOT_2));
}

#[test]
fn jumps_keep_weights() {
    holds(
        &[&[1.0, 1.0, 9.0, 1.0, 1.0], &[1.0; 5]],
        (0, 0),
        (4, 0),
        eight(Corners::Never),
        Ok(2.0 + 2.0 * ROOT_2),
    );
}

#[test]
fn two_ends_do_not_stop_at_first_contact() {
    holds(&[&[1.0, 4.0, 1.0], &[1.0; 3]], (0, 0), (2, 0), Rules::default(), Ok(4.0));
}

#[test]
fn ends_that_need_no_search() {
    holds(&[&[1.0, 1.0]], (0, 0), (0, 0), Rules::default(), Ok(0.0));
    holds(&[&[0.0, 1.0, 1.0]], (0, 0), (2, 0), Rules::default(), Err(Status::StartBlocked));
    holds(&[&[0.0, 1.0, 1.0]], (2, 0), (0, 0), Rules::default(), Err(Status::GoalBlocked));
}

#[test]
fn corner_rules() {
    for (corners, past_two_walls, past_one_wall) in [
        (Corners::Never, Err(Status::NoPath), 2.0),
        (Corners::OneOpen, Err(Status::NoPath), ROOT_2),
        (Corners::Always, Ok(ROOT_2), ROOT_2),
    ] {
        holds(&[&[1.0, 0.0], &[0.0, 1.0]], (0, 0), (1, 1), eight(corners), past_two_walls);
        holds(&[&[1.0, 0.0], &[1.0, 1.0]], (0, 0), (1, 1), eight(corners), Ok(past_one_wall));
    }
}

#[test]
fn step_pricing() {
    for (step, cost) in [(Step::Enter, 12.0), (Step::Average, 11.0)] {
        holds(&[&[1.0, 9.0, 3.0]], (0, 0), (2, 0), Rules { step, ..Rules::default() }, Ok(cost));
    }
}

#[test]
fn sums_pass_sixteen_bits() {
    holds(&[&[1.0, 4e4, 4e4, 1.0], &[3e4, 1.0, 1.0, 3e4]], (0, 0), (3, 0), Rules::default(), Ok(60_003.0));
}

#[test]
fn columns_and_rows_are_not_swapped() {
    holds(&[&[1.0; 4], &[1.0, 0.0, 0.0, 1.0]], (0, 1), (3, 1), Rules::default(), Ok(5.0));
}

#[test]
fn costs_keep_double_precision() {
    let answer = find(&planner(&[&[0.1; 3]], Rules::default()), (0, 0), (2, 0), Algorithm::Auto).unwrap();
    assert_eq!(answer.path.cost(), Some(0.2));
}

#[test]
fn an_answer_names_what_ran() {
    let answer =
        find(&planner(&[&[1.0, 9.0, 3.0]], Rules::default()), (0, 0), (2, 0), Algorithm::Auto).unwrap();
    assert_eq!(
        (answer.algorithm, answer.heuristic, answer.expanded),
        (Algorithm::Astar, Heuristic::Manhattan, 2)
    );
}

#[test]
fn breadth_first_walks_back_down_right_up_left() {
    let open = planner(&[&[1.0, 1.0, 1.0], &[1.0, 9.0, 1.0]], Rules::default());
    let cells = |from, to| find(&open, from, to, Algorithm::Bfs).unwrap().path.cells().collect::<Vec<_>>();
    assert_eq!(cells((0, 0), (2, 1)), [(0, 0), (1, 0), (2, 0), (2, 1)].map(Cell::from));
    assert_eq!(cells((0, 1), (2, 0)), [(0, 1), (1, 1), (2, 1), (2, 0)].map(Cell::from));
    assert_eq!(cells((2, 0), (0, 1)), [(2, 0), (2, 1), (1, 1), (0, 1)].map(Cell::from));
}

#[test]
fn only_a_guarantee_is_called_optimal() {
    let optimal = |cost, rules, method: Method| {
        find(&planner(&[&[1.0, cost]], rules), (0, 0), (1, 0), method).unwrap().optimal
    };
    let (four, eight) = (Rules::default(), eight(Corners::Never));
    let level = Rules { diagonal: Diagonal::One, ..eight };
    let bfs = Algorithm::Bfs.into();
    assert_eq!(
        [(1.0, four), (2.0, four), (1.0, eight), (1.0, level)].map(|(cost, rules)| optimal(cost, rules, bfs)),
        [true, false, false, true]
    );
    let astar = |heuristic| {
        [four, eight, level].map(|rules| optimal(2.0, rules, Method { heuristic, ..Algorithm::Astar.into() }))
    };
    assert_eq!(astar(Heuristic::Manhattan), [true, false, false]);
    assert_eq!(astar(Heuristic::Octile), [true, true, false]);
    assert_eq!(astar(Heuristic::Euclidean), [true, true, false]);
    assert_eq!(astar(Heuristic::Chebyshev), [true; 3]);
    assert_eq!(astar(Heuristic::LocalCost), [false; 3]);
    assert!(!optimal(2.0, four, Method { weight: 1.5, ..Algorithm::Astar.into() }));
}

#[test]
fn distances_are_scaled_by_the_cheapest_cell() {
    let planner = planner(&[&[7.0; 5], &[7.0; 5], &[7.0; 5], &[0.5; 5]], Rules::default());
    for (heuristic, expected) in [
        (Heuristic::Manhattan, 3.5),
        (Heuristic::Octile, 0.5 + 1.5 * ROOT_2),
        (Heuristic::Chebyshev, 2.0),
        (Heuristic::Euclidean, 2.5),
        (Heuristic::Zero, 0.0),
        (Heuristic::LocalCost, 49.0),
    ] {
        let estimate = Estimate::new(&planner, heuristic, &[Cell::new(4, 3)]);
        assert_close(estimate.at(&planner, Cell::new(0, 0)), expected, heuristic.label());
    }
}

#[test]
fn bad_queries_are_typed_errors() {
    let small = planner(&[&[1.0, 1.0]], Rules::default());
    for weight in [f64::NAN, -1.0, f64::INFINITY] {
        let method = Method { weight, ..Algorithm::Astar.into() };
        assert!(matches!(find(&small, (0, 0), (1, 0), method), Err(SearchError::BadWeight(_))));
    }
    assert!(matches!(find(&small, (2, 0), (1, 0), Algorithm::Auto), Err(SearchError::Outside(_))));
    assert!(matches!(find(&small, (0, 0), (0, u32::MAX), Algorithm::Auto), Err(SearchError::Outside(_))));
    assert_eq!(
        small.find(Cell::new(0, 0), &[], Method::default(), &Control::default(), &mut ()),
        Err(SearchError::NoGoal)
    );
    let long = planner(&[&[1.0; 4097]], Rules::default());
    assert_eq!(find(&long, (0, 0), (1, 0), Algorithm::Floyd), Err(SearchError::TooLargeForFloyd(4097)));
}
