use egui::{Event, Key, Modifiers, PointerButton};
use wayfield::{Cell, edit::Document};

use super::looking::{seen, steps, window_on};
use crate::harness::{Window, blank_map};

#[test]
fn the_brush_paints_with_the_keys_terrain_and_size_and_undoes_by_the_stroke() {
    let mut window = window_on("..... ..... .....");
    window.drag(&[(1, 1)]);
    assert_eq!(seen(&window), ".#... ###.. .#...");
    for key in [Key::Num3, Key::OpenBracket, Key::OpenBracket] {
        window.key(key);
    }
    window.drag(&[(4, 0), (4, 2)]);
    window.drag_with(Modifiers::SHIFT, &[(2, 2)]);
    assert_eq!(seen(&window), ".#..f ###.f .#fff");
    assert_eq!(steps(&window), ["Paint wall", "Paint forest", "Paint forest"]);
    window.press(Modifiers::COMMAND, Key::Z);
    window.press(Modifiers::COMMAND, Key::Z);
    window.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(seen(&window), ".#..f ###.f .#..f");
}

#[test]
fn a_stroke_that_begins_and_ends_within_one_frame_has_no_gaps() {
    let mut window = Window::new(blank_map(30, 1));
    let (start, end) = (window.position((0, 0)), window.position((29, 0)));
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    window.input_mut().events.extend([button(start, true), Event::PointerMoved(end), button(end, false)]);
    window.frames();
    assert_eq!(seen(&window), "#".repeat(30));
}

#[test]
fn the_eraser_can_have_a_square_tip() {
    let mut window = window_on("ffff ffff ffff");
    window.key(Key::E);
    window.click("Square tip");
    window.drag(&[(1, 1)]);
    assert_eq!(seen(&window), "...f ...f ...f");
}

#[test]
fn a_line_shows_while_it_is_dragged_and_escape_takes_it_back() {
    let mut window = window_on(".... ....");
    window.key(Key::L);
    window.button((0, 0), true, Modifiers::NONE);
    window.hover((3, 0));
    assert_eq!(seen(&window), "#### ....");
    window.key(Key::Escape);
    window.button((3, 1), false, Modifiers::NONE);
    assert_eq!((seen(&window).as_str(), steps(&window).len()), (".... ....", 0));
    window.drag(&[(0, 1), (2, 1)]);
    assert_eq!(seen(&window), ".... ###.");
}

#[test]
fn rectangles_and_ellipses_are_outlined_or_filled() {
    let mut window = Window::new(blank_map(7, 4));
    window.key(Key::P);
    window.drag(&[(0, 0), (2, 3)]);
    window.key(Key::C);
    window.click("Filled");
    window.drag(&[(3, 0), (6, 3)]);
    assert_eq!(seen(&window), "###.##. #.##### #.##### ###.##.");
}

#[test]
fn fill_and_replace_show_their_cells_before_the_click() {
    let mut window = window_on("ff.f");
    let shown = |window: &Window| window.editor().tools.highlight().map(|cells| cells.count());
    window.key(Key::F);
    window.hover((0, 0));
    assert_eq!(shown(&window), Some(2));
    window.press(Modifiers::SHIFT, Key::F);
    assert_eq!(shown(&window), Some(3));
    window.drag(&[(0, 0)]);
    assert_eq!(seen(&window), "##.#");
    window.key(Key::F);
    window.key(Key::Num2);
    window.drag(&[(1, 0)]);
    assert_eq!(seen(&window), "==.#");
}

#[test]
fn the_eyedropper_and_alt_click_pick_a_terrain() {
    let mut window = window_on("f=..");
    window.key(Key::I);
    window.drag(&[(0, 0)]);
    window.key(Key::L);
    window.drag(&[(2, 0)]);
    window.drag_with(Modifiers::ALT, &[(1, 0)]);
    window.drag(&[(3, 0)]);
    assert_eq!(seen(&window), "f=f=");
}

#[test]
fn the_weight_brush_raises_lowers_smooths_and_resets() {
    let mut window = Window::new(blank_map(21, 21));
    let weight = |window: &Window, x| window.map().weights().get(Cell::new(x, 10)).unwrap();
    window.key(Key::D);
    window.drag(&[(10, 10)]);
    assert_eq!(weight(&window, 10), 2.0);
    window.click("Smooth");
    let shoulder = weight(&window, 12);
    window.drag(&[(10, 10)]);
    assert!(weight(&window, 12) < shoulder);
    window.click("Reset");
    window.drag(&[(10, 10)]);
    assert_eq!(weight(&window, 10), 1.0);
    window.click("Lower");
    window.drag(&[(10, 10)]);
    assert_eq!(weight(&window, 10), 0.5);
}

#[test]
fn the_options_bar_mirrors_and_confines_painting() {
    let mut window = window_on("f.f..f");
    window.key(Key::L);
    window.click("Mirror horizontally");
    window.click("Paint only over");
    window.click("forest");
    window.drag(&[(0, 0), (1, 0)]);
    assert_eq!(seen(&window), "#.f..#");
}

#[test]
fn the_history_list_jumps_both_ways() {
    let mut window = window_on("...");
    window.key(Key::L);
    for (x, key) in (0..).zip([Key::Num2, Key::Num3, Key::Num8]) {
        window.key(key);
        window.drag(&[(x, 0)]);
    }
    window.click("History");
    window.click("As opened");
    assert_eq!(seen(&window), "...");
    window.click("Draw forest line");
    assert_eq!(seen(&window), "=f.");
}

#[test]
fn a_full_history_says_that_it_drops_steps() {
    let mut window = window_on(".");
    window.editor_mut().tab_mut().document = Document::with_byte_cap(blank_map(9, 1), 0);
    window.click("History");
    window.drag(&[(1, 0)]);
    assert!(window.notices().is_empty());
    window.drag(&[(7, 0)]);
    assert!(window.notices()[0].contains("oldest steps can no longer be undone"));
    assert!(window.shows("Older steps dropped to save memory: 1"));
}

#[test]
fn the_brush_is_one_cell_wide_while_a_tiny_map_is_in_front() {
    let mut window = Window::new(blank_map(40, 30));
    window.editor_mut().tabs.open("maze", blank_map(3, 3));
    window.settle();
    window.drag(&[(1, 1)]);
    assert_eq!(seen(&window), "... .#. ...");
    window.editor_mut().tabs.cycle(-1);
    window.frames();
    assert_eq!(window.editor().settings.tools.brush_size, 3);
}
