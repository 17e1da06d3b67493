//! Every algorithm and heuristic, under every rule.

use fastrand::Rng;
use strum::VariantArray;
use wayfield::{
    Algorithm, Heuristic, Map, Size,
    plan::Planner,
    search::{Control, Method, Searcher},
};

use crate::oracle::{Costs, Oracle, all_rules, random_cell, random_map, random_map_of, random_rules};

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
