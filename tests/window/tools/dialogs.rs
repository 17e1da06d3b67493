use egui::{Key, Modifiers};
use wayfield::{
    Cell, Size,
    edit::{Generator, Recipe, Turn},
    editor::tools::ToolsCommand,
    map::{Route, WorldFrame, YAxis},
    search::Control,
};

use super::{
    looking::{seen, steps, window_on},
    pictures::drawn,
};
use crate::harness::Window;

#[test]
fn a_new_map_is_the_one_that_its_choices_make() {
    let mut window = window_on(".");
    window.press(Modifiers::COMMAND, Key::N);
    window.click("Maze");
    for (field, text) in [("Width", "41"), ("Height", "21"), ("Seed", "7")] {
        window.type_into(field, text);
    }
    window.settle();
    window.click("Create");
    let recipe = Recipe::new(Generator::Maze, Size::new(41, 21).unwrap(), 7);
    assert!(*window.map() == recipe.generate(&Control::default()).unwrap());
    assert_eq!(window.editor().tab().title(), "Untitled*");
}

#[test]
fn a_typed_maze_becomes_a_map_with_its_route() {
    let mut window = window_on(".");
    window.press(Modifiers::COMMAND, Key::N);
    window.click("Typed");
    window.type_into("Map as text", "S # E\n. .");
    window.settle();
    assert!(window.shows("line 2"));
    window.click("Create");
    window.type_into("Map as text", "S # E\n. . .");
    window.settle();
    window.click("Create");
    window.settle();
    assert_eq!(window.editor().tab().settled_answer(0).unwrap().path.cost(), Some(4.0));
    assert_eq!(window.editor().tab().title(), "Untitled*");
}

#[test]
fn closing_the_new_map_dialog_keeps_what_was_typed() {
    let mut window = window_on(".");
    window.press(Modifiers::COMMAND, Key::N);
    window.click("Typed");
    window.type_into("Map as text", "S . E");
    window.click("Cancel");
    window.command(ToolsCommand::NewMap);
    window.settle();
    window.click("Create");
    assert_eq!(window.map().size(), Size::new(3, 1).unwrap());
    assert_eq!(window.editor().tab().title(), "Untitled*");
}

#[test]
fn a_new_map_past_the_limits_is_refused_with_the_reason() {
    let mut window = window_on(".");
    window.press(Modifiers::COMMAND, Key::N);
    window.type_into("Width", "30000");
    window.type_into("Height", "30000");
    window.key(Key::Enter);
    window.key(Key::Enter);
    assert!(window.shows("too large"));
    assert_eq!(seen(&window), ".");
}

#[test]
fn resizing_names_the_routes_that_it_would_cut_off() {
    let mut map = drawn("f=#");
    map.set_route(None, Route::new("Raid", Cell::new(0, 0), Cell::new(1, 0))).unwrap();
    let mut window = Window::new(map.clone());
    window.command(ToolsCommand::Resize);
    window.type_into("Width", "2");
    window.click("Left");
    assert!(window.shows("No route is cut off"));
    window.click("Right");
    assert!(window.shows("cut off and removed: Raid"));
    window.click("Resize");
    assert_eq!((seen(&window).as_str(), window.map().routes().len()), ("=#", 0));
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.map(), &map);
}

#[test]
fn cropping_asks_only_when_a_route_would_be_lost() {
    let mut map = drawn("f=#~...");
    map.set_route(None, Route::new("Raid", Cell::new(4, 0), Cell::new(5, 0))).unwrap();
    let mut window = Window::new(map);
    window.key(Key::R);
    window.drag(&[(1, 0), (5, 0)]);
    window.click("Crop to selection");
    window.drag(&[(0, 0), (1, 0)]);
    window.click("Crop to selection");
    assert!(window.shows("removed: Raid"));
    window.click("Cancel");
    assert_eq!((seen(&window).as_str(), steps(&window)), ("=#~..", vec!["Crop map"]));
}

#[test]
fn turning_a_surveyed_map_keeps_its_cells_in_the_world_unless_told_otherwise() {
    let frame = WorldFrame { y_axis: YAxis::Up, ..WorldFrame::default() };
    let mut map = drawn("f=#");
    map.set_frame(Some(frame.clone())).unwrap();
    let mut window = Window::new(map.clone());
    window.command(ToolsCommand::TurnMap(Turn::Clockwise));
    window.key(Key::Enter);
    assert_eq!(seen(&window), "f = #");
    let wall = frame.centre(Cell::new(2, 0), map.size());
    assert_eq!(window.map().frame().unwrap().cell_at(wall, window.map().size()), Some(Cell::new(0, 2)));

    window.press(Modifiers::COMMAND, Key::Z);
    window.command(ToolsCommand::TurnMap(Turn::FlipHorizontally));
    window.click("Cells move in the world");
    window.click("Apply");
    assert_eq!((seen(&window).as_str(), window.map().frame()), ("#=f", Some(&frame)));
}

#[test]
fn a_map_can_be_described() {
    let mut window = window_on(".");
    window.command(ToolsCommand::Describe);
    window.type_into("Description", "A ford.");
    window.click("Apply");
    assert_eq!(window.map().description, "A ford.");
}
