//! The fewest turns among the cheapest paths.

use std::collections::HashMap;

use wayfield::{
    Algorithm, Cell, Cost, Map, Query, Rules, Size,
    grid::{Direction, Moves},
    map::{Colour, Palette, Terrain},
};

use super::case::{Case, cases, cases_on, planner};
use crate::oracle::{Costs, assert_close, random_map_of};

fn turns(cells: &[Cell]) -> usize {
    cells
        .windows(3)
        .filter(|three| Direction::between(three[0], three[1]) != Direction::between(three[1], three[2]))
        .count()
}

/// Relaxes every (waypoints passed, cell, heading) until none improves in cost and then in turns.
fn least_cost_and_turns(case: &Case) -> Option<(f64, usize)> {
    let beats = |a: (f64, usize), b: (f64, usize)| a.0 < b.0 - 1e-9 || (a.0 < b.0 + 1e-9 && a.1 < b.1);
    let waypoints = &case.query.waypoints;
    let pass =
        |passed: usize, cell| passed + waypoints[passed..].iter().take_while(|&&next| next == cell).count();
    let first = (pass(0, case.query.start), case.query.start, None);
    let (mut best, mut waiting) =
        (HashMap::from([(first, (0.0, 0))]), std::collections::VecDeque::from([first]));
    while let Some(state @ (passed, cell, heading)) = waiting.pop_front() {
        let (cost, turns) = best[&state];
        for (next, price) in case.oracle.neighbours(cell) {
            let step = Direction::between(cell, next);
            let offer = (cost + price, turns + usize::from(heading.is_some() && heading != step));
            let state = (pass(passed, next), next, step);
            if best.get(&state).is_none_or(|&known| beats(offer, known)) {
                best.insert(state, offer);
                waiting.push_back(state);
            }
        }
    }
    let done = best
        .into_iter()
        .filter(|((passed, cell, _), _)| *passed == waypoints.len() && case.query.goals.contains(cell));
    done.map(|(_, rank)| rank).reduce(|a, b| if beats(b, a) { b } else { a })
}

#[test]
fn no_cheapest_path_has_fewer_turns() {
    let many_ties = |rng: &mut fastrand::Rng, rules| {
        let costs = [Costs::Uniform, Costs::Whole, Costs::Fractional][rng.usize(..3)];
        let size = Size::new(rng.u64(3..=10), rng.u64(3..=10)).unwrap();
        random_map_of(rng, size, costs, rules)
    };
    for mut case in cases_on(400, many_ties).filter(|case| case.best().is_finite()) {
        case.query.finish.fewest_turns = true;
        case.query.method = [Algorithm::Auto, Algorithm::Dfs][case.rng.usize(..2)].into();
        let answer = case.planner.solve(&case.query).unwrap();
        let (cells, (cost, fewest)) =
            (answer.path.cells().collect::<Vec<_>>(), least_cost_and_turns(&case).unwrap());
        case.oracle.check(&answer, case.query.start, &case.query.goals, cost, &case.name);
        case.assert_keeps_the_stops(&cells);
        assert_eq!((turns(&cells), answer.optimal), (fewest, true), "{}", case.name);
    }
}

#[test]
fn saving_turns_never_costs_anything_whatever_the_costs() {
    for mut case in cases(400, 16).filter(|case| case.best().is_finite()) {
        case.query.finish.fewest_turns = true;
        let cells: Vec<_> = case.planner.solve(&case.query).unwrap().path.cells().collect();
        case.assert_keeps_the_stops(&cells);
        assert_close(case.oracle.price(&cells).unwrap(), case.best(), &case.name);
    }
}

#[test]
fn rounding_over_a_long_way_hides_no_tie() {
    let ground = Terrain::new("ground", Colour::GROUND, Cost::new(0.1).unwrap());
    let mut map = Map::new(Size::new(3000, 30).unwrap(), Palette::new([ground]).unwrap());
    map.set_rules(Rules { moves: Moves::Eight, ..Rules::default() }).unwrap();
    let mut query = Query::new((0, 0), (2999, 29));
    query.finish.fewest_turns = true;
    assert_eq!(turns(&planner(&map).solve(&query).unwrap().path.cells().collect::<Vec<_>>()), 1);
}
