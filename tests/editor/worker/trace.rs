//! Recorded searches, against a naive replay of their events.

use std::collections::HashMap;

use fastrand::Rng;
use wayfield::{
    Algorithm, Cell, Map, Query,
    plan::Planner,
    search::{Control, Observer, Side, Visit},
    worker::{Event, Planners, Recording, Shade, Take, Trace, Waker},
};

use super::fixture::{rough_map, spin_until};

#[derive(Default)]
struct Events(Vec<Event>);

impl Observer for Events {
    fn opened(&mut self, visit: Visit) {
        self.0.push(Event::Opened(visit));
    }

    fn expanded(&mut self, visit: Visit) {
        self.0.push(Event::Expanded(visit));
    }
}

fn query(map: &Map, algorithm: Algorithm) -> Query {
    Query { method: algorithm.into(), ..(&map.routes()[0]).into() }
}

fn events_of(map: &Map, query: &Query) -> Vec<Event> {
    let mut events = Events::default();
    Planner::new(map, map.default_unit()).solve_with(query, &Control::default(), &mut events).unwrap();
    events.0
}

fn record(map: &Map, query: &Query, most_bytes: usize) -> Recording {
    let mut recording = Recording::new(most_bytes);
    let take = Take { map: map.clone(), unit: map.default_unit(), query: query.clone() };
    recording.start(take, &Planners::default(), &Waker::default());
    spin_until(|| recording.poll().is_ok() && !recording.is_running());
    recording
}

/// A search's state after some steps, worked out from the beginning.
#[derive(Default)]
struct Replay {
    shades: HashMap<Cell, Shade>,
    figures: HashMap<Cell, Visit>,
    open: HashMap<(Cell, Side), Visit>,
    next: Option<Cell>,
}

impl Replay {
    fn to(step: u32, events: &[Event]) -> Self {
        let (mut replay, mut steps) = (Self::default(), 0);
        for &event in events {
            let (visit, shades) = match event {
                Event::Opened(visit) => {
                    replay.open.insert((visit.cell, visit.side), visit);
                    replay.figures.insert(visit.cell, visit);
                    (visit, [Shade::Frontier, Shade::FrontierFromGoal])
                }
                Event::Expanded(visit) if steps == step => return Self { next: Some(visit.cell), ..replay },
                Event::Expanded(visit) => {
                    steps += 1;
                    replay.open.remove(&(visit.cell, visit.side));
                    (visit, [Shade::Visited, Shade::VisitedFromGoal])
                }
            };
            replay.shades.insert(visit.cell, shades[usize::from(visit.side == Side::Backward)]);
        }
        replay
    }
}

#[test]
fn any_step_in_any_order_looks_as_it_did_when_the_search_ran() {
    use Algorithm::{Astar, Bfs, BfsRelax, Bidirectional, Dfs, Dijkstra, Greedy, Jps};
    let mut rng = Rng::with_seed(1);
    let map = rough_map(70, &mut rng);
    for algorithm in [Astar, Bfs, BfsRelax, Bidirectional, Dfs, Dijkstra, Greedy, Jps] {
        let query = query(&map, algorithm);
        let (events, mut trace) = (events_of(&map, &query), record(&map, &query, Trace::DEFAULT_BYTES).trace);
        let backward = |event: &Event| matches!(event, Event::Opened(Visit { side: Side::Backward, .. }));
        assert_eq!(trace.is_two_ended(), events.iter().any(backward));
        for step in [trace.steps(), rng.u32(..trace.steps()), 0, rng.u32(..trace.steps())] {
            trace.seek(step);
            let (replay, list) = (Replay::to(step, &events), trace.open_list(algorithm, 4));
            for cell in map.size().rect().cells() {
                let (shade, visit) = (replay.shades.get(&cell).copied(), replay.figures.get(&cell));
                assert_eq!(
                    trace.shades_from(cell)[0],
                    shade.unwrap_or_default(),
                    "{algorithm} {step} {cell}"
                );
                let expected =
                    visit.map(|visit| (visit.g as f32, visit.h as f32, visit.f as f32, visit.parent));
                assert_eq!(
                    trace.entry(cell).map(|entry| (entry.g, entry.h, entry.f, entry.parent)),
                    expected
                );
            }
            assert_eq!(list.len, replay.open.len(), "{algorithm} at {step}");
            assert!(replay.next.is_none_or(|next| next == list.head[0].cell), "{algorithm} at {step}");
        }
    }
}

#[test]
fn the_head_of_the_open_list_holds_its_lowest_ranks_and_the_trail_leads_to_the_start() {
    let map = rough_map(30, &mut Rng::with_seed(2));
    let query = query(&map, Algorithm::Astar);
    let (events, mut trace) = (events_of(&map, &query), record(&map, &query, Trace::DEFAULT_BYTES).trace);
    trace.seek(200);
    let mut ranks: Vec<_> = Replay::to(200, &events).open.values().map(|visit| visit.f as f32).collect();
    ranks.sort_by(f32::total_cmp);
    assert_eq!(
        trace.open_list(Algorithm::Astar, 5).head.iter().map(|entry| entry.f).collect::<Vec<_>>(),
        ranks[..5]
    );
    let trail: Vec<_> = trace.trail().collect();
    assert_eq!((Some(trail[0]), trail.last()), (Replay::to(199, &events).next, Some(&query.start)));
}

#[test]
fn every_cell_that_changes_is_reported_for_redrawing() {
    let map = rough_map(140, &mut Rng::with_seed(3));
    let mut trace = record(&map, &query(&map, Algorithm::Bfs), Trace::DEFAULT_BYTES).trace;
    let shades =
        |trace: &Trace| map.size().rect().cells().map(|cell| (cell, trace.shades_from(cell)[0])).collect();
    trace.seek(3_000);
    let (before, revision): (Vec<_>, _) = (shades(&trace), trace.revision());
    trace.seek(2_900);
    let redrawn: Vec<_> = trace.redrawn_since(revision).unwrap().collect();
    assert!(redrawn.len() < 4);
    for (before, after) in before.into_iter().zip(shades(&trace)) {
        assert!(before == after || redrawn.iter().any(|square| square.contains(after.0)));
    }
    trace.clear();
    assert!(trace.redrawn_since(revision).is_none());
}

#[test]
fn each_leg_of_a_route_starts_with_an_empty_open_list() {
    let map = rough_map(20, &mut Rng::with_seed(4));
    let (waypoint, whole) = (Cell::new(1, 10), query(&map, Algorithm::Dijkstra));
    let first_leg = record(&map, &Query { goals: vec![waypoint], ..whole.clone() }, Trace::DEFAULT_BYTES);
    let mut trace = record(&map, &Query { waypoints: vec![waypoint], ..whole }, Trace::DEFAULT_BYTES).trace;
    trace.seek(first_leg.trace.steps());
    let list = trace.open_list(Algorithm::Dijkstra, 3);
    assert_eq!((list.len, list.head[0].cell, list.head[0].g), (1, waypoint, 0.0));
    assert_eq!(
        map.size().rect().cells().filter(|&cell| trace.shades_from(cell)[0] == Shade::Frontier).count(),
        1
    );
}

#[test]
fn a_search_past_the_memory_cap_keeps_its_first_steps_and_still_ends() {
    const CAP: usize = 100_000;
    let map = rough_map(60, &mut Rng::with_seed(5));
    let query = query(&map, Algorithm::Dijkstra);
    let recording = record(&map, &query, CAP);
    let answer = Planner::new(&map, map.default_unit()).solve(&query).unwrap();
    assert!(recording.is_cut_short() && (1..answer.expanded).contains(&recording.trace.steps().into()));
    assert!(recording.trace.bytes() < CAP + 1_000);
    assert_eq!(recording.outcome(), Some(&Ok(answer)));
}
