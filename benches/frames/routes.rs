//! Frames with many routes, with a search streaming in, and while its timeline is scrubbed.

use std::{sync::Arc, time::Duration};

use egui::PointerButton;
use wayfield::{
    Algorithm, Cell, Map,
    editor::{
        Tab,
        routes::{Inspector, RoutesCommand},
    },
    map::Route,
    worker::Activity,
};

use crate::{
    driver::Driver,
    support::{Landscape, Table, is_selected, percentile, random_queries, show},
};

const FRAMES: usize = 300;

/// Its name, the map's side, and what the user does, which gives each frame's time and a remark.
type Scene = (&'static str, u32, fn(Map) -> (Vec<Duration>, String));

const SCENES: [Scene; 4] = [
    ("painting with twenty routes", 1024, paint_among_routes),
    ("streaming", 512, stream),
    ("streaming", 8192, stream),
    ("scrubbing", 1100, scrub),
];

pub fn run() {
    let scenes: Vec<_> = SCENES.into_iter().filter(|(name, ..)| is_selected(name)).collect();
    if scenes.is_empty() {
        return;
    }
    let mut table = Table::new("Routes and searches", &["Frames while", "Map", "Median", "99th", "Remark"]);
    for (name, side, act) in scenes {
        let (times, remark) = act(Landscape::Fractional.map(side));
        let [median, worst] = [50, 99].map(|percent| show(percentile(&times, percent)));
        table.row(&[name.to_owned(), format!("{side}²"), median, worst, remark]);
    }
}

/// Counts the frames in which each route got a new answer.
fn paint_among_routes(mut map: Map) -> (Vec<Duration>, String) {
    let ends = random_queries(&map, 20).into_iter().enumerate();
    let routes = ends.map(|(number, (start, goal))| Route::new(format!("Route {number}"), start, goal));
    map.set_routes(routes.collect()).expect("the routes lie on the map");
    let mut driver = Driver::new(map);
    while driver.app.editor.tab().routes.activity().0 != Activity::Idle {
        driver.frame(Vec::new());
    }
    let answers =
        |tab: &Tab| (0..20).map(|index| tab.shown_answer(index).map(|(answer, _)| answer)).collect();
    let (mut last, mut updates): (Vec<_>, _) = (answers(driver.app.editor.tab()), [0; 20]);
    let mut times = Vec::new();
    for event in driver.drag_events(PointerButton::Primary, FRAMES) {
        times.push(driver.frame(vec![event]));
        let now = answers(driver.app.editor.tab());
        for ((count, old), new) in updates.iter_mut().zip(&last).zip(&now) {
            *count += usize::from(old.as_ref().map(Arc::as_ptr) != new.as_ref().map(Arc::as_ptr));
        }
        last = now;
    }
    let share = |count: usize| 100 * count / times.len();
    let slowest = updates[1..].iter().copied().min().unwrap_or(0);
    let remark = format!(
        "selected updated in {}% of frames, the others in {}% or more",
        share(updates[0]),
        share(slowest)
    );
    (times, remark)
}

/// An edit starts the search afresh whenever the last has been recorded.
fn stream(map: Map) -> (Vec<Duration>, String) {
    let mut driver = searching_across(map);
    let frame = |frame: usize| {
        let inspector = inspector(&mut driver);
        if !inspector.is_recording() || inspector.is_cut_short() {
            driver.app.editor.edit("Paint", |map| map.set_weight(Cell::new(1, 0), 2.0 + frame as f32));
        }
        driver.frame(Vec::new())
    };
    ((0..FRAMES).map(frame).collect(), "Dijkstra, corner to corner".to_owned())
}

/// Sweeps the whole timeline in a quarter of a second, there and back.
fn scrub(map: Map) -> (Vec<Duration>, String) {
    let mut driver = searching_across(map);
    driver.app.editor.run(RoutesCommand::Watch);
    driver.settle();
    let steps = inspector(&mut driver).steps();
    let bytes = inspector(&mut driver).run(0).map_or(0, |(recording, _)| recording.trace.bytes());
    let frame = |frame: u32| {
        inspector(&mut driver).playback.go_to(steps / 15 * (frame % 30).abs_diff(15), steps);
        driver.frame(Vec::new())
    };
    ((0..FRAMES as u32).map(frame).collect(), format!("{steps} steps in {} MB", bytes >> 20))
}

fn inspector(driver: &mut Driver) -> &mut Inspector {
    driver.app.editor.tab_mut().routes.inspector.get_or_insert_default()
}

fn searching_across(mut map: Map) -> Driver {
    let route = Route::new("Across", Cell::new(0, 0), map.size().last_cell());
    map.set_routes(vec![route]).expect("the route lies on the map");
    let mut driver = Driver::new(map);
    driver.app.editor.tab_mut().routes.method = Algorithm::Dijkstra.into();
    driver.settle();
    driver
}
