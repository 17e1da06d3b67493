//! The export dialog, and exporting again.

use std::fs;

use egui::{Key, Modifiers, OutputCommand};
use serde_json::Value;
use wayfield::{
    Cell, Map,
    editor::{
        Request,
        export::{ExportCommand, Sample},
    },
    format::{
        export::{FieldFormat, MapFormat, PathFormat},
        import,
    },
    map::{ImportOptions, Route},
};

use crate::harness::{Window, blank_map};

fn two_routes() -> Map {
    let mut map = blank_map(6, 3);
    let routes = vec![
        Route::new("Raid", Cell::new(0, 0), Cell::new(5, 0)),
        Route::new("Supply", Cell::new(0, 2), Cell::new(5, 1)),
    ];
    map.set_routes(routes).unwrap();
    map
}

fn open(map: Map, command: ExportCommand) -> Window {
    let mut window = Window::new(map);
    window.command(command);
    window.settle();
    window
}

fn choose(window: &mut Window, list: &str, entry: &str) {
    window.click(list);
    window.click(entry);
    window.settle();
}

/// Presses the dialog's main button, and answers with a file of this name.
fn export_as(window: &mut Window, name: &str) {
    window.click("Export…");
    let path = window.path(name);
    window.editor_mut().answer_file_request(&path, true);
    window.settle();
}

fn read(window: &Window, name: &str) -> String {
    fs::read_to_string(window.path(name)).unwrap()
}

fn read_json(window: &Window, name: &str) -> Value {
    serde_json::from_str(&read(window, name)).unwrap()
}

fn paint(window: &mut Window, cell: (u32, u32), terrain: &str) {
    window
        .editor_mut()
        .edit("Paint", |map| map.set_terrain(cell.into(), map.terrain_named(terrain)?))
        .unwrap();
}

#[test]
fn the_file_is_what_the_preview_showed() {
    let mut window = open(two_routes(), ExportCommand::Paths);
    choose(&mut window, "Format", "CSV (.csv)");
    choose(&mut window, "Points", "Turning points");
    assert!(window.shows("x,y,cost\n0,0,0\n5,0,5") && window.shows("test-raid.csv"));
    export_as(&mut window, "raid");
    assert_eq!(read(&window, "raid.csv"), "x,y,cost\n0,0,0\n5,0,5\n");
    assert!(!window.editor().export.is_open());
}

#[test]
fn a_typed_extension_picks_its_format() {
    let mut window = open(two_routes(), ExportCommand::Paths);
    export_as(&mut window, "raid.CSV");
    assert!(read(&window, "raid.CSV").starts_with("x,y,cost\n"));
}

#[test]
fn all_routes_can_be_smoothed_without_changing_the_panel() {
    let mut window = open(two_routes(), ExportCommand::Paths);
    choose(&mut window, "Route to export", "All routes");
    choose(&mut window, "Points", "Smoothed");
    export_as(&mut window, "all.json");
    let supply = &read_json(&window, "all.json")["routes"][1];
    assert_eq!(supply["points"].as_array().unwrap().len(), 2);
    assert!((supply["cost"].as_f64().unwrap() - 26_f64.sqrt()).abs() < 1e-9);
    assert_eq!(window.editor().tab().settled_answer(1).unwrap().path.cost(), Some(6.0));
}

#[test]
fn copying_gives_the_text_to_the_clipboard() {
    let mut window = open(two_routes(), ExportCommand::Paths);
    choose(&mut window, "Format", "Text map (.txt)");
    window.editor_mut().export_to_clipboard();
    let copied = loop {
        assert!(window.editor().is_busy(), "nothing was copied");
        window.step();
        if let [OutputCommand::CopyText(text)] = &window.output().platform_output.commands[..] {
            break text.clone();
        }
    };
    assert_eq!(copied, "S * * * * E\n. . . . . .\n. . . . . .\n");
}

#[test]
fn exporting_again_straight_after_an_edit_writes_the_new_path() {
    let mut window = open(two_routes(), ExportCommand::Paths);
    export_as(&mut window, "raid.json");
    assert_eq!(read_json(&window, "raid.json")["cost"], 5.0);

    // No frame runs between the two, so the route on show is still the old one.
    paint(&mut window, (2, 0), "wall");
    window.editor_mut().run(ExportCommand::Again);
    window.settle();
    assert_eq!(read_json(&window, "raid.json")["cost"], 7.0);

    paint(&mut window, (2, 0), "road");
    window.press(Modifiers::COMMAND, Key::E);
    window.settle();
    assert_eq!(read_json(&window, "raid.json")["cost"], 4.5);
}

#[test]
fn an_edit_while_the_file_is_being_chosen_is_in_the_export() {
    let mut window = open(two_routes(), ExportCommand::Paths);
    window.click("Export…");
    paint(&mut window, (2, 0), "wall");
    let path = window.path("raid.json");
    window.editor_mut().answer_file_request(&path, true);
    window.settle();
    assert_eq!(read_json(&window, "raid.json")["cost"], 7.0);
}

#[test]
fn a_new_kind_of_loss_is_asked_about_once() {
    let mut window = open(blank_map(3, 1), ExportCommand::Map);
    choose(&mut window, "Format", "Text map (.txt)");
    assert!(window.shows("Terrain names and colours are left out: grass."));
    export_as(&mut window, "map.txt");

    paint(&mut window, (0, 0), "wall");
    paint(&mut window, (1, 0), "swamp");
    window.command(ExportCommand::Again);
    window.settle();
    assert!(window.shows("Costs change: swamp 6 becomes 1."));
    assert_eq!(read(&window, "map.txt"), "1 3\n. . .\n");
    window.click("Export anyway");
    window.settle();
    assert_eq!(read(&window, "map.txt"), "1 3\n# . .\n");

    paint(&mut window, (0, 0), "grass");
    paint(&mut window, (2, 0), "wall");
    window.command(ExportCommand::Again);
    window.settle();
    assert_eq!(read(&window, "map.txt"), "1 3\n. . #\n");
}

#[test]
fn neither_a_source_nor_a_bystander_is_overwritten_unasked() {
    let mut window = Window::new(blank_map(1, 1));
    let image = "P2 2 1 255 255 0\n";
    for name in ["floor.pgm", "other.pgm"] {
        fs::write(window.path(name), image).unwrap();
    }
    let map = import::open(&window.path("floor.pgm"), &ImportOptions::default()).unwrap();
    window.editor_mut().tabs.open("floor.pgm", map);
    window.command(ExportCommand::Map);
    assert_eq!(window.editor().settings.export.map_format, MapFormat::Pgm);
    choose(&mut window, "Format", "ROS map or mask (.yaml)");
    for (name, reason) in
        [("floor", "This map is read from floor.pgm"), ("other", "other.pgm is written too")]
    {
        window.command(ExportCommand::Map);
        window.settle();
        export_as(&mut window, name);
        assert!(window.shows(reason));
        window.click("Cancel");
        window.settle();
        assert_eq!(read(&window, &format!("{name}.pgm")), image);
        assert!(!window.path(&format!("{name}.yaml")).exists());
    }
}

#[test]
fn fields_lead_to_the_goal_or_spread_from_the_start() {
    let mut window = open(two_routes(), ExportCommand::Field);
    assert!(
        matches!(&window.editor().export_preview().unwrap().sample, Sample::Picture(picture) if picture.width() == 6)
    );
    window.editor_mut().settings.export.field_format = FieldFormat::Csv;
    window.settle();
    assert!(window.shows("5,4,3,2,1,0\n6,5,4,3,2,1"));
    window.click("From the start");
    window.click("Flow field");
    window.settle();
    export_as(&mut window, "flow.csv");
    assert!(read(&window, "flow.csv").starts_with("0,5,5,5,5,5\n7,"));

    window.command(ExportCommand::Field);
    window.click("Corridor");
    window.settle();
    assert!(window.shows("0,0,0,0,0,0\n40,40,40,40,40,40\n80,"));
}

#[test]
fn with_no_routes_only_the_map_can_be_exported() {
    let mut window = open(blank_map(3, 2), ExportCommand::Again);
    assert!(window.shows("This map has no routes yet.") && window.editor().export_preview().is_none());
    window.click("Map");
    window.settle();
    assert!(window.shows("1,1,1\n1,1,1"));
    window.key(Key::Escape);
    assert!(!window.editor().export.is_open());
}

#[test]
fn a_failed_export_says_why() {
    let mut window = open(two_routes(), ExportCommand::Paths);
    window.editor_mut().settings.export.path_format = PathFormat::Tiled;
    window.settle();
    export_as(&mut window, "missing/raid.tmx");
    assert!(
        window.notices().iter().any(|notice| notice.contains("raid.tmx") && !notice.starts_with("Exported"))
    );
}

#[test]
fn quitting_waits_for_an_export() {
    let mut window = open(blank_map(600, 600), ExportCommand::Map);
    window.click("Export…");
    let path = window.path("map.csv");
    let editor = window.editor_mut();
    editor.answer_file_request(&path, true);
    editor.request_quit();
    while !editor.take_requests().contains(&Request::Quit) {
        editor.poll();
    }
    assert!(path.exists());
}
