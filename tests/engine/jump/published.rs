//! Other people's maps, with the lengths published for them.

use std::{fs, path::PathBuf};

use wayfield::{
    Algorithm, Rules, format::import, grid::Moves, map::ImportOptions, plan::Planner, search::Control,
};

use crate::oracle::Oracle;

/// The files in a folder of the data whose names end so, each with the rest of its path.
fn files(folder: &str, ending: &str) -> Vec<(PathBuf, String)> {
    let folder =
        PathBuf::from(std::env::var_os("WAYFIELD_DATA").expect("WAYFIELD_DATA names the data")).join(folder);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found: Vec<_> = paths
        .filter_map(|path| Some((path.clone(), path.to_str()?.strip_suffix(ending)?.to_owned())))
        .collect();
    assert!(!found.is_empty());
    found
}

/// Answers each query in a file by each algorithm, then prepared if the map is small, and compares with a column
/// of that file.
fn reproduce(map: &str, queries: PathBuf, moves: Moves, column: usize, algorithms: &[Algorithm]) {
    let mut map = import::open(map.as_ref(), &ImportOptions::default()).unwrap();
    map.set_rules(Rules { moves, ..Rules::default() }).unwrap();
    let (oracle, mut planner) =
        (Oracle::new(&map, &map.default_unit()), Planner::new(&map, map.default_unit()));
    let text = fs::read_to_string(&queries).unwrap();
    let published: Vec<_> = text
        .lines()
        .filter_map(|line| line.split([',', '\t', ' ']).nth(column)?.parse::<f64>().ok())
        .collect();
    let ends = import::read_queries(&queries, map.size()).unwrap();
    assert_eq!(ends.len(), published.len());
    let quick_to_prepare = map.size().area() <= 512 * 512;
    let unprepared = algorithms.iter().map(|&algorithm| (algorithm, false));
    for (algorithm, prepared) in unprepared.chain(quick_to_prepare.then_some((Algorithm::Auto, true))) {
        if prepared {
            planner.prepare(&Control::default()).unwrap();
        }
        for (&(start, goal), &length) in ends.iter().zip(&published) {
            let answer =
                planner.find(start, &[goal], algorithm.into(), &Control::default(), &mut ()).unwrap();
            let cost = oracle.price(&answer.path.cells().collect::<Vec<_>>()).expect("a legal path");
            // Some of the files give only six figures, or two decimals.
            let tolerance = (1e-5 * length).max(0.006);
            assert!(
                (cost - length).abs() <= tolerance,
                "{cost} should be {length}: {start} to {goal} in {queries:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs WAYFIELD_DATA"]
fn shared_moving_ai_lengths_are_reproduced_by_jumps() {
    for (scenario, map) in files("movingai", ".scen") {
        reproduce(&map, scenario, Moves::Eight, 8, &[Algorithm::Jps]);
    }
}

#[test]
#[ignore = "needs WAYFIELD_DATA"]
fn shared_weighted_costs_are_reproduced() {
    let algorithms = [Algorithm::Auto, Algorithm::Jps, Algorithm::Astar, Algorithm::Bidirectional];
    for (queries, stem) in files("weighted", ".queries.csv") {
        reproduce(&format!("{stem}.csv"), queries.clone(), Moves::Four, 4, &algorithms);
        reproduce(&format!("{stem}.csv"), queries, Moves::Eight, 5, &algorithms);
    }
}
