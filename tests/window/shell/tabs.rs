use egui::{Key, Modifiers};
use wayfield::{Cell, editor::workspace::WorkspaceCommand};

use crate::harness::{Window, blank_map};

fn names(window: &Window) -> Vec<&str> {
    window.editor().tabs.iter().map(|tab| tab.name.as_str()).collect()
}

#[test]
fn each_tab_keeps_its_own_map_and_view() {
    let mut window = Window::new(blank_map(30, 20));
    window.command(WorkspaceCommand::ZoomIn);
    let first = window.transform();
    window.editor_mut().tabs.open("second", blank_map(9, 9));
    window.frames();
    assert_eq!(window.transform().map_size().width(), 9);
    window.click("Tab test");
    assert_eq!(window.transform(), first);
    window.press(Modifiers::COMMAND, Key::PageUp);
    assert_eq!(window.editor().title(), "second – Wayfield");
}

#[test]
fn the_title_has_a_star_while_there_are_unsaved_changes() {
    let mut window = Window::new(blank_map(4, 4));
    window.editor_mut().edit("Weigh", |map| map.set_weight(Cell::new(1, 1), 2.0));
    assert_eq!(window.editor().title(), "test* – Wayfield");
    window.editor_mut().tab_mut().document.undo();
    assert_eq!(window.editor().title(), "test – Wayfield");
}

#[test]
fn the_blank_map_after_the_last_tab_gives_way_only_while_untouched() {
    let mut window = Window::new(blank_map(4, 4));
    assert_eq!(names(&window), ["test"]);
    window.click("Close test");
    assert_eq!(names(&window), ["Untitled"]);
    window.editor_mut().edit("Weigh", |map| map.set_weight(Cell::new(1, 1), 2.0));
    window.editor_mut().tabs.open("next", blank_map(4, 4));
    assert_eq!(names(&window), ["Untitled", "next"]);
}

#[test]
fn closing_another_tab_keeps_the_active_one() {
    let mut window = Window::new(blank_map(4, 4));
    for name in ["b", "c", "d"] {
        window.editor_mut().tabs.open(name, blank_map(4, 4));
    }
    window.frames();
    window.click("Tab c");
    for (closed, active) in [("test", "c"), ("d", "c"), ("c", "b")] {
        window.click(&format!("Close {closed}"));
        assert_eq!(window.editor().tab().name, active);
    }
}
