use egui::Key;
use wayfield::{Cell, editor::explain::Probe};

use super::{forest_crossing, repaint};
use crate::harness::{Queryable, Window};

#[test]
fn the_plot_splits_the_cost_by_terrain_and_follows_either_pointer() {
    let mut window = Window::new(forest_crossing());
    let breakdown = window.editor().breakdown().unwrap().answer;
    let bands: Vec<_> = breakdown.bands.iter().map(|band| (band.length(), band.rate())).collect();
    assert_eq!(bands, [(7.0, 1.0), (2.0, 3.0), (8.0, 1.0)]);
    assert!(window.shows("71%") && window.shows("29%"));

    window.hover((9, 4));
    window.frames();
    assert!(window.shows("10 so far, on forest at 9,4"));
    window.get_by_label("Cost plot").hover();
    window.frames();
    assert!(window.shows("13 so far, on forest at 10,4"));
}

#[test]
fn a_probe_follows_the_pointer_then_stays_pinned_while_the_map_changes() {
    let mut window = Window::new(forest_crossing());
    window.key(Key::Q);
    window.hover((5, 1));
    window.settle();
    assert!(window.shows("+6 (28.6%)"));

    window.drag(&[(14, 2)]);
    assert_eq!(window.editor().tab().explain.probe, Probe::Pinned(Cell::new(14, 2)));
    assert!(!window.editor().tab().document.is_unsaved(), "the click painted");
    repaint(&mut window, 9..11, "grass");
    window.settle();
    assert!(window.shows("+4 (23.5%)"));

    window.key(Key::Escape);
    assert!(window.editor().detour().is_none());
}

#[test]
fn a_wall_is_explained_until_the_cells_that_it_names_are_opened() {
    let mut window = Window::new(forest_crossing());
    repaint(&mut window, 9..11, "wall");
    window.settle();
    assert!(
        window.shows("The start and the goal are in separate regions; opening 2 cells would let it through.")
    );
    assert!(window.shows("In reach of the goal") && window.editor().breakdown().is_none());

    let cells = window.editor().blockage().unwrap().answer.why.openings.clone().unwrap().cells;
    let grass = window.map().terrain_named("grass").unwrap();
    window.editor_mut().edit("Open", |map| cells.iter().try_for_each(|&cell| map.set_terrain(cell, grass)));
    window.settle();
    assert!(window.editor().blockage().is_none() && window.editor().breakdown().is_some());
}

fn load(window: &mut Window, csv: &str) {
    let file = window.path("theirs.csv");
    std::fs::write(&file, csv).unwrap();
    window.click("Judge a path…");
    window.type_into("Path", file.to_str().unwrap());
    window.click("Open");
    window.settle();
}

#[test]
fn a_loaded_path_is_judged_again_after_every_edit() {
    let mut window = Window::new(forest_crossing());
    load(&mut window, "x,y\n8,0\n9,0\n9,1\n8,1\n");
    assert!(window.shows("Legal, but dearer") && window.shows("+6 (600%)"));
    repaint(&mut window, 9..10, "water");
    window.settle();
    assert!(window.shows("Step 1, from 8,0 to 9,0, is illegal: the cell is blocked."));
    window.click("Hide theirs.csv");
    assert!(window.editor().verdict().is_none());
}

#[test]
fn a_file_that_is_no_path_is_reported_and_the_last_one_stays() {
    let mut window = Window::new(forest_crossing());
    load(&mut window, "x,y\n0,0\n-1,0\n");
    load(&mut window, "x,y\n0,zero\n");
    assert!(window.notices()[0].contains("theirs.csv"));
    assert!(window.shows("the cell is outside the map"));
}

#[test]
fn a_loaded_path_follows_its_file() {
    let (mut window, folder) = (Window::new(forest_crossing()), tempfile::tempdir().unwrap());
    let file = folder.path().join("theirs.csv");
    std::fs::write(&file, "x,y\n0,0\n-1,0\n").unwrap();
    window.editor_mut().load_path(file.clone());
    window.settle();
    std::fs::write(&file, "x,y\n0,0\n1,0\n2,0\n").unwrap();
    window.editor_mut().look_for_outside_changes();
    window.settle();
    assert!(window.shows("Legal, and the cheapest"));
}
