//! Tiled's own exporter and rasteriser.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use wayfield::{
    Cell, Map, Size,
    format::{
        export::{Export, FileFormat, MapFormat, PathFormat, PathOptions},
        import,
    },
    map::{ImportOptions, Palette},
};

use super::{output, program};
use crate::export::{fixtures::*, tiled::imported};

/// The map as Tiled understands it, with its tilesets' contents.
fn read_by_tiled(folder: &TempDir, path: &Path) -> Value {
    let copy = folder.path().join("by-tiled.json");
    output(program("tiled", folder).args(["--embed-tilesets", "--export-map", "json"]).args([path, &copy]));
    serde_json::from_slice(&fs::read(copy).unwrap()).unwrap()
}

/// An object's points, in the map's pixels.
fn pixels_of(object: &Value) -> Vec<[f64; 2]> {
    let absolute =
        |point: &Value| ["x", "y"].map(|axis| object[axis].as_f64().unwrap() + point[axis].as_f64().unwrap());
    object["polyline"].as_array().unwrap().iter().map(absolute).collect()
}

#[test]
#[ignore = "needs Tiled"]
fn judged_tiled_draws_each_terrain_in_its_cell() {
    for (format, width) in [(MapFormat::Tiled, 7), (MapFormat::TiledJson, 7), (MapFormat::Tiled, 900)] {
        let (mut map, folder) =
            (Map::new(Size::new(width, width / 3).unwrap(), Palette::default()), tempdir().unwrap());
        let (mut random, ids): (_, Vec<_>) =
            (fastrand::Rng::with_seed(width), map.palette().iter().map(|(id, _)| id).collect());
        map.size()
            .rect()
            .cells()
            .for_each(|cell| map.set_terrain(cell, *random.choice(&ids).unwrap()).unwrap());
        let name = format!("a&b.{}", format.extensions()[0]);
        let path = saved(&Export::map(&map, &map.default_unit(), format), folder.path(), &name);
        output(
            program("tmxrasterizer", &folder)
                .args(["--tilesize", "1", "--no-smoothing"])
                .arg(path)
                .arg("a.png"),
        );
        let picture = image::open(folder.path().join("a.png")).unwrap().into_rgb8();
        let colour = |cell| map.palette().get(map.terrain().get(cell).unwrap()).unwrap().colour.0;
        assert_eq!(picture.width(), map.size().width());
        assert!(
            picture.pixels().map(|pixel| pixel.0).eq(map.size().rect().cells().map(colour)),
            "{format} {width}"
        );
    }
}

#[test]
#[ignore = "needs Tiled"]
fn judged_tiled_finds_the_costs_on_the_tiles() {
    let (mut map, folder) = (oblong(Some(turned())), tempdir().unwrap());
    map.set_weight(Cell::new(2, 1), 0.25).unwrap();
    let read = read_by_tiled(
        &folder,
        &saved(&Export::map(&map, &map.default_unit(), MapFormat::Tiled), folder.path(), "a.tmx"),
    );
    let cost = |id: &Value| {
        let properties =
            read["tilesets"][0]["tiles"][id.as_u64().unwrap() as usize - 1]["properties"].as_array().unwrap();
        let value = |name: &str| {
            properties.iter().find(|property| property["name"] == name).map(|found| &found["value"])
        };
        if value("blocked") == Some(&json!(true)) {
            f64::INFINITY
        } else {
            value("cost").unwrap().as_f64().unwrap()
        }
    };
    assert_eq!(
        read["layers"][0]["data"].as_array().unwrap().iter().map(cost).collect::<Vec<_>>(),
        costs_of(&map)
    );
}

#[test]
#[ignore = "needs Tiled"]
fn judged_tiled_has_the_polylines_on_the_right_tiles() {
    let wanted =
        [[-12.0, 30.0], [-4.0, 30.0], [4.0, 30.0], [4.0, 42.0], [12.0, 42.0], [20.0, 42.0], [20.0, 54.0]];
    for (source, format) in [
        (Some("tmx"), PathFormat::Tiled),
        (Some("tmj"), PathFormat::Tiled),
        (Some("tmj"), PathFormat::TiledJson),
        (None, PathFormat::Tiled),
        (None, PathFormat::TiledJson),
    ] {
        let folder = tempdir().unwrap();
        let map =
            source.map_or_else(|| oblong(Some(pixels())), |extension| imported(folder.path(), extension));
        let mut routes = awkward_routes(&map);
        routes.push(route(&map, "one", &CELLS[..1]));
        let name = format!("copy.{}", format.extensions()[0]);
        let path = saved(&Export::paths(&map, &routes, format, PathOptions::default()), folder.path(), &name);
        let read = read_by_tiled(&folder, &path);
        let layers = read["layers"].as_array().unwrap();
        let objects = layers.last().unwrap()["objects"].as_array().unwrap();
        assert_eq!(layers.len(), if source.is_some() { 3 } else { 2 });
        assert!(read["tilesets"][0]["tiles"].is_array(), "the tileset was not found");
        for (object, name) in objects.iter().zip(AWKWARD_NAMES) {
            assert_eq!((object["name"].as_str(), pixels_of(object)), (Some(name), wanted.to_vec()));
        }
        assert_eq!(
            [&objects[5]["point"], &objects[5]["x"], &objects[5]["y"]],
            [&json!(true), &json!(-12), &json!(30)]
        );
    }
}

#[test]
#[ignore = "needs Tiled"]
fn judged_tiled_has_a_painted_cell_over_the_right_tile() {
    for extension in ["tmx", "tmj"] {
        let folder = tempdir().unwrap();
        let mut map = imported(folder.path(), extension);
        map.set_weight(Cell::new(3, 2), 2.5).unwrap();
        let routes = [route(&map, "a", &CELLS)];
        let path = saved(
            &Export::paths(&map, &routes, PathFormat::Tiled, PathOptions::default()),
            folder.path(),
            "a.tmx",
        );
        let read = read_by_tiled(&folder, &path);
        let mut painted = Vec::new();
        for chunk in read["layers"][2]["chunks"].as_array().unwrap() {
            let [left, top, width] = ["x", "y", "width"].map(|key| chunk[key].as_i64().unwrap());
            let tiles = (0..).zip(chunk["data"].as_array().unwrap()).filter(|(_, id)| **id != 0);
            painted.extend(
                tiles.map(|(index, id)| (left + index % width, top + index / width, id.as_u64().unwrap())),
            );
        }
        let [(1, 4, id)] = painted[..] else { panic!("{painted:?}") };
        let tileset = &read["tilesets"][1];
        let tile = &tileset["tiles"][(id - tileset["firstgid"].as_u64().unwrap()) as usize];
        assert_eq!(tile["properties"][0]["value"], 2.5);
    }
}

/// In old maps, Tiled makes up the layers' ids, and may list tiles that have nothing but an id, in any order.
/// Before 1.12 it cannot read the one list among the samples' properties.
fn drop_incidentals(map: &mut Value) {
    for layer in map["layers"].as_array_mut().unwrap() {
        layer["id"].take();
        for object in layer["objects"].as_array_mut().into_iter().flatten() {
            if let Some(properties) = object["properties"].as_array_mut() {
                properties.retain(|property| property["name"] != "listprop1");
            }
        }
    }
    for tileset in map["tilesets"].as_array_mut().unwrap() {
        if let Some(tiles) = tileset["tiles"].as_array_mut() {
            tiles.retain(|tile| tile.as_object().unwrap().len() > 1);
            tiles.sort_by_key(|tile| tile["id"].as_u64());
        }
    }
}

#[test]
#[ignore = "needs Tiled and the shared data"]
fn shared_tiled_sees_real_maps_unchanged_under_their_paths() {
    let samples = Path::new(&std::env::var_os("WAYFIELD_DATA").unwrap()).join("files/tiled");
    for name in [
        "zboriv-movement-cost/map.tmx",
        "easystar-cost-old-json/map.json",
        "tmj-infinite/orthogonal-infinite.tmj",
        "json-b64-zlib/layer_tests/b64_zlib/map.json",
        "flipped-groups/tiled_object_groups.tmx",
        "infinite/tiled_base64_zlib_infinite.tmx",
        "non-orthogonal/isometric_grass_and_water.tmx",
    ] {
        let (source, folder) = (samples.join(name), tempdir().unwrap());
        let map = import::survey(&source, &ImportOptions::default()).unwrap().map().clone();
        let routes = [route(&map, "a", &CELLS)];
        let export = Export::paths(&map, &routes, PathFormat::Tiled, PathOptions::default());
        assert_eq!(export.losses(), [""; 0], "{name}");
        let mut copy = read_by_tiled(&folder, &saved(&export, folder.path(), "copy.tmx"));
        let mut original = read_by_tiled(&folder, &source);
        assert_eq!(copy["layers"].as_array_mut().unwrap().pop().unwrap()["name"], "Routes");
        [&mut copy, &mut original].into_iter().for_each(drop_incidentals);
        for key in ["layers", "tilesets", "properties", "orientation", "infinite", "width", "tileheight"] {
            assert_eq!(copy[key], original[key], "{name}: {key}");
        }
    }
}
