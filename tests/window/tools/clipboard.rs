use egui::{Event, Key, Modifiers, OutputCommand, PointerButton};
use wayfield::editor::tools::ToolsCommand;

use super::{
    looking::{seen, selected, window_on},
    pictures::drawn,
};
use crate::harness::Window;

/// Sends a cut or a copy, and returns what it put on the system's clipboard.
fn take(window: &mut Window, event: Event) -> String {
    window.event(event);
    window.step();
    let commands = &window.output().platform_output.commands;
    let copied = commands
        .iter()
        .find_map(|command| if let OutputCommand::CopyText(text) = command { Some(text) } else { None });
    copied.unwrap().clone()
}

fn paste(window: &mut Window, text: &str) {
    window.event(Event::Paste(text.to_owned()));
    window.settle();
}

#[test]
fn cut_cells_are_numbers_to_other_programs_and_cells_to_another_map() {
    let mut window = window_on("f=w");
    window.press(Modifiers::COMMAND, Key::A);
    let text = take(&mut window, Event::Cut);
    assert_eq!((text.as_str(), seen(&window).as_str()), ("3\t0.5\t0\n", "..."));

    window.editor_mut().tabs.open("other", drawn("... ... ..."));
    paste(&mut window, &text.replace('\n', "\r\n"));
    window.key(Key::Z);
    window.drag(&[(2, 1)]);
    assert_eq!(seen(&window), "..f ..= ..w");
    window.command(ToolsCommand::PasteInPlace);
    assert_eq!(seen(&window), "f=w ..= ..w");
}

#[test]
fn escape_drops_a_paste_before_it_lands() {
    let mut window = window_on("f.");
    window.press(Modifiers::COMMAND, Key::A);
    let text = take(&mut window, Event::Copy);
    paste(&mut window, &text);
    window.hover((1, 0));
    assert!(window.shows("Click to paste"));
    window.key(Key::Escape);
    assert!(!window.shows("Click to paste"));
    assert_eq!(seen(&window), "f.");
}

#[test]
fn a_right_drag_picks_up_a_stamp() {
    let mut window = window_on("f=.....");
    for (cell, pressed) in [((0, 0), true), ((1, 0), false)] {
        window.hover(cell);
        let pos = window.position(cell);
        window.event(Event::PointerButton {
            pos,
            button: PointerButton::Secondary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        window.frames();
    }
    window.drag(&[(3, 0)]);
    window.drag(&[(5, 0)]);
    assert_eq!((seen(&window).as_str(), selected(&window)), ("f=.f=f=", 0));
}

#[test]
fn numbers_from_a_spreadsheet_paste_as_the_terrains_of_those_costs() {
    let mut window = window_on("... ...");
    paste(&mut window, "3\t0\r\n0.5\t4\r\n");
    window.drag(&[(1, 0)]);
    assert_eq!(seen(&window), ".f# .=h");
}

#[test]
fn pasting_other_text_says_why_nothing_happens() {
    let mut window = window_on("...");
    paste(&mut window, "Dear all,\nthe map is late.");
    assert!(window.notices()[0].contains("no table of costs"));
    assert!(window.editor().tab().tools.toolbox.stamp.is_none());
}

#[test]
fn copied_cells_paste_though_the_system_s_clipboard_is_empty() {
    let pastes: [fn(&mut Window); 2] = [
        |window| {
            let (key, modifiers) = (Key::V, Modifiers::COMMAND);
            window.event(Event::Key { key, physical_key: None, pressed: false, repeat: false, modifiers });
        },
        |window| window.command(ToolsCommand::Paste),
    ];
    for paste in pastes {
        let mut window = window_on("f.");
        window.press(Modifiers::COMMAND, Key::A);
        take(&mut window, Event::Copy);
        paste(&mut window);
        window.settle();
        assert!(window.editor().tab().tools.toolbox.stamp.is_some());
    }
}
