//! Taking new cells from a source that has changed.

use std::fs;

use wayfield::{
    Cell, Cost, Map,
    editor::import::ImportCommand,
    map::{MapError, Profile, Route, Terrain},
};

use super::{click, first_row, previewing, tiled};
use crate::harness::{Window, blank_map};

fn reimport(window: &mut Window) {
    window.command(ImportCommand::Reimport);
    window.settle();
}

/// Renames mud and prices it for a cart, makes grass dearer, and adds a route.
fn work_on(map: &mut Map) -> Result<(), MapError> {
    let (grass, mud) = (map.terrain_named("grass")?, map.terrain_named("mud")?);
    let [old_grass, old_mud] = [grass, mud].map(|id| map.palette().get(id).unwrap().clone());
    map.palette_mut().set(grass, Terrain { cost: Cost::new(2.0).unwrap(), ..old_grass })?;
    map.palette_mut().set(mud, Terrain { name: "bog".into(), ..old_mud })?;
    map.set_profile(
        None,
        Profile { name: "cart".into(), costs: [(mud, Cost::BLOCKED)].into(), ..Profile::default() },
    )?;
    map.set_route(None, Route::new("Supply", Cell::new(0, 0), Cell::new(2, 0)))?;
    // What the source gave must survive being saved.
    *map = Map::from_ron(&map.to_ron().unwrap()).unwrap();
    Ok(())
}

#[test]
fn new_cells_come_in_under_the_work_as_one_step() {
    let (mut window, path) = previewing("level.tmx", &tiled(0, &[1, 2, 1], 5.0));
    click(&mut window, "Import");
    window.editor_mut().edit("Work", work_on).unwrap();
    let before = window.map().clone();

    fs::write(&path, tiled(-2, &[3, 2, 1, 1, 1], 7.0)).unwrap();
    window.editor_mut().look_for_outside_changes();
    window.settle();
    assert!(window.shows("level.tmx has changed"));
    click(&mut window, "Re-import");
    let map = window.map();
    assert_eq!(first_row(&window), [f64::INFINITY, 7.0, 2.0, 2.0, 2.0]);
    assert_eq!(map.cost(Cell::new(1, 0), &map.unit(Some("cart")).unwrap()), f64::INFINITY);
    assert_eq!(map.routes()[0].stops().collect::<Vec<_>>(), [Cell::new(2, 0), Cell::new(4, 0)]);
    assert_eq!(map.frame().unwrap().origin, [-32.0, 0.0]);

    window.editor_mut().tab_mut().document.undo();
    assert_eq!(*window.map(), before);
}

#[test]
fn routes_that_no_longer_fit_are_kept_and_named() {
    let (mut window, path) = previewing("level.tmx", &tiled(0, &[1, 2, 1], 5.0));
    click(&mut window, "Import");
    window.editor_mut().edit("Work", work_on).unwrap();
    fs::write(&path, tiled(0, &[1, 1], 5.0)).unwrap();
    reimport(&mut window);
    assert_eq!(window.map().routes()[0].goals, [Cell::new(1, 0)]);
    assert!(window.notices().iter().any(|notice| notice.contains("Supply")));
}

#[test]
fn a_new_label_is_asked_about_and_a_lost_one_is_not() {
    let (mut window, path) = previewing("level.csv", "1,W\n");
    click(&mut window, "Block the rest");
    click(&mut window, "Import");
    window.command(ImportCommand::FollowSource);
    fs::write(&path, "1,1,Z\n").unwrap();
    window.editor_mut().look_for_outside_changes();
    window.settle();
    window.type_into("Cost of Z", "3");
    window.settle();
    click(&mut window, "Re-import");
    assert_eq!(first_row(&window), [1.0, 1.0, 3.0]);
}

#[test]
fn a_broken_source_changes_nothing() {
    let (mut window, path) = previewing("level.csv", "1,2\n");
    click(&mut window, "Import");
    fs::write(&path, "1,2\n3\n").unwrap();
    reimport(&mut window);
    assert_eq!(first_row(&window), [1.0, 2.0]);
    assert!(window.notices().iter().any(|notice| notice.contains("line 2")));
}

fn paint(window: &mut Window, x: u32, terrain: &str) {
    window
        .editor_mut()
        .edit("Paint", |map| map.set_terrain(Cell::new(x, 0), map.terrain_named(terrain)?))
        .unwrap();
}

#[test]
fn painting_moves_with_its_cells_and_stays_over_the_new_ones() {
    let (mut window, path) = previewing("level.tmx", &tiled(0, &[1, 2, 1], 5.0));
    click(&mut window, "Import");
    paint(&mut window, 0, "mud");
    paint(&mut window, 2, "mud");
    // Two cells come in on the left, and the last becomes a wall under its paint.
    fs::write(&path, tiled(-2, &[3, 1, 1, 1, 3], 5.0)).unwrap();
    reimport(&mut window);
    assert_eq!(first_row(&window), [f64::INFINITY, 1.0, 5.0, 1.0, 5.0]);
    assert!(window.notices().contains(&"Re-imported level.tmx. Your painting hides its changes to 1 cell."));

    window.command(ImportCommand::Revert);
    window.settle();
    assert_eq!(first_row(&window), [f64::INFINITY, 1.0, 1.0, 1.0, f64::INFINITY]);
}

#[test]
fn a_source_that_changed_while_the_map_was_closed_is_offered_and_one_that_did_not_is_not() {
    let (mut window, source) = previewing("level.csv", "1,2,3,4\n");
    click(&mut window, "Import");
    paint(&mut window, 0, "2");
    let merge_terrains = |map: &mut Map| map.remove_terrain(map.terrain_named("4")?, map.terrain_named("3")?);
    window.editor_mut().edit("Merge", merge_terrains).unwrap();
    let saved = source.with_extension("ron");
    window.map().save(&saved).unwrap();
    for (table, is_offered) in [("1, 2, 3, 4\r\n", false), ("1,9,3,4\n", true)] {
        let tab = window.editor().tab().id();
        window.editor_mut().tabs.close(tab);
        fs::write(&source, table).unwrap();
        window.editor_mut().open_path(saved.clone());
        window.settle();
        assert_eq!(window.shows("level.csv, the source of level.ron, has changed"), is_offered);
    }
    click(&mut window, "Re-import");
    assert_eq!(first_row(&window), [2.0, 9.0, 3.0, 3.0]);
}

#[test]
fn a_change_to_a_file_that_the_source_refers_to_is_offered_and_a_mere_touch_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let (source, picture) = (folder.path().join("room.yaml"), folder.path().join("room.pgm"));
    let yaml = "image: room.pgm\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.2\n";
    fs::write(&source, yaml).unwrap();
    fs::write(&picture, "P2 2 1 255 255 255\n").unwrap();
    let mut window = Window::new(blank_map(1, 1));
    window.editor_mut().open_path(source.clone());
    window.settle();
    click(&mut window, "Import");
    for (file, text, is_offered) in
        [(&source, format!("{yaml}\n"), false), (&picture, "P2 2 1 255 255 0\n".into(), true)]
    {
        fs::write(file, text).unwrap();
        window.editor_mut().look_for_outside_changes();
        window.settle();
        assert_eq!(window.shows("room.yaml has changed"), is_offered);
    }
    let tab = window.editor().tab().id();
    window.editor_mut().tabs.close(tab);
    window.settle();
    assert!(window.editor().question().is_none());
}

#[test]
fn a_map_that_cannot_tell_its_painting_asks_before_it_loses_any() {
    let (mut window, _) = previewing("level.csv", "1,2\n");
    click(&mut window, "Import");
    paint(&mut window, 0, "2");
    let recut = |map: &mut Map| map.replace_cells(map.terrain().clone(), map.weights().clone(), Vec::new());
    window.editor_mut().edit("Crop", recut).unwrap();
    reimport(&mut window);
    assert!(window.shows("Replace every cell?") && first_row(&window) == [2.0, 2.0]);
    click(&mut window, "Re-import");
    assert_eq!(first_row(&window), [1.0, 2.0]);
}
