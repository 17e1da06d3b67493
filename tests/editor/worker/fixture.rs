//! Maps and an editor for the worker's tests.

use std::time::{Duration, Instant};

use fastrand::Rng;
use tempfile::TempDir;
use wayfield::{
    Answer, Cell, Map, Rules, Size,
    editor::Editor,
    grid::Moves,
    map::{Palette, Route, TerrainId},
    plan::Planner,
    worker::Waker,
};

/// Only ends a test that would otherwise hang.
const PATIENCE: Duration = Duration::from_secs(120);

/// An 8-way map of mixed open ground and a few walls, with a route from corner to corner.
pub fn rough_map(side: u32, rng: &mut Rng) -> Map {
    let mut map = Map::new(Size::new(side.into(), side.into()).unwrap(), Palette::default());
    let (wall, last) = (map.terrain_named("wall").unwrap(), map.size().last_cell());
    for cell in map.size().rect().cells() {
        let inland = (2..side - 2).contains(&cell.x) && (2..side - 2).contains(&cell.y);
        map.set_terrain(cell, if inland && rng.u8(..10) == 0 { wall } else { TerrainId(rng.u8(..5)) })
            .unwrap();
    }
    map.set_rules(Rules { moves: Moves::Eight, ..Rules::default() }).unwrap();
    map.set_routes(vec![Route::new("Across", Cell::new(0, 0), last)]).unwrap();
    map
}

pub fn random_cell(map: &Map, rng: &mut Rng) -> Cell {
    map.size().cell(rng.usize(..map.size().area()))
}

pub fn editor_with(map: Map, waker: Waker) -> (Editor, TempDir) {
    let folder = TempDir::new().unwrap();
    let mut editor = Editor::new(folder.path().to_owned(), waker);
    editor.tabs.open("test", map);
    (editor, folder)
}

/// What a game would get for a route of the editor's map.
pub fn fresh_answer(editor: &Editor, index: usize) -> Answer {
    let (tab, route) = (editor.tab(), &editor.map().routes()[index]);
    Planner::new(tab.map(), tab.unit_of(route)).solve(&tab.query(route)).unwrap()
}

pub fn spin_until(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "it never happened");
        std::thread::yield_now();
    }
}

pub fn poll_until(editor: &mut Editor, holds: impl Fn(&Editor) -> bool) {
    spin_until(|| {
        editor.poll();
        editor.take_requests();
        holds(editor)
    });
}

/// Until every route has its settled answer.
pub fn settle(editor: &mut Editor) {
    let routes = |editor: &Editor| 0..editor.map().routes().len();
    poll_until(editor, |editor| routes(editor).all(|index| editor.tab().standing(index).is_settled()));
}
