//! How long each overlay takes to work out, and what it adds to a frame.

use std::time::Duration;

use egui::PointerButton;
use strum::VariantArray;
use wayfield::{
    Algorithm, Cell, Heuristic, Map,
    editor::{Editor, Tab, explain::Overlay},
    grid::Rect,
    map::Route,
    search::Method,
};

use crate::{
    driver::Driver,
    support::{Landscape, Table, is_selected, percentile, show, timed},
};

const SIDES: [u32; 2] = [512, 4096];
const FRAMES: usize = 100;
const ROUNDS: usize = 2;
const NO_PATH: &str = "Why there is no path";

pub fn run() {
    let is_wanted = |name: &str| is_selected(&format!("overlays {}", name.to_lowercase()));
    let overlays: Vec<_> =
        Overlay::VARIANTS.iter().copied().filter(|overlay| is_wanted(overlay.label())).collect();
    if overlays.is_empty() && !is_wanted(NO_PATH) {
        return;
    }
    let mut drivers = SIDES.map(driver_with_routes);
    let columns = ["Overlay", "512² ready", "512² panning, 99th", "4096² ready", "4096² panning, 99th"];
    let mut table = Table::new("Overlays, with the whole map in sight", &columns);
    let mut row = |name: &str, drivers: &mut [Driver], ask: &dyn Fn(&mut Tab, usize)| {
        let figures = drivers.iter_mut().flat_map(|driver| measure(driver, ask));
        table.row(&[name.to_owned()].into_iter().chain(figures).collect::<Vec<_>>());
    };
    for overlay in overlays {
        row(overlay.label(), &mut drivers, &|tab, _| tab.show_overlay(Some(overlay)));
    }
    if is_wanted(NO_PATH) {
        for driver in &mut drivers {
            driver.app.editor.edit("Wall", wall_across);
        }
        // Each route has its own explanation, so selecting the other asks afresh.
        row(NO_PATH, &mut drivers, &|tab, round| tab.select_route((round + 1) % 2));
    }
}

fn driver_with_routes(side: u32) -> Driver {
    let mut map = Landscape::Fractional.map(side);
    let (first, last) = (Cell::new(0, 0), map.size().last_cell());
    map.set_routes(vec![Route::new("Out", first, last), Route::new("Back", last, first)]).expect("they fit");
    let mut driver = Driver::new(map);
    driver.app.editor.tab_mut().routes.method =
        Method { heuristic: Heuristic::LocalCost, ..Algorithm::Astar.into() };
    driver
}

/// The best time from asking to the answer, and the 99th percentile of frames while it shows.
fn measure(driver: &mut Driver, ask: &dyn Fn(&mut Tab, usize)) -> [String; 2] {
    let ready = (0..ROUNDS).map(|round| {
        driver.app.editor.tab_mut().show_overlay(None);
        driver.settle();
        ask(driver.app.editor.tab_mut(), round);
        timed(|| wait(&mut driver.app.editor)).1
    });
    let ready = ready.min().unwrap_or_default();
    driver.app.editor.tab_mut().view.fit();
    driver.settle();
    [show(ready), show(percentile(&driver.drag(PointerButton::Middle, FRAMES), 99))]
}

fn wait(editor: &mut Editor) {
    editor.poll();
    while editor.is_busy() {
        std::thread::sleep(Duration::from_micros(500));
        editor.poll();
    }
}

fn wall_across(map: &mut Map) -> Result<(), &'static str> {
    let whole = map.size().rect();
    let (blocked, _) =
        map.palette().iter().find(|(_, terrain)| terrain.cost.is_blocked()).ok_or("no lakes")?;
    map.terrain_mut().fill(Rect { left: whole.right / 2, right: whole.right / 2 + 8, ..whole }, blocked);
    Ok(())
}
