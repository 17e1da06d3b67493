//! Single queries and whole fields, beside the peers that take any costs.

use std::{collections::BTreeMap, time::Duration};

use wayfield::{
    Algorithm, Cell, Map, Rules,
    grid::Moves,
    plan::Planner,
    search::{Control, Field, Flow},
};

use crate::{
    jump, peers,
    support::{
        Landscape, Table, geometric_mean, is_selected, maze, mean_of_best, random_queries, shared_uniform,
        shared_weighted, show, timed,
    },
};

const MAPS: [&str; 6] =
    ["battleground_512", "slope_403x344", "island_1024", "island_2048", "fractional_1024", "continuous_1024"];
const ROUNDS: usize = 3;
const FIELDS: usize = 3;

type Queries = [(Cell, Cell)];
type Times = Vec<(String, Duration)>;

pub fn run() {
    for moves in [Moves::Four, Moves::Eight] {
        compare("query", moves, &MAPS, queries);
        compare("field", moves, &MAPS, fields);
    }
    compare("uniform query", Moves::Four, &jump::MAPS, queries);
    compare("maze query", Moves::Four, &["maze_511"], queries);
    compare("maze field", Moves::Four, &["maze_511"], fields);
}

/// Prints our times and the peers' on each map, then each of ours as a speed-up over each of theirs.
fn compare(job: &str, moves: Moves, maps: &[&str], measure: fn(&Map, &Queries) -> (Times, Times)) {
    let title = format!("{job} {moves}-way");
    let (mut table, mut ratios) = (None, BTreeMap::<_, Vec<f64>>::new());
    for name in maps.iter().copied().filter(|name| is_selected(&format!("{title} {name}"))) {
        let Some((mut map, queries)) = load(name) else { continue };
        map.set_rules(Rules { moves, ..Rules::default() }).expect("valid rules");
        let (ours, theirs) = measure(&map, &queries);
        let all = ours.iter().chain(&theirs);
        let columns: Vec<_> = ["map"].into_iter().chain(all.clone().map(|(name, _)| name.as_str())).collect();
        let cells: Vec<_> = [name.to_owned()].into_iter().chain(all.map(|&(_, time)| show(time))).collect();
        table.get_or_insert_with(|| Table::new(&title, &columns)).row(&cells);
        for (our_name, our_time) in ours.iter().filter(|(name, _)| name != PREPARING) {
            for (their_name, their_time) in &theirs {
                let pair = format!("{our_name} over {their_name}");
                ratios.entry(pair).or_default().push(their_time.div_duration_f64(*our_time));
            }
        }
    }
    let mut summary = Table::new(&format!("{title}: speed-up"), &["pair", "geometric mean", "worst map"]);
    for (pair, ratios) in ratios {
        let worst = ratios.iter().copied().fold(f64::INFINITY, f64::min);
        summary.row(&[pair, format!("{:.1}×", geometric_mean(&ratios)), format!("{worst:.1}×")]);
    }
}

pub fn load(name: &str) -> Option<(Map, Vec<(Cell, Cell)>)> {
    let map = match name {
        "fractional_1024" => Landscape::Fractional.map(1024),
        "continuous_1024" => Landscape::Continuous.map(1024),
        "maze_511" => maze(511),
        _ if jump::MAPS.contains(&name) => shared_uniform(name)?,
        _ => return shared_weighted(name),
    };
    let queries = random_queries(&map, 40);
    Some((map, queries))
}

const PREPARING: &str = "preparing";

fn queries(map: &Map, queries: &Queries) -> (Times, Times) {
    let (mut planner, control) = (Planner::new(map, map.default_unit()), Control::default());
    let mut costs = BTreeMap::new();
    let mut search = |planner: &Planner, algorithm: Algorithm| {
        mean_of_best(ROUNDS, queries, |&(start, goal)| {
            let answer = planner.find(start, &[goal], algorithm.into(), &control, &mut ());
            let cost = answer.ok().and_then(|answer| answer.path.cost()).expect("every query has a path");
            let first = *costs.entry((start, goal)).or_insert(cost);
            assert!((cost - first).abs() <= 1e-6 * first, "{algorithm} from {start} to {goal} is not exact");
        })
    };
    let (astar, auto) = (search(&planner, Algorithm::Astar), search(&planner, Algorithm::Auto));
    let preparing = timed(|| planner.prepare(&control)).1;
    let prepared = search(&planner, Algorithm::Auto);
    let ours = [("astar", astar), ("auto", auto), ("prepared", prepared), (PREPARING, preparing)];
    let mut theirs = Times::from_iter(peers::external("query", map, queries, ROUNDS));
    // The slowest peer by far, so it can be left out.
    if !std::env::args().any(|flag| flag == "--no-pathfinding") {
        theirs.push(("pathfinding".to_owned(), peers::pathfinding_astar(planner.grid(), queries, ROUNDS)));
    }
    (ours.map(|(name, time)| (name.to_owned(), time)).to_vec(), theirs)
}

fn fields(map: &Map, queries: &Queries) -> (Times, Times) {
    let (planner, control, queries) =
        (Planner::new(map, map.default_unit()), Control::default(), &queries[..FIELDS]);
    let field = |&(source, _): &(Cell, Cell)| Field::new(planner.grid(), &[source], Flow::Outward, &control);
    let ours = mean_of_best(ROUNDS, queries, |query| field(query).expect("a valid source"));
    (vec![("field".to_owned(), ours)], Times::from_iter(peers::external("field", map, queries, ROUNDS)))
}
