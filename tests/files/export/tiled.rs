//! Paths on a copy of the Tiled map that they were planned on.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};
use wayfield::{
    Cell, Cost, Map, Size,
    format::{
        export::{Export, FileFormat, PathFormat, PathOptions},
        import,
    },
    map::{ImportOptions, Layer, WorldFrame, YAxis},
};

use super::fixtures::*;

const TILESET: &str = r#"<tileset name="t" tilewidth="8" tileheight="12" tilecount="2" columns="0">
 <tile id="0"><properties><property name="cost" type="float" value="1"/></properties></tile>
 <tile id="1"><properties><property name="cost" type="float" value="4"/></properties></tile>
</tileset>"#;

/// An old infinite map, with no counters, whose one chunk starts at tile -2,2.
const XML_SOURCE: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.0" orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="12" infinite="1">
 <properties><property name="notes" type="file" value="a &amp; b.txt"/></properties>
 <tileset firstgid="1" source="../art/tiles.tsx"/>
 <!-- Kept. -->
 <layer id="3" name="Ground" width="9" height="9"><data encoding="csv">
  <chunk x="-2" y="2" width="5" height="3">1,2,1,1,1,1,1,1,2,1,1,1,1,1,2</chunk>
 </data></layer>
 <objectgroup id="4" name="Spawns"><object id="7" name="x &lt; y" x="1" y="2"/></objectgroup>
</map>"#;

fn json_source() -> Value {
    let chunk = json!({"x": -2, "y": 2, "width": 5, "height": 3, "data": [1, 2, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 2]});
    let list = json!({"name": "drops", "type": "list", "value": [{"type": "bool", "value": true}]});
    json!({
        "type": "map", "version": 1, "orientation": "orthogonal", "infinite": true,
        "width": 9, "height": 9, "tilewidth": 8, "tileheight": 12,
        "properties": {"notes": "a & b.txt"}, "propertytypes": {"notes": "file"},
        "tilesets": [{"firstgid": 1, "source": "../art/tiles.tsx"}],
        "layers": [
            {"type": "tilelayer", "id": 3, "name": "Ground", "width": 9, "height": 9, "opacity": 1, "visible": true,
             "chunks": [chunk]},
            {"type": "objectgroup", "id": 4, "name": "Spawns", "opacity": 1, "visible": true,
             "objects": [{"id": 7, "name": "x < y", "x": 1, "y": 2, "properties": [list]}]},
        ],
    })
}

/// Writes the source of that extension into `folder/maps`, and imports it. Its frame is [`pixels`].
pub fn imported(folder: &Path, extension: &str) -> Map {
    for name in ["art", "maps"] {
        fs::create_dir(folder.join(name)).unwrap();
    }
    fs::write(folder.join("art/tiles.tsx"), TILESET).unwrap();
    let path = folder.join("maps/level").with_extension(extension);
    fs::write(&path, if extension == "tmx" { XML_SOURCE.to_owned() } else { json_source().to_string() })
        .unwrap();
    import::open(&path, &ImportOptions::default()).unwrap()
}

fn export(map: &Map, format: PathFormat, path: PathBuf) -> (String, Vec<String>) {
    let routes = [route(map, "Raid", &CELLS[..6])];
    let export =
        Export::paths(map, &routes, format, PathOptions { turning_points: true, ..Default::default() });
    export.save(&path, &[]).unwrap();
    (fs::read_to_string(path).unwrap(), export.losses().to_vec())
}

#[test]
fn a_copy_keeps_the_source_and_finds_its_files_from_another_folder() {
    for extension in ["tmx", "tmj"] {
        let folder = tempfile::tempdir().unwrap();
        let mut map = imported(folder.path(), extension);
        // The paths belong on the source's tiles, wherever the map is said to lie.
        map.set_frame(Some(utm())).unwrap();
        let copy = folder.path().join("copy.tmx");
        let (text, losses) = export(&map, PathFormat::Tiled, copy.clone());
        assert_eq!(losses, [""; 0]);
        for part in [
            r#"nextlayerid="6" nextobjectid="9""#,
            r#"source="art/tiles.tsx""#,
            r#"value="maps/a &amp; b.txt""#,
            r#"name="x &lt; y""#,
            r#"<objectgroup id="5" name="Routes""#,
            r#"<object id="8" name="Raid" type="route" x="-12" y="30""#,
            r#"<polyline points="0,0 16,0 16,12 32,12"/>"#,
        ] {
            assert!(text.contains(part), "{part} is not in {text}");
        }
        assert_eq!(text.contains("<!-- Kept. -->"), extension == "tmx");
        assert_eq!(text.contains(r#"<item type="bool" value="true"/>"#), extension == "tmj");
        assert_eq!(costs_of(&import::open(&copy, &ImportOptions::default()).unwrap()), costs_of(&map));
    }
}

#[test]
fn painting_is_in_the_copy() {
    for (extension, format) in
        [("tmx", PathFormat::Tiled), ("tmj", PathFormat::Tiled), ("tmj", PathFormat::TiledJson)]
    {
        let folder = tempfile::tempdir().unwrap();
        let mut map = imported(folder.path(), extension);
        map.set_weight(Cell::new(3, 2), 2.0).unwrap();
        map.set_terrain(Cell::new(0, 1), map.terrain().get(Cell::new(1, 0)).unwrap()).unwrap();
        let copy = folder.path().join("copy").with_extension(format.extensions()[0]);
        assert!(export(&map, format, copy.clone()).0.contains("Painted"));
        assert_eq!(costs_of(&import::open(&copy, &ImportOptions::default()).unwrap()), costs_of(&map));
    }
}

#[test]
fn cells_beyond_the_source_are_announced() {
    let folder = tempfile::tempdir().unwrap();
    let (mut map, size) = (imported(folder.path(), "tmj"), Size::new(6, 3).unwrap());
    map.replace_cells(Layer::filled(size, Default::default()), Layer::filled(size, 1.0), Vec::new()).unwrap();
    let (_, losses) = export(&map, PathFormat::TiledJson, folder.path().join("copy.tmj"));
    assert!(
        losses[0].starts_with("Changes to 3 cells are left out: they lie outside level.tmj"),
        "{losses:?}"
    );
}

#[test]
fn a_frame_is_followed_when_the_cells_moved_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut map = imported(folder.path(), "tmx");
    let mirrored = WorldFrame { y_axis: YAxis::Up, ..pixels() };
    map.set_frame(Some(mirrored.clone())).unwrap();
    let (text, _) = export(&map, PathFormat::Tiled, folder.path().join("copy.tmx"));
    assert!(text.contains(r#"x="-12" y="30""#), "{text}");

    // The lower two rows, upside down.
    let size = Size::new(5, 2).unwrap();
    let mut cells = Layer::filled(size, Default::default());
    size.rect()
        .cells()
        .for_each(|cell| cells.set(cell, map.terrain().get(Cell::new(cell.x, 2 - cell.y)).unwrap()));
    map.replace_cells(cells, Layer::filled(size, 1.0), Vec::new()).unwrap();
    map.set_frame(Some(WorldFrame { origin: [-16.0, 36.0], ..mirrored })).unwrap();
    let (text, losses) = export(&map, PathFormat::Tiled, folder.path().join("copy.tmx"));
    assert!(text.contains(r#"x="-12" y="54""#) && losses.is_empty(), "{losses:?} {text}");
}

#[test]
fn a_source_that_has_gone_gives_a_fresh_map_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let map = imported(folder.path(), "tmx");
    fs::remove_dir_all(folder.path().join("maps")).unwrap();
    let (text, losses) = export(&map, PathFormat::Tiled, folder.path().join("fresh.tmx"));
    assert!(
        losses[0].starts_with("The source map's own layers are left out: ")
            && losses[0].contains("level.tmx")
    );
    assert!(text.contains(r#"x="-12" y="30""#) && text.contains(r#"offsetx="-16" offsety="24""#), "{text}");
    assert!(folder.path().join("fresh-tiles.png").exists());
}

#[test]
fn painted_tiles_use_the_sources_property_and_prices_that_stay_behind_are_announced() {
    let folder = tempfile::tempdir().unwrap();
    let source = imported(folder.path(), "tmx").source.unwrap().path;
    fs::write(folder.path().join("art/tiles.tsx"), TILESET.replace("cost", "move_cost")).unwrap();
    let options = ImportOptions { costs: vec![("4".into(), Cost::BLOCKED)], ..Default::default() };
    let mut map = import::open(&source, &options).unwrap();
    map.set_terrain(Cell::new(1, 0), map.terrain_named("1").unwrap()).unwrap();
    let copy = folder.path().join("copy.tmx");
    let (_, losses) = export(&map, PathFormat::Tiled, copy.clone());
    assert_eq!(
        losses,
        ["The source's tiles keep their own properties, so in the copy 4 costs 4 in 2 cells."]
    );
    assert_eq!(costs_of(&import::open(&copy, &options).unwrap()), costs_of(&map));
}

#[test]
fn a_change_to_the_source_is_not_painted_over() {
    let folder = tempfile::tempdir().unwrap();
    let mut map = imported(folder.path(), "tmx");
    map.set_terrain(Cell::new(1, 0), map.terrain_named("1").unwrap()).unwrap();
    fs::write(folder.path().join("maps/level.tmx"), XML_SOURCE.replace(">1,2,1,1,", ">1,2,1,2,")).unwrap();
    let copy = folder.path().join("copy.tmx");
    let (_, losses) = export(&map, PathFormat::Tiled, copy.clone());
    assert!(losses[0].starts_with("level.tmx has changed since it was imported"), "{losses:?}");
    assert_eq!(
        costs_of(&import::open(&copy, &ImportOptions::default()).unwrap())[..5],
        [1.0, 1.0, 1.0, 4.0, 1.0]
    );
}
