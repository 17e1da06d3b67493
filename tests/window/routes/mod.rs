//! Routes, units and the inspector in the window.

mod inspector;
mod panel;
mod placing;

use wayfield::{Cell, Map, map::Route};

use crate::harness::{Window, blank_map};

/// Grass, with a route of cost 10 along row 5.
fn meadow() -> Map {
    let mut map = blank_map(20, 12);
    map.set_routes(vec![Route::new("Patrol", Cell::new(2, 5), Cell::new(12, 5))]).unwrap();
    map
}

/// The meadow with a swamp on the route, which costs 15 straight through and 12 around.
fn swampy_meadow() -> Map {
    let mut map = meadow();
    map.set_terrain(Cell::new(7, 5), map.terrain_named("swamp").unwrap()).unwrap();
    map
}

fn settled_cost(window: &mut Window, route: usize) -> Option<f64> {
    window.settle();
    window.editor().tab().settled_answer(route).unwrap().path.cost()
}

fn choose(window: &mut Window, list: &str, choice: &str) {
    window.click(list);
    window.click(choice);
    window.settle();
}
