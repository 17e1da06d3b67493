//! Routes that follow edits, against a fresh planner.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
};

use fastrand::Rng;
use wayfield::{
    Algorithm, Cell, Cost, Map, Query, Size, Status,
    editor::{
        Editor,
        routes::{Change, RoutesCommand, Stop},
    },
    grid::{Footprint, Rect, RuleOverrides},
    map::{Expectation, MapError, Profile, Route, TerrainId},
    plan::Planner,
    worker::{Activity, Order, Question, RouteId, RouteWorker, Waker},
};

use super::fixture::{editor_with, fresh_answer, poll_until, random_cell, rough_map, settle, spin_until};

/// One row of grass, walked from end to end at a cost of 9.
fn corridor() -> Map {
    let mut map = Map::new(Size::new(10, 1).unwrap(), Default::default());
    map.set_routes(vec![Route::new("Along", Cell::new(0, 0), Cell::new(9, 0))]).unwrap();
    map
}

fn paint(x: u32, terrain: &str) -> impl FnOnce(&mut Map) -> Result<(), MapError> {
    move |map| map.set_terrain(Cell::new(x, 0), map.terrain_named(terrain)?)
}

fn dab(map: &mut Map, rng: &mut Rng) -> Result<(), MapError> {
    let centre = random_cell(map, rng);
    map.terrain_mut().fill(Rect::spanning(centre, centre).grown(2), TerrainId(rng.u8(..8)));
    Ok(())
}

fn random_action(editor: &mut Editor, rng: &mut Rng) {
    let cell = random_cell(editor.map(), rng);
    match rng.u8(..12) {
        0 => editor.tab_mut().document.undo(),
        1 => editor.move_stop(if rng.bool() { Stop::Start } else { Stop::Goal(0) }, cell),
        2 => editor.change_route("Reroute", |route| route.waypoints = vec![cell; rng.usize(..2)]),
        3 => {
            editor.change_route("Change unit", |route| route.profile = rng.bool().then(|| "cart".to_owned()))
        }
        4 if editor.map().routes().len() < 4 => editor.run(RoutesCommand::Duplicate),
        4 => editor.run(RoutesCommand::Remove),
        5 => editor.run(rng.choice([RoutesCommand::NextRoute, RoutesCommand::MakeDefault]).unwrap()),
        6 => editor.run(rng.choice([RoutesCommand::Smooth, RoutesCommand::Nearest]).unwrap()),
        7 => {
            let algorithms = [Algorithm::Auto, Algorithm::Dijkstra, Algorithm::Greedy];
            editor.tab_mut().routes.method = rng.choice(algorithms).unwrap().into();
        }
        _ => _ = editor.edit("Paint", |map| dab(map, rng)),
    }
}

#[test]
fn whatever_is_done_a_settled_answer_is_the_one_that_a_game_gets() {
    let mut rng = Rng::with_seed(1);
    let mut map = rough_map(40, &mut rng);
    let rules = RuleOverrides { footprint: Some(Footprint::Square(2)), ..Default::default() };
    let costs = [(TerrainId(2), Cost::new(9.0).unwrap())].into();
    map.set_profile(None, Profile { name: "cart".into(), costs, rules }).unwrap();
    let (mut editor, _folder) = editor_with(map, Waker::default());
    for round in 0..120 {
        random_action(&mut editor, &mut rng);
        match round % 3 {
            0 => settle(&mut editor),
            1 => editor.poll(),
            _ => {}
        }
        for index in 0..editor.map().routes().len() {
            if let Some(answer) = editor.tab().settled_answer(index) {
                assert_eq!(*answer, fresh_answer(&editor, index), "round {round}, route {index}");
            }
        }
    }
}

#[test]
fn a_long_route_is_repaired_at_its_exact_cost_and_then_settled() {
    let mut rng = Rng::with_seed(2);
    let mut map = rough_map(96, &mut rng);
    let mut query = Query { method: Algorithm::Dijkstra.into(), ..(&map.routes()[0]).into() };
    query.waypoints.push(Cell::new(1, 60));
    let (mut worker, mut repairs) = (RouteWorker::spawn(&Waker::default()), 0);
    for stamp in 0..8 {
        query.finish.smooth = stamp >= 6;
        let question = Question { route: RouteId(0), stamp, unit: map.default_unit(), query: query.clone() };
        worker.submit(Order { map: map.clone(), questions: vec![question], mid_edit: false });
        spin_until(|| worker.activity().0 == Activity::Idle);
        let solutions: Vec<_> =
            worker.poll().unwrap().into_iter().map(|reply| reply.outcome.unwrap()).collect();
        let (settled, live) = solutions.split_last().unwrap();
        assert_eq!(*settled.answer, Planner::new(&map, map.default_unit()).solve(&query).unwrap());
        for solution in live {
            assert_eq!(solution.effort, None);
            assert!((solution.best_cost().unwrap() / settled.best_cost().unwrap() - 1.0).abs() < 1e-9);
            repairs += 1;
        }
        let on_path = settled.answer.path.points[settled.answer.path.points.len() * 3 / 4].cell;
        map.set_weight(on_path, if rng.bool() { 20.0 } else { 0.5 }).unwrap();
    }
    assert_eq!(repairs, 7);
}

#[test]
fn an_edit_makes_an_answer_stale_at_once() {
    let (mut editor, _folder) = editor_with(corridor(), Waker::default());
    settle(&mut editor);
    editor.edit("Paint", paint(4, "forest"));
    assert_eq!(editor.tab().settled_answer(0), None);
    let (old, current) = editor.tab().shown_answer(0).unwrap();
    assert_eq!((old.path.cost(), current), (Some(9.0), false));
    settle(&mut editor);
    assert_eq!(editor.tab().settled_answer(0).unwrap().path.cost(), Some(11.0));
    editor.tab_mut().routes.method = Algorithm::Dfs.into();
    assert_eq!(editor.tab().settled_answer(0), None);
}

#[test]
fn edits_that_cannot_move_a_route_leave_it_settled() {
    let (mut editor, _folder) = editor_with(corridor(), Waker::default());
    editor.run(RoutesCommand::Duplicate);
    settle(&mut editor);
    editor.move_stop(Stop::Start, Cell::new(3, 0));
    editor.tab_mut().select_route(0);
    editor.change_route("Rename", |route| route.name = "Renamed".into());
    editor.poll();
    assert_eq!([0, 1].map(|index| editor.tab().standing(index).is_settled()), [true, false]);
}

#[test]
fn an_edit_cancels_a_search_that_would_never_end() {
    let (mut editor, _folder) = editor_with(rough_map(300, &mut Rng::with_seed(3)), Waker::default());
    editor.tab_mut().routes.method = Algorithm::DfsRelax.into();
    poll_until(&mut editor, |editor| editor.tab().routes.activity().0 == Activity::Searching);
    editor.edit("Paint", paint(0, "wall"));
    settle(&mut editor);
    assert_eq!(editor.tab().settled_answer(0).unwrap().status, Status::StartBlocked);
}

#[test]
fn the_selected_route_is_answered_first() {
    let map = corridor();
    let ask = |id| Question {
        route: RouteId(id),
        stamp: 0,
        unit: map.default_unit(),
        query: Query::new((0, 0), (9, 0)),
    };
    let mut worker = RouteWorker::spawn(&Waker::default());
    worker.submit(Order { map: map.clone(), questions: [7, 1, 2].map(ask).into(), mid_edit: true });
    spin_until(|| worker.activity().0 == Activity::Idle);
    assert_eq!(worker.poll().unwrap().iter().map(|reply| reply.route.0).collect::<Vec<_>>(), [7, 1, 2]);
}

#[test]
fn the_change_counts_from_the_start_of_the_stroke() {
    let (mut editor, _folder) = editor_with(corridor(), Waker::default());
    let change_after = |editor: &mut Editor| {
        settle(editor);
        editor.tab().standing(0).change
    };
    assert_eq!(change_after(&mut editor), None);
    let stroke = editor.tab_mut().document.begin("Paint");
    for (x, rise) in [(2, 2.0), (3, 4.0)] {
        editor.tab_mut().document.amend(stroke, paint(x, "forest")).unwrap();
        assert_eq!(change_after(&mut editor), Some(Change::By(rise)));
    }
    editor.tab_mut().document.commit(stroke);
    assert_eq!(change_after(&mut editor), Some(Change::By(4.0)));

    let aborted = editor.tab_mut().document.begin("Paint");
    editor.tab_mut().document.amend(aborted, paint(5, "wall")).unwrap();
    assert_eq!(change_after(&mut editor), Some(Change::CutOff));
    editor.tab_mut().document.abort(aborted);
    assert_eq!(change_after(&mut editor), None);
    editor.tab_mut().document.undo();
    assert_eq!(change_after(&mut editor), Some(Change::By(-4.0)));
}

#[test]
fn an_expectation_is_about_the_cheapest_path_whatever_the_method() {
    let mut map = Map::from_costs(Size::new(3, 2).unwrap(), &[1, 9, 1, 1, 1, 1]).unwrap();
    let expectation = Some(Expectation::CostAtMost(4.0));
    map.set_routes(vec![Route { expectation, ..Route::new("Over", Cell::new(0, 0), Cell::new(2, 0)) }])
        .unwrap();
    let (mut editor, _folder) = editor_with(map, Waker::default());
    editor.tab_mut().routes.method = Algorithm::Bfs.into();
    settle(&mut editor);
    let standing = editor.tab().standing(0);
    assert_eq!((standing.solution.unwrap().cost(), standing.passes), (Some(10.0), Some(true)));
}

#[test]
fn a_panic_on_the_worker_is_reported_and_the_next_edit_is_searched() {
    static SPRUNG: AtomicBool = AtomicBool::new(false);
    let window = thread::current().id();
    let trap =
        move || assert!(thread::current().id() == window || SPRUNG.swap(true, Relaxed), "a planted fault");
    let (mut editor, _folder) = editor_with(corridor(), Waker::new(trap));
    poll_until(&mut editor, |editor| !editor.notices.shown().is_empty());
    assert_eq!(editor.notices.shown()[0].text, "The search stopped on an internal error: a planted fault");
    editor.edit("Paint", paint(4, "forest"));
    settle(&mut editor);
    assert_eq!(editor.tab().settled_answer(0).unwrap().path.cost(), Some(11.0));
}

#[test]
fn a_tab_that_was_left_in_the_middle_of_a_search_picks_it_up_again() {
    let (mut editor, _folder) = editor_with(corridor(), Waker::default());
    let first = editor.tab().id();
    editor.poll();
    editor.tabs.open("second", corridor());
    settle(&mut editor);
    editor.tabs.activate(first);
    assert_eq!(editor.tab().settled_answer(0), None);
    settle(&mut editor);
    assert_eq!(editor.tab().settled_answer(0).unwrap().path.cost(), Some(9.0));
}
