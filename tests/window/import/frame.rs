//! Editing the world frame.

use std::fs;

use wayfield::{Cell, editor::import::ImportCommand, map::Route};

use super::{click, previewing, tiled};
use crate::harness::{Window, blank_map};

#[test]
fn a_frame_is_typed_applied_and_removed() {
    let mut window = Window::new(blank_map(4, 2));
    window.command(ImportCommand::WorldFrame);
    window.click("Up");
    for (field, text) in
        [("Cell width", "30"), ("Cell height", "10"), ("Origin x", "616786.25"), ("EPSG code", "epsg:32613")]
    {
        window.type_into(field, text);
    }
    window.click("Apply");
    let frame = window.map().frame().unwrap();
    assert_eq!(
        (frame.centre(Cell::new(1, 0), window.map().size()), frame.epsg),
        ([616_831.25, 15.0], Some(32613))
    );
    window.command(ImportCommand::WorldFrame);
    window.click("Remove frame");
    assert_eq!(window.map().frame(), None);
}

#[test]
fn an_edited_frame_keeps_its_cells_in_place_when_the_source_grows() {
    let (mut window, path) = previewing("level.tmx", &tiled(0, &[1, 2], 5.0));
    click(&mut window, "Import");
    window.command(ImportCommand::WorldFrame);
    window.type_into("Cell width", "2");
    window.click("Apply");
    fs::write(&path, tiled(-3, &[1, 1, 1, 1, 2], 5.0)).unwrap();
    window.command(ImportCommand::Reimport);
    window.settle();
    assert_eq!(
        window.map().frame().map(|frame| (frame.cell_size, frame.origin)),
        Some(([2.0, 16.0], [-6.0, 0.0]))
    );
}

#[test]
fn a_stop_can_be_typed_in_world_coordinates() {
    let (mut window, _) = previewing("level.tmx", &tiled(-2, &[1, 1, 1], 5.0));
    click(&mut window, "Import");
    let route = Route::new("Walk", Cell::new(0, 0), Cell::new(2, 0));
    window.editor_mut().edit("Add", |map| map.set_route(None, route)).unwrap();
    window.settle();
    window.click("Stops");
    window.settle();
    window.type_into("Start in the world", "-9.5, 3");
    assert_eq!(window.map().routes()[0].start, Cell::new(1, 0));
}
