//! Edits too large for a frame. Their results are taken in only by a frame, so what a test does before the
//! next frame always comes first.

use egui::Key;
use wayfield::{
    Cell,
    edit::{Keys, Point, ToolEvent},
    editor::tools::ToolsCommand,
    map::TerrainId,
};

use super::looking::steps;
use crate::harness::{Window, blank_map};

const WALL: TerrainId = TerrainId(7);

fn filling_a_large_map() -> Window {
    let mut window = Window::new(blank_map(1536, 1536));
    window.key(Key::F);
    window.editor_mut().use_tool(ToolEvent::Press(Point::new(5, 5), Keys::default()));
    window.editor_mut().use_tool(ToolEvent::Release);
    assert!(window.editor().tasks.running().iter().any(|task| task.name() == "Fill with wall"));
    window
}

#[test]
fn a_large_fill_lands_on_its_own_map_as_one_step() {
    let mut window = filling_a_large_map();
    window.editor_mut().tabs.open("other", blank_map(1, 1));
    window.settle();
    assert!(steps(&window).is_empty());
    window.editor_mut().tabs.cycle(-1);
    assert!(window.map().terrain().is_all(WALL));
    assert_eq!(steps(&window), ["Fill with wall"]);
}

#[test]
fn undo_cancels_it() {
    let mut window = filling_a_large_map();
    window.command(ToolsCommand::Undo);
    window.settle();
    assert!(steps(&window).is_empty());
}

#[test]
fn it_never_overwrites_an_edit_made_meanwhile() {
    let mut window = filling_a_large_map();
    window.editor_mut().edit("Weigh", |map| map.set_weight(Cell::new(0, 0), 2.0));
    window.settle();
    assert_eq!(steps(&window), ["Weigh"]);
    assert!(window.notices()[0].contains("The map changed"));
}

#[test]
fn quitting_waits_for_it_and_then_offers_to_save_it() {
    let mut window = filling_a_large_map();
    window.editor_mut().request_quit();
    window.settle();
    assert!(window.shows("Save before quitting?"));
}

#[test]
fn closing_its_tab_waits_for_it_and_then_offers_to_save_it() {
    let mut window = filling_a_large_map();
    let (tab, name) = (window.editor().tab().id(), window.editor().tab().name.clone());
    window.editor_mut().request_close(tab);
    window.settle();
    assert!(window.shows(&format!("Save {name} before closing?")));
    assert!(window.map().terrain().is_all(WALL));
}
