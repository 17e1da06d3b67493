//! Opening, saving and closing.

use std::{path::Path, sync::Arc};

use egui::{DroppedFile, Key, Modifiers, ViewportEvent, ViewportId};
use wayfield::{Cell, Map, editor::files::FilesCommand};

use crate::harness::{Window, blank_map};

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn enter_path(window: &mut Window, name: &str) {
    window.type_into("Path", window.path(name).to_str().unwrap());
    window.key(Key::Enter);
    window.settle();
}

fn painted_window() -> Window {
    let mut window = Window::new(blank_map(20, 12));
    window.key(Key::Num3);
    window.drag(&[(2, 2), (9, 2)]);
    assert_eq!(window.map().cost(Cell::new(5, 2), &window.map().default_unit()), 3.0);
    window
}

#[test]
fn a_painted_map_is_saved_closed_and_reopened() {
    let mut window = painted_window();
    let painted = window.map().clone();
    assert_eq!(window.editor().title(), "test* – Wayfield");
    window.press(Modifiers::COMMAND, Key::S);
    enter_path(&mut window, "vallée");
    assert_eq!(window.editor().title(), "vallée.ron – Wayfield");

    window.press(Modifiers::COMMAND, Key::W);
    assert_ne!(*window.map(), painted);
    window.press(Modifiers::COMMAND, Key::O);
    window.click("vallée.ron");
    window.click("Open");
    window.settle();
    assert_eq!(*window.map(), painted);
}

#[test]
fn closing_the_window_with_unsaved_work_asks_first() {
    let mut window = painted_window();
    let ask_to_close = |window: &mut Window| {
        window.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
        window.settle();
        assert!(window.shows("Save before quitting?"));
    };
    ask_to_close(&mut window);
    window.key(Key::Escape);
    assert!(!window.shows("Save before quitting?") && window.editor().tab().document.is_unsaved());

    ask_to_close(&mut window);
    window.key(Key::Enter);
    enter_path(&mut window, "kept.ron");
    assert_eq!(Map::load(window.path("kept.ron")).unwrap(), *window.map());
}

#[test]
fn a_typed_path_replaces_a_file_only_when_confirmed() {
    let mut window = painted_window();
    blank_map(3, 3).save(window.path("old.ron")).unwrap();
    for (reply, width) in [("Cancel", 3), ("Replace", 20)] {
        window.command(FilesCommand::SaveAs);
        enter_path(&mut window, "old.ron");
        window.click(reply);
        window.settle();
        assert_eq!(Map::load(window.path("old.ron")).unwrap().size().width(), width);
    }
}

#[test]
fn a_dropped_file_opens_and_joins_the_recent_ones() {
    let mut window = Window::new(blank_map(20, 12));
    let file = window.path("dropped.ron");
    blank_map(7, 5).save(&file).unwrap();
    window.input_mut().dropped_files.push(Arc::new(Dropped(file.clone())));
    window.settle();
    assert_eq!((window.map(), window.editor().recent_files()), (&blank_map(7, 5), &[file][..]));
}
