//! The explanations, driven through the window.

mod overlays;
mod paths;

use wayfield::{Cell, Map, grid::Rect, map::Route};

use crate::harness::blank_map;

/// Grass 20 by 9, with a band of forest two cells wide that the route along row 4 must cross.
fn forest_crossing() -> Map {
    let mut map = blank_map(20, 9);
    fill_columns(&mut map, 9..11, "forest");
    map.set_routes(vec![Route::new("Raid", Cell::new(1, 4), Cell::new(18, 4))]).unwrap();
    map
}

fn fill_columns(map: &mut Map, columns: std::ops::Range<u32>, terrain: &str) {
    let (rect, terrain) = (map.size().rect(), map.terrain_named(terrain).unwrap());
    map.terrain_mut().fill(Rect { left: columns.start, right: columns.end, ..rect }, terrain);
}

/// Paints whole columns as one edit, and runs no frame.
fn repaint(window: &mut crate::harness::Window, columns: std::ops::Range<u32>, terrain: &str) {
    window.editor_mut().edit("Paint", |map| {
        fill_columns(map, columns, terrain);
        Ok::<_, String>(())
    });
}
