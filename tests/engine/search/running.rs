//! Watching, resuming and cancelling searches.

use std::collections::HashSet;

use fastrand::Rng;
use strum::VariantArray;
use wayfield::{
    Algorithm, Answer, Cell, Map, Size, Status,
    map::{Palette, TerrainId},
    plan::Planner,
    search::{Control, Method, Observer, SearchError, Searcher, Side, Visit},
};

use crate::oracle::{Costs, Oracle, random_cell, random_map_of, random_rules};

#[derive(Default)]
struct Log {
    opened: HashSet<(Cell, Side)>,
    expanded: Vec<Visit>,
    /// Cancelled at the first expansion.
    control: Option<Control>,
}

impl Observer for Log {
    fn opened(&mut self, visit: Visit) {
        self.opened.insert((visit.cell, visit.side));
    }

    fn expanded(&mut self, visit: Visit) {
        self.expanded.push(visit);
        self.control.iter().for_each(Control::cancel);
    }
}

fn finish(searcher: &mut Searcher, planner: &Planner, budget: usize) -> Answer {
    std::iter::repeat_with(|| searcher.advance(planner, budget, &mut ()).unwrap()).flatten().next().unwrap()
}

/// Rough ground with no walls.
fn meadow(side: u32) -> Map {
    let mut rng = Rng::with_seed(7);
    let size = Size::new(side.into(), side.into()).unwrap();
    Map::from_costs(size, &(0..size.area()).map(|_| rng.u8(1..9)).collect::<Vec<_>>()).unwrap()
}

#[test]
fn neither_watching_nor_budgets_nor_earlier_searches_change_an_answer() {
    let (mut rng, mut used) = (Rng::with_seed(8), Searcher::default());
    for (round, &costs) in Costs::VARIANTS.iter().cycle().take(24).enumerate() {
        let (width, height) = if round < 12 { (6, 5) } else { (80, 55) };
        let rules = random_rules(&mut rng);
        let map = random_map_of(&mut rng, Size::new(width, height).unwrap(), costs, rules);
        let planner = Planner::new(&map, map.default_unit());
        let (start, goals) = (random_cell(&mut rng, map.size()), [random_cell(&mut rng, map.size())]);
        let slow = [Algorithm::Floyd, Algorithm::DfsRelax, Algorithm::BfsRelax];
        for &algorithm in
            Algorithm::VARIANTS.iter().filter(|algorithm| width < 10 || !slow.contains(algorithm))
        {
            let (method, mut log) = (Method::from(algorithm), Log::default());
            let watched = Searcher::default()
                .find(&planner, start, &goals, method, &Control::default(), &mut log)
                .unwrap();
            assert_eq!(watched.expanded, log.expanded.len() as u64, "{algorithm}");
            let was_opened = |visit: &Visit| log.opened.contains(&(visit.cell, visit.side));
            assert!(algorithm == Algorithm::Floyd || log.expanded.iter().all(was_opened), "{algorithm}");
            used.start(start, &goals, method);
            let resumed = finish(&mut used, &planner, rng.usize(..200));
            assert_eq!(
                (resumed.status, resumed.path),
                (watched.status, watched.path),
                "{algorithm} in round {round}"
            );
        }
    }
}

#[test]
fn on_a_small_map_astar_expands_in_order_of_f() {
    let (map, mut log) = (meadow(30), Log::default());
    let planner = Planner::new(&map, map.default_unit());
    planner
        .find(Cell::new(1, 2), &[Cell::new(28, 20)], Algorithm::Astar.into(), &Control::default(), &mut log)
        .unwrap();
    assert!(log.expanded.is_sorted_by(|a, b| a.f <= b.f));
    assert!(log.expanded.iter().all(|visit| visit.f == visit.g + visit.h));
}

#[test]
fn astar_crosses_open_ground_without_flooding_it() {
    let map = Map::new(Size::new(400, 400).unwrap(), Palette::default());
    let planner = Planner::new(&map, map.default_unit());
    let expanded = |algorithm: Algorithm| {
        planner
            .find(Cell::new(0, 0), &[Cell::new(399, 399)], algorithm.into(), &Control::default(), &mut ())
            .unwrap()
            .expanded
    };
    assert_eq!(expanded(Algorithm::Astar), 798);
    assert!(expanded(Algorithm::Auto) < 20_000);
}

#[test]
fn every_algorithm_stops_soon_after_it_is_cancelled() {
    for &algorithm in Algorithm::VARIANTS {
        let map = meadow(if algorithm == Algorithm::Floyd { 20 } else { 300 });
        let control = Control::default();
        let mut log = Log { control: Some(control.clone()), ..Log::default() };
        let goals = [map.size().last_cell()];
        let outcome = Planner::new(&map, map.default_unit()).find(
            Cell::new(0, 0),
            &goals,
            algorithm.into(),
            &control,
            &mut log,
        );
        assert!(log.expanded.len() < 20_000, "{algorithm}");
        // These two may arrive before they first look.
        assert!(
            matches!(algorithm, Algorithm::Greedy | Algorithm::Dfs) || outcome == Err(SearchError::Cancelled),
            "{algorithm}"
        );
    }
}

#[test]
fn an_impossible_query_expands_nothing() {
    let mut map = meadow(200);
    let wall = TerrainId(map.palette().terrains().len() as u8 - 1);
    (0..200).for_each(|y| map.set_terrain(Cell::new(150, y), wall).unwrap());
    let planner = Planner::new(&map, map.default_unit());
    let answer = planner
        .find(Cell::new(0, 0), &[Cell::new(199, 0)], Method::default(), &Control::default(), &mut ())
        .unwrap();
    assert_eq!((answer.status, answer.expanded), (Status::NoPath, 0));
}

#[test]
fn a_search_spread_over_frames_answers_for_the_map_as_it_ends() {
    let mut rng = Rng::with_seed(9);
    for algorithm in [Algorithm::Auto, Algorithm::Astar, Algorithm::Bidirectional, Algorithm::Jps].repeat(8) {
        let rules = random_rules(&mut rng);
        let mut map = random_map_of(&mut rng, Size::new(150, 40).unwrap(), Costs::Fractional, rules);
        let (mut planner, mut searcher) = (Planner::new(&map, map.default_unit()), Searcher::default());
        let (start, goals) = (random_cell(&mut rng, map.size()), [random_cell(&mut rng, map.size())]);
        searcher.start(start, &goals, algorithm.into());
        let early = (0..12).find_map(|_| {
            let terrain = TerrainId(rng.u8(..map.palette().terrains().len() as u8));
            map.set_terrain(random_cell(&mut rng, map.size()), terrain).unwrap();
            planner.sync(&map, map.default_unit());
            searcher.advance(&planner, 100, &mut ()).unwrap()
        });
        let answer = early.unwrap_or_else(|| finish(&mut searcher, &planner, 100));
        let oracle = Oracle::new(&map, &map.default_unit());
        oracle.check(&answer, start, &goals, oracle.best(start, &goals), algorithm.label());
        assert_eq!(searcher.advance(&planner, 100, &mut ()), Err(SearchError::NotStarted));
    }
}

#[test]
fn changes_that_a_search_has_not_reached_do_not_hold_it_up() {
    let mut map = meadow(300);
    let (mut planner, mut searcher) = (Planner::new(&map, map.default_unit()), Searcher::default());
    searcher.start(Cell::new(0, 0), &[Cell::new(60, 60)], Method::default());
    let answer = (0..100).find_map(|frame| {
        map.set_terrain(Cell::new(290, 20), TerrainId(frame % 2)).unwrap();
        planner.sync(&map, map.default_unit());
        searcher.advance(&planner, 200, &mut ()).unwrap()
    });
    let afresh =
        planner.find(Cell::new(0, 0), &[Cell::new(60, 60)], Method::default(), &Control::default(), &mut ());
    assert_eq!(answer, afresh.ok());
}

#[test]
fn a_watcher_sees_each_cell_of_a_maze_though_its_passages_are_not_queued() {
    let size = Size::new(81, 81).unwrap();
    let is_open = |cell: Cell| cell.x.is_multiple_of(2) || cell.y == if cell.x % 4 == 1 { 80 } else { 0 };
    let map =
        Map::from_costs(size, &size.rect().cells().map(is_open).map(u8::from).collect::<Vec<_>>()).unwrap();
    let (planner, mut log) = (Planner::new(&map, map.default_unit()), Log::default());
    let answer = planner
        .find(Cell::new(0, 0), &[size.last_cell()], Method::default(), &Control::default(), &mut log)
        .unwrap();
    assert_eq!(answer.path.cost(), Some(planner.grid().open_cells() as f64 - 1.0));
    let seen: HashSet<_> = log.opened.iter().map(|&(cell, _)| cell).collect();
    assert_eq!((seen.len(), answer.expanded), (planner.grid().open_cells(), log.expanded.len() as u64));
    assert!(log.expanded[..50].iter().all(|visit| visit.side == Side::Forward));
}

#[test]
fn a_search_that_began_by_jumping_ends_though_a_far_cell_changes_in_every_frame() {
    let mut map = Map::new(Size::new(300, 300).unwrap(), Palette::default());
    map.set_weight(Cell::new(280, 280), 0.5).unwrap();
    let (mut planner, mut searcher) = (Planner::new(&map, map.default_unit()), Searcher::default());
    searcher.start(Cell::new(0, 0), &[Cell::new(60, 60)], Method::default());
    let answer = (0..1_000).find_map(|frame| {
        map.set_weight(Cell::new(290, 20), [2.0, 3.0][frame % 2]).unwrap();
        planner.sync(&map, map.default_unit());
        searcher.advance(&planner, 10, &mut ()).unwrap()
    });
    assert_eq!(answer.and_then(|answer| answer.path.cost()), Some(120.0));
}
