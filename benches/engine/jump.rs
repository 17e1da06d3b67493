//! Queries on Moving AI's uniform maps.

use wayfield::{
    Algorithm, Cell,
    plan::Planner,
    search::{Control, Searcher},
};

use crate::{
    peers,
    support::{Table, is_selected, mean_of_best, shared_file, shared_uniform, show, timed},
};

pub const MAPS: [&str; 9] = [
    "arena",
    "den520d",
    "brc202d",
    "AR0011SR",
    "TheFrozenSea",
    "Berlin_0_1024",
    "maze512-8-0",
    "16room_000",
    "random512-20-0",
];
/// About so many of a map's queries are timed, spread evenly from its shortest to its longest.
const QUERIES: usize = 50;
const ROUNDS: usize = 3;

pub fn run() {
    let mut table =
        Table::new("uniform 8-way", &["map", "astar", "jps", "prepared", "preparing", "pathfinding"]);
    for name in MAPS.into_iter().filter(|name| is_selected(&format!("uniform 8-way {name}"))) {
        let Some((map, queries)) = shared_uniform(name).zip(read_queries(name)) else { continue };
        let (mut planner, control) = (Planner::new(&map, map.default_unit()), Control::default());
        let search = |planner: &Planner, algorithm: Algorithm| {
            let mut searcher = Searcher::default();
            mean_of_best(ROUNDS, &queries, |&(start, goal)| {
                searcher
                    .find(planner, start, &[goal], algorithm.into(), &control, &mut ())
                    .expect("a valid query")
            })
        };
        let (astar, jps) = (search(&planner, Algorithm::Astar), search(&planner, Algorithm::Jps));
        let preparing = timed(|| planner.prepare(&control)).1;
        let prepared = search(&planner, Algorithm::Auto);
        let times =
            [astar, jps, prepared, preparing, peers::pathfinding_astar(planner.grid(), &queries, ROUNDS)];
        table.row(&[&[name.to_owned()], &times.map(show)[..]].concat());
    }
}

fn read_queries(name: &str) -> Option<Vec<(Cell, Cell)>> {
    let text = shared_file(&format!("movingai/{name}.map.scen"))?;
    let query = |line: &str| {
        let mut numbers = line.split_whitespace().skip(4).map_while(|number| number.parse().ok());
        let mut cell = || Some(Cell::new(numbers.next()?, numbers.next()?));
        Some((cell()?, cell()?))
    };
    Some(text.lines().filter_map(query).step_by(text.lines().count().div_ceil(QUERIES)).collect())
}
