//! How long each overlay takes to work out, and what it adds to a frame.

use egui::PointerButton;
use strum::VariantArray;
use wayfield::{
    Algorithm, Cell, Heuristic, Map, editor::explain::Overlay, grid::Rect, map::Route, search::Method,
};

use crate::{
    driver::Driver,
    support::{Landscape, Table, is_selected, percentile, show, timed},
};

const SIDES: [u32; 2] = [512, 4096];
const FRAMES: usize = 100;
const ROUNDS: usize = 3;

pub fn run() {
    let overlays = Overlay::VARIANTS.iter().map(|&overlay| (overlay.label(), Some(overlay)));
    let rows = overlays.chain([("Why there is no path", None)]);
    let rows: Vec<_> =
        rows.filter(|(name, _)| is_selected(&format!("overlays {}", name.to_lowercase()))).collect();
    if rows.is_empty() {
        return;
    }
    let maps = SIDES.map(map_with_routes);
    let columns = ["Overlay", "512² ready", "512² panning, 99th", "4096² ready", "4096² panning, 99th"];
    let mut table = Table::new("Overlays, with the whole map in sight", &columns);
    for (name, overlay) in rows {
        let figures = maps.iter().flat_map(|map| measure(map.clone(), overlay));
        table.row(&[name.to_owned()].into_iter().chain(figures).collect::<Vec<_>>());
    }
}

fn map_with_routes(side: u32) -> Map {
    let mut map = Landscape::Fractional.map(side);
    let (first, last) = (Cell::new(0, 0), map.size().last_cell());
    map.set_routes(vec![Route::new("Out", first, last), Route::new("Back", last, first)]).expect("they fit");
    map
}

/// The best time from asking to the answer, and the 99th percentile of frames while it shows.
fn measure(mut map: Map, overlay: Option<Overlay>) -> [String; 2] {
    if overlay.is_none() {
        wall_across(&mut map);
    }
    let mut driver = Driver::new(map);
    driver.app.editor.tab_mut().routes.method =
        Method { heuristic: Heuristic::LocalCost, ..Algorithm::Astar.into() };
    let ready = (0..ROUNDS).map(|round| {
        driver.app.editor.tab_mut().show_overlay(None);
        driver.settle();
        let editor = &mut driver.app.editor;
        editor.tab_mut().select_route(if overlay.is_none() { (round + 1) % 2 } else { 0 });
        editor.tab_mut().show_overlay(overlay);
        let (_, time) = timed(|| {
            editor.poll();
            while editor.is_busy() {
                std::thread::sleep(std::time::Duration::from_micros(100));
                editor.poll();
            }
        });
        time
    });
    let ready = ready.min().unwrap_or_default();
    driver.settle();
    [show(ready), show(percentile(&driver.drag(PointerButton::Middle, FRAMES), 99))]
}

fn wall_across(map: &mut Map) {
    let whole = map.size().rect();
    let (blocked, _) = map.palette().iter().find(|(_, terrain)| terrain.cost.is_blocked()).expect("lakes");
    map.terrain_mut().fill(Rect { left: whole.right / 2, right: whole.right / 2 + 8, ..whole }, blocked);
}
