//! Copying and pasting, within a map and between maps.

use std::sync::Arc;

use fastrand::Rng;
use wayfield::{
    Cell, Cost, Map,
    edit::{Action, Area, Clip, EditError, Ink, Point, Reach, Tool},
    map::{Colour, Palette, Profile, Terrain, TerrainId},
    search::Control,
};

use super::studio::{COMMAND, FOREST, PLAIN, Studio, drawn, random_cell, random_map, random_point, size};

fn copy(studio: &Studio) -> Arc<Clip> {
    Arc::new(Clip::copy(studio.map(), studio.document.selection().unwrap()).unwrap())
}

fn copy_all(map: Map) -> Arc<Clip> {
    let mut studio = Studio::new(map);
    studio.select((0, 0), (999, 999));
    copy(&studio)
}

fn with_terrains(names: impl IntoIterator<Item = String>) -> Map {
    let terrains = names.into_iter().map(|name| Terrain::new(name, Colour::GROUND, Cost::ONE));
    Map::new(size(3, 1), Palette::new(terrains).unwrap())
}

fn names_along_the_top(map: &Map) -> Vec<&str> {
    let terrain = |x| map.palette().get(map.terrain().get(Cell::new(x, 0)).unwrap()).unwrap();
    map.size().rect().columns().map(|x| terrain(x).name.as_str()).collect()
}

#[test]
fn a_paste_puts_each_copied_cell_in_its_place_and_touches_no_other() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let (mut source, before) = (Studio::new(random_map(rng)), random_map(rng));
        let clicked = Point::from(random_cell(source.map().size(), rng));
        source.drag(Tool::SameTerrain, PLAIN, &[(clicked.x, clicked.y)]);
        let (clip, corner) = (copy(&source), random_point(before.size(), rng));
        let mut target = Studio::new(before.clone());
        target.perform(Action::Paste { clip: clip.clone(), corner });

        let layers = |map: &Map, cell| (map.terrain().get(cell), map.weights().get(cell));
        for cell in before.size().rect().cells() {
            let from = (Point::from(cell) - corner + clip.origin()).within(source.map().size());
            let from = from.filter(|&from| source.document.selection().unwrap().region().contains(from));
            let expected = from.map_or(layers(&before, cell), |from| layers(source.map(), from));
            assert_eq!(layers(target.map(), cell), expected, "seed {seed}, cell {cell}");
        }
    }
}

#[test]
fn terrains_are_matched_by_name_and_only_those_that_land_are_added() {
    let mut source = drawn("#f.=");
    let boat = Profile { name: "boat".into(), ..Profile::default() };
    source.set_profile(None, Profile { costs: [(FOREST, Cost::BLOCKED)].into(), ..boat.clone() }).unwrap();
    let mut map = with_terrains(["sand", "grass", "wall"].map(String::from));
    map.set_profile(None, boat).unwrap();
    let mut target = Studio::new(map);
    target.perform(Action::Paste { clip: copy_all(source), corner: Point::new(0, 0) });

    let map = target.map();
    assert_eq!(names_along_the_top(map), ["wall", "forest", "grass"]);
    assert_eq!(map.palette().terrains()[3..], Palette::default().terrains()[2..3]);
    assert_eq!(map.cost(Cell::new(0, 0), &map.default_unit()), 1.0, "a map keeps its own prices");
    assert_eq!(map.profiles()[0].costs, [(TerrainId(3), Cost::BLOCKED)].into());
}

#[test]
fn a_paste_that_overflows_the_palette_changes_nothing() {
    let map = with_terrains((0..254).map(|number| number.to_string()));
    let mut target = Studio::new(map.clone());
    let paste = Action::Paste { clip: copy_all(drawn("f#")), corner: Point::new(0, 0) };
    assert!(matches!(paste.perform("Paste", &mut target.document), Err(EditError::PaletteFull)));
    assert_eq!(target.map(), &map);
}

#[test]
fn a_copy_reads_as_a_table_of_costs() {
    let mut map = drawn("f=# ...");
    map.set_weight(Cell::new(0, 0), 1.1).unwrap();
    let mut studio = Studio::new(map);
    studio.select((0, 0), (2, 1));
    studio.drag(Tool::Select, COMMAND, &[(1, 1)]);
    assert_eq!(copy(&studio).to_table(), "3.3\t0.5\t0\n1\t\t1\n");
}

#[test]
fn pasted_numbers_become_the_terrains_of_those_costs() {
    let table = Map::from_costs(size(4, 1), &[3.0, 0.0, 7.0, 1.0]).unwrap();
    let mut target = Studio::new(drawn("===="));
    target.perform(Action::Paste { clip: Arc::new(Clip::from_table(table)), corner: Point::new(0, 0) });
    assert_eq!(names_along_the_top(target.map()), ["forest", "wall", "7", "grass"]);
}

#[test]
fn replacing_pasting_and_clearing_tell_their_progress() {
    let mut studio = Studio::new(drawn("f= .#"));
    studio.select((0, 0), (1, 1));
    let (area, ink) = (Area::SameTerrain(Cell::new(1, 1)), Ink::Terrain(FOREST));
    let replace = Action::Paint { area, ink, reach: Reach::default() };
    for action in [replace, Action::Paste { clip: copy(&studio), corner: Point::new(1, 0) }, Action::Clear] {
        let control = Control::default();
        action.apply(studio.document.sheet(), &control).unwrap();
        assert!(control.progress().is_some(), "{action:?}");
    }
}
