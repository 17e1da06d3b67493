//! Every algorithm and heuristic, under every rule.

use fastrand::Rng;
use strum::VariantArray;
use wayfield::{
    Algorithm, Cell, Heuristic, Map, Size,
    map::{Palette, TerrainId},
    plan::Planner,
    search::{Control, Method, Searcher},
};

use crate::oracle::{
    Costs, Oracle, all_rules, random_cell, random_edit, random_map, random_map_of, random_maze, random_rules,
};

/// Each algorithm with each heuristic that it can use, and A* with other weights.
fn methods() -> Vec<Method> {
    let mut methods = vec![];
    for &algorithm in Algorithm::VARIANTS {
        let heuristics = if algorithm.uses_heuristic() { Heuristic::VARIANTS } else { &[Heuristic::Auto] };
        methods.extend(heuristics.iter().map(|&heuristic| Method { heuristic, ..algorithm.into() }));
    }
    methods.extend([0.0, 0.5, 2.0, f64::MAX].map(|weight| Method { weight, ..Algorithm::Astar.into() }));
    methods
}

/// Asks one random query by each method, through one searcher and with or without the planner's knowledge.
fn check_methods(rng: &mut Rng, map: &Map, methods: &[Method], searcher: &mut Searcher) {
    let (planner, oracle) = (Planner::new(map, map.default_unit()), Oracle::new(map, &map.default_unit()));
    let start = random_cell(rng, map.size());
    let goals: Vec<_> = (0..[1, 1, 1, 3, 12][rng.usize(..5)]).map(|_| random_cell(rng, map.size())).collect();
    let (best, control) = (oracle.best(start, &goals), Control::default());
    for &method in methods {
        let answer = if rng.bool() {
            planner.find(start, &goals, method, &control, &mut ()).unwrap()
        } else {
            searcher.find(planner.grid(), start, &goals, method, &control, &mut ()).unwrap()
        };
        let context =
            format!("{method:?} from {start} to {goals:?} on {} under {:?}", map.size(), map.rules());
        assert_eq!(answer.optimal, method.is_exact_on(planner.grid()), "{context}");
        assert!(answer.algorithm != Algorithm::Auto && answer.heuristic != Heuristic::Auto, "{context}");
        oracle.check(&answer, start, &goals, best, &context);
    }
}

#[test]
fn every_method_agrees_with_the_oracle_on_small_maps() {
    let (mut rng, mut searcher) = (Rng::with_seed(1), Searcher::default());
    for rules in all_rules() {
        for _ in 0..12 {
            let map = random_map(&mut rng, 7, rules);
            check_methods(&mut rng, &map, &methods(), &mut searcher);
        }
    }
}

#[test]
fn every_method_agrees_with_the_oracle_for_large_units() {
    let (mut rng, mut searcher) = (Rng::with_seed(2), Searcher::default());
    let quick: Vec<_> =
        methods().into_iter().filter(|method| method.algorithm != Algorithm::DfsRelax).collect();
    for _ in 0..60 {
        let rules = random_rules(&mut rng);
        let map = random_map(&mut rng, 14, rules);
        check_methods(&mut rng, &map, &quick, &mut searcher);
    }
}

/// Past 64×64 cells the exact searches keep their open lists in buckets.
#[test]
fn buckets_stay_exact_for_every_kind_of_cost() {
    let (mut rng, mut searcher) = (Rng::with_seed(3), Searcher::default());
    let mut methods = [Algorithm::Auto, Algorithm::Dijkstra, Algorithm::Astar, Algorithm::Bidirectional]
        .map(Method::from)
        .to_vec();
    methods.push(Method { heuristic: Heuristic::Euclidean, ..Algorithm::Bidirectional.into() });
    for rules in all_rules() {
        for &costs in Costs::VARIANTS {
            let map = random_map_of(&mut rng, Size::new(90, 46).unwrap(), costs, rules);
            check_methods(&mut rng, &map, &methods, &mut searcher);
        }
    }
}

/// Starts and goals fall inside passages, often the same one, and passages outlast the longest walk.
#[test]
fn auto_stays_exact_in_mazes_whether_prepared_or_not() {
    let (mut rng, mut searcher) = (Rng::with_seed(31), Searcher::default());
    for rules in all_rules() {
        for &costs in Costs::VARIANTS {
            let size = Size::new(201, 21).unwrap();
            let map = random_maze(&mut rng, size, costs, rules);
            let (mut planner, oracle) =
                (Planner::new(&map, map.default_unit()), Oracle::new(&map, &map.default_unit()));
            for round in 0..4 {
                let open_cell = |rng: &mut Rng, y| Cell::new(rng.u32(..=100) * 2, y);
                let rows = [0; 2].map(|_| rng.u32(..=10) * 2);
                let start = open_cell(&mut rng, rows[0]);
                let goals: Vec<_> = (0..=round % 3).map(|_| open_cell(&mut rng, rows[round % 2])).collect();
                if round == 3 && costs == Costs::Whole {
                    planner.prepare(&Control::default()).unwrap();
                }
                let answer =
                    searcher.find(&planner, start, &goals, Method::default(), &Control::default(), &mut ());
                let context = format!("from {start} to {goals:?} with {costs:?} under {rules:?}");
                oracle.check(&answer.unwrap(), start, &goals, oracle.best(start, &goals), &context);
            }
        }
    }
}

/// One cheap cell makes the estimate weak everywhere, which a flood pays for and jumps do not.
#[test]
fn auto_jumps_on_a_map_that_is_still_mostly_blank() {
    let mut rng = Rng::with_seed(32);
    for rules in all_rules() {
        let mut map = Map::new(Size::new(120, 120).unwrap(), Palette::default());
        map.set_rules(rules).unwrap();
        map.set_weight(Cell::new(9, 9), 0.25).unwrap();
        map.set_terrain(Cell::new(70, 9), TerrainId(2)).unwrap();
        random_edit(&mut rng, &mut map);
        check_methods(&mut rng, &map, &[Method::default()], &mut Searcher::default());
        let answer =
            Planner::new(&map, map.default_unit()).solve(&wayfield::Query::new((0, 0), (5, 5))).unwrap();
        assert_eq!(answer.algorithm, Algorithm::Jps);
    }
}
