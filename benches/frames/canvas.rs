//! Painting, panning and zooming on a small map and a huge one, each with a route to keep up.

use std::time::Duration;

use egui::{Event, PointerButton};
use wayfield::{Cell, Map, map::Route};

use crate::{
    driver::Driver,
    support::{Landscape, Table, is_selected, percentile, show},
};

const FRAMES: usize = 200;
const ROUNDS: usize = 3;

type Act = fn(&mut Driver) -> Vec<Duration>;

/// Its name, the side of a cell in points (none for the whole map), and what the user does.
type Scene = (&'static str, Option<f64>, Act);

const SCENES: [Scene; 8] = [
    ("painting, whole map in sight", None, paint),
    ("painting at 6% with a 256-cell brush", Some(1.0), paint_widely),
    ("painting at 25%", Some(4.0), paint),
    ("painting at 200%, with cost numbers", Some(32.0), paint),
    ("panning at 6%", Some(1.0), pan),
    ("panning at 25%", Some(4.0), pan),
    ("panning at 200%, with cost numbers", Some(32.0), pan),
    ("zooming in and out", None, zoom),
];

pub fn run() {
    let scenes: Vec<_> = SCENES.into_iter().filter(|(name, ..)| is_selected(name)).collect();
    if scenes.is_empty() {
        return;
    }
    let mut drivers = [512, 8192].map(|side| Driver::new(map_with_route(side)));
    let columns = [
        "Frames while",
        "512² median",
        "512² 99th",
        "8192² median",
        "8192² 99th",
        "Ratio at the 99th",
        "8192² 99th, with noise",
    ];
    let mut table = Table::new("Time on the window's thread", &columns);
    for (name, zoom, act) in scenes {
        let rounds = drivers.each_mut().map(|driver| [(); ROUNDS].map(|()| round(driver, zoom, act)));
        let [small, huge] = rounds
            .each_ref()
            .map(|rounds| [50, 99].map(|percent| percentile(&best_of_each_frame(rounds), percent)));
        let (ratio, noisy) = (huge[1].div_duration_f64(small[1]), percentile(&rounds[1].concat(), 99));
        let times = small.into_iter().chain(huge).map(show);
        let row: Vec<_> =
            [name.to_owned()].into_iter().chain(times).chain([format!("{ratio:.2}×"), show(noisy)]).collect();
        table.row(&row);
    }
}

fn map_with_route(side: u32) -> Map {
    let mut map = Landscape::Fractional.map(side);
    let route = Route::new("Across", Cell::new(0, 0), map.size().last_cell());
    map.set_routes(vec![route]).expect("the route lies on the map");
    map
}

/// Starts from the unpainted map and cold textures, so that every round has the same frames.
fn round(driver: &mut Driver, zoom: Option<f64>, act: Act) -> Vec<Duration> {
    (driver.app.canvas, driver.app.editor.settings) = Default::default();
    let tab = driver.app.editor.tab_mut();
    tab.document.jump(0);
    tab.view.fit();
    driver.catch_up();
    if let Some(zoom) = zoom {
        let view = &mut driver.app.editor.tab_mut().view;
        view.zoom_by(zoom / view.zoom());
        driver.catch_up();
    }
    act(driver)
}

/// Keeps the frames that are slow in every round, and drops the moments when the system ran something else.
fn best_of_each_frame(rounds: &[Vec<Duration>; ROUNDS]) -> Vec<Duration> {
    (0..rounds[0].len()).filter_map(|frame| rounds.iter().map(|times| times[frame]).min()).collect()
}

fn paint(driver: &mut Driver) -> Vec<Duration> {
    let times = driver.drag(PointerButton::Primary, FRAMES);
    assert!(driver.app.editor.tab().document.is_unsaved(), "the drag painted nothing");
    times
}

fn paint_widely(driver: &mut Driver) -> Vec<Duration> {
    driver.app.editor.settings.tools.brush_size = 256;
    paint(driver)
}

fn pan(driver: &mut Driver) -> Vec<Duration> {
    driver.drag(PointerButton::Middle, FRAMES)
}

fn zoom(driver: &mut Driver) -> Vec<Duration> {
    let canvas = driver.transform().viewport();
    let frame = |frame: usize| {
        let pointer = canvas.lerp_inside([0.3 + 0.4 * frame as f32 / FRAMES as f32, 0.4]);
        let factor = if (frame / 50).is_multiple_of(2) { 1.1 } else { 1.0 / 1.1 };
        driver.frame(vec![Event::PointerMoved(pointer), Event::Zoom(factor)])
    };
    (0..FRAMES).map(frame).collect()
}
