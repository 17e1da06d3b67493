use egui::{Key, Modifiers};
use wayfield::{
    Cost, Map, Size,
    map::{Colour, Palette, Terrain},
};

use super::looking::{seen, steps, window_on};
use crate::harness::Window;

fn chosen(window: &Window) -> &Terrain {
    window.map().palette().get(window.editor().tab().tools.toolbox.terrain).unwrap()
}

#[test]
fn the_brush_starts_on_the_wall_among_several_blocked_terrains() {
    let terrains =
        [('.', "free", Cost::ONE), ('#', "occupied", Cost::BLOCKED), ('?', "unknown", Cost::BLOCKED)];
    let terrains =
        terrains.map(|(symbol, name, cost)| (Some(symbol), Terrain::new(name, Colour([0; 3]), cost)));
    let window = Window::new(Map::new(Size::new(2, 2).unwrap(), Palette::with_symbols(terrains).unwrap()));
    assert_eq!(chosen(&window).name, "occupied");
}

#[test]
fn a_terrain_is_added_renamed_repriced_and_painted() {
    let mut window = window_on(".");
    window.click("Add terrain");
    window.type_into("Terrain name", "hot lava");
    window.key(Key::Enter);
    window.type_into("Terrain cost", "12.5");
    window.drag(&[(0, 0)]);
    assert_eq!(chosen(&window).cost, Cost::new(12.5).unwrap());
    assert_eq!(steps(&window), ["Add terrain", "Rename terrain", "Reprice hot lava", "Paint hot lava"]);
    window.click("Blocked");
    assert!(chosen(&window).cost.is_blocked());
}

#[test]
fn a_name_that_is_taken_or_empty_is_not_used() {
    let mut window = window_on(".");
    for name in ["grass", " "] {
        window.type_into("Terrain name", name);
        window.key(Key::Enter);
    }
    assert_eq!((chosen(&window).name.as_str(), steps(&window).len(), window.notices().len()), ("wall", 0, 0));
}

#[test]
fn the_colour_picker_recolours_a_terrain() {
    let mut window = window_on(".");
    window.click("Terrain colour");
    window.type_into("Colour as text", "#ff8000");
    assert_eq!(chosen(&window).colour, Colour([0xff, 0x80, 0x00]));
    assert_eq!(steps(&window), ["Recolour wall"]);
}

#[test]
fn removing_a_terrain_hands_on_its_cells_and_undo_keeps_the_chosen_one() {
    let mut window = window_on("f#");
    window.click("forest");
    window.click("Remove terrain…");
    window.click("Its cells become");
    window.click("road");
    window.click("Remove");
    assert_eq!(seen(&window), "=#");
    window.click("swamp");
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!((seen(&window).as_str(), chosen(&window).name.as_str()), ("f#", "swamp"));
}
