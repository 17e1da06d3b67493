//! Who gets each event, with the brush as the witness.

use egui::{Event, Key, Modifiers, PointerButton};
use wayfield::{Cell, map::TerrainId};

use crate::harness::{Window, blank_map};

fn is_painted(window: &Window, x: u32, y: u32) -> bool {
    window.map().terrain().get(Cell::new(x, y)) != Some(TerrainId(0))
}

fn painting() -> Window {
    let mut window = Window::new(blank_map(40, 30));
    window.key(Key::Num3);
    window
}

#[test]
fn events_that_share_a_slow_frame_keep_their_order() {
    let mut window = painting();
    let click = |cell| {
        let (pos, button, modifiers) = (window.position(cell), PointerButton::Primary, Modifiers::NONE);
        [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers })
    };
    let undo = Event::Key {
        key: Key::Z,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::COMMAND,
    };
    let events = [click((5, 5)).as_slice(), &[undo], &click((20, 20))].concat();
    window.input_mut().events.extend(events);
    window.frames();
    assert_eq!((is_painted(&window, 5, 5), is_painted(&window, 20, 20)), (false, true));
}

#[test]
fn a_map_can_be_painted_from_the_keyboard() {
    let mut window = painting();
    window.key(Key::ArrowLeft);
    window.key_down(Key::Enter);
    window.press(Modifiers::COMMAND, Key::ArrowDown);
    window.key_up(Key::Enter);
    window.frames();
    assert!((15..=25).all(|y| is_painted(&window, 19, y)));
    assert_eq!(window.editor().tab().document.history().position(), 1);
}

#[test]
fn a_stroke_is_taken_back_when_the_window_or_its_tab_loses_the_focus() {
    let interruptions: [fn(&mut Window); 2] = [
        |window| window.event(Event::WindowFocused(false)),
        |window| _ = window.editor_mut().tabs.open("late arrival", blank_map(40, 30)),
    ];
    for interrupt in interruptions {
        let mut window = painting();
        window.button((5, 5), true, Modifiers::NONE);
        assert!(is_painted(&window, 5, 5));
        interrupt(&mut window);
        window.frames();
        window.button((9, 9), false, Modifiers::NONE);
        assert!(window.editor().tabs.iter().all(|tab| *tab.map() == blank_map(40, 30)));
    }
}

#[test]
fn the_click_that_closes_a_menu_or_misses_a_dialog_paints_nothing() {
    let mut window = painting();
    window.click("View");
    window.drag(&[(38, 28)]);
    assert!(!window.shows("Grid lines"));
    window.key(Key::F1);
    window.drag(&[(0, 29)]);
    assert_eq!(window.editor().tab().document.version(), 0);
}
