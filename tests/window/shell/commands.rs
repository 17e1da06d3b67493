use std::collections::HashMap;

use egui::{Key, Modifiers, Theme, os::OperatingSystem};
use wayfield::editor::{Command, workspace::Dialog};

use crate::harness::{Queryable, Window, blank_map};

#[test]
fn every_shortcut_is_a_real_key_with_one_command() {
    let mut owners = HashMap::new();
    for command in Command::all() {
        for shortcut in command.spec().shortcuts {
            let key = Key::from_name(shortcut.key).unwrap_or_else(|| panic!("{command:?}: no such key"));
            let canvas_keys = [Key::Space, Key::Enter, Key::Escape, Key::Tab];
            assert!(shortcut.ctrl || !canvas_keys.contains(&key), "{command:?} takes a key from the canvas");
            let earlier = owners.insert((key, shortcut.ctrl, shortcut.shift, shortcut.alt), command);
            assert_eq!(earlier, None, "{command:?} shares {shortcut:?}");
        }
    }
}

#[test]
fn every_command_has_its_own_label_and_a_hint() {
    let mut owners = HashMap::new();
    for command in Command::all() {
        let spec = command.spec();
        assert!(spec.hint.ends_with('.'), "{command:?} needs a sentence as its hint");
        assert_eq!(owners.insert((spec.label, spec.submenu), command), None, "{command:?} shares its label");
    }
}

#[test]
fn a_menu_and_a_key_run_the_same_command() {
    let mut window = Window::new(blank_map(8, 8));
    window.click("View");
    window.click("Grid lines");
    assert!(!window.editor().settings.grid_lines);
    window.press(Modifiers::COMMAND, Key::G);
    assert!(window.editor().settings.grid_lines);
    window.press(Modifiers::COMMAND | Modifiers::SHIFT | Modifiers::ALT, Key::G);
    assert!(window.editor().settings.grid_lines, "extra modifiers make another shortcut");
}

#[test]
fn macos_takes_and_shows_cmd_in_place_of_ctrl() {
    let mut window = Window::new(blank_map(8, 8));
    window.ctx.set_os(OperatingSystem::Mac);
    window.press(Modifiers::CTRL, Key::G);
    assert!(window.editor().settings.grid_lines);
    window.press(Modifiers::MAC_CMD | Modifiers::COMMAND, Key::G);
    assert!(!window.editor().settings.grid_lines);
    window.key(Key::F1);
    assert!(window.shows("⌘G") || window.shows("Cmd+G"));
    assert!(!window.shows("Ctrl+G"));
}

#[test]
fn the_palette_runs_the_best_match_and_keeps_typing_from_the_shortcuts() {
    let mut window = Window::new(blank_map(8, 8));
    let view = window.editor().tab().view;
    window.press(Modifiers::COMMAND, Key::K);
    window.key(Key::Minus);
    assert_eq!(window.editor().tab().view, view);
    window.type_into("Find a command", "qqq");
    assert!(window.shows("No command matches"));
    window.type_into("Find a command", "LIGHT th");
    window.key(Key::Enter);
    assert_eq!(window.ctx.theme(), Theme::Light);
    assert_eq!(window.editor().workspace.dialog, None);
}

#[test]
fn the_sheet_lists_every_command_that_has_a_shortcut() {
    let mut window = Window::new(blank_map(8, 8));
    window.key(Key::F1);
    assert_eq!(window.editor().workspace.dialog, Some(Dialog::Shortcuts));
    for spec in Command::all().into_iter().map(Command::spec).filter(|spec| !spec.shortcuts.is_empty()) {
        let label = spec.label.trim_end_matches('…');
        assert!(window.query_all_by_label(label).next().is_some(), "{label} is missing");
    }
    window.key(Key::Escape);
    assert_eq!(window.editor().workspace.dialog, None);
}
