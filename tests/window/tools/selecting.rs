use egui::{Key, Modifiers};

use super::looking::{seen, selected, window_on};

#[test]
fn a_selection_confines_painting_until_escape() {
    let mut window = window_on(".....");
    window.key(Key::R);
    window.drag(&[(0, 0), (3, 0)]);
    window.drag_with(Modifiers::COMMAND, &[(1, 0)]);
    assert!(window.shows("3 selected"));
    window.key(Key::B);
    window.drag(&[(0, 0), (4, 0)]);
    assert_eq!(seen(&window), "#.##.");
    assert!(window.shows("Only the selection can be painted"));
    window.key(Key::Escape);
    assert_eq!(selected(&window), 0);
}

#[test]
fn the_wand_takes_joined_cells_and_same_terrain_takes_all() {
    let mut window = window_on("ff=f=");
    window.key(Key::W);
    window.drag(&[(0, 0)]);
    assert_eq!(selected(&window), 2);
    window.key(Key::S);
    window.drag_with(Modifiers::SHIFT, &[(2, 0)]);
    window.key(Key::Delete);
    assert_eq!(seen(&window), "...f.");
    window.press(Modifiers::COMMAND, Key::I);
    window.click("Fill selection");
    assert_eq!(seen(&window), "...#.");
}

#[test]
fn selected_cells_move_flip_and_rotate() {
    let mut window = window_on("f=#. .... ....");
    window.key(Key::R);
    window.drag(&[(0, 0), (2, 0)]);
    window.key(Key::M);
    window.drag(&[(0, 0), (1, 1)]);
    assert_eq!(seen(&window), ".... .f=# ....");
    window.key(Key::X);
    assert_eq!(seen(&window), ".... .#=f ....");
    window.key(Key::Z);
    assert_eq!(seen(&window), "..#. ..=. ..f.");
}

#[test]
fn moving_with_no_selection_says_what_to_do() {
    let mut window = window_on("f.");
    window.key(Key::M);
    window.drag(&[(0, 0), (1, 0)]);
    assert!(window.notices()[0].contains("nothing is selected"));
    assert_eq!(seen(&window), "f.");
}
