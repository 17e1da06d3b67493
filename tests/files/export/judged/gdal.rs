//! GDAL's command-line tools.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use wayfield::{
    Map, Size,
    format::{
        export::{Export, FieldFormat, FieldPart, MapFormat, PathFormat, PathOptions, SolvedRoute},
        import,
    },
    map::{ImportOptions, WorldFrame},
};

use super::{output, program};
use crate::export::fixtures::*;

/// Lambert's equal-area projection about a point of our own choosing, so it has no EPSG code.
const CUSTOM_PRJ: &str = r#"PROJCS["Reserve",GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Lambert_Azimuthal_Equal_Area"],PARAMETER["False_Easting",0.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",21.5],PARAMETER["Latitude_Of_Origin",-3.25],UNIT["Meter",1.0]]"#;

/// The features as GDAL reads them, after any further options of `ogr2ogr`.
fn features(folder: &TempDir, map: &Map, routes: &[SolvedRoute], options: &[&str]) -> Vec<Value> {
    saved(
        &Export::paths(map, routes, PathFormat::GeoJson, PathOptions::default()),
        folder.path(),
        "a.geojson",
    );
    let text =
        output(program("ogr2ogr", folder).args(["-f", "GeoJSON", "/vsistdout/", "a.geojson"]).args(options));
    serde_json::from_value(serde_json::from_str::<Value>(&text).unwrap()["features"].take()).unwrap()
}

fn positions(folder: &TempDir, map: &Map, options: &[&str]) -> Vec<[f64; 2]> {
    let mut features = features(folder, map, &[route(map, "a", &CELLS)], options);
    serde_json::from_value(features[0]["geometry"]["coordinates"].take()).unwrap()
}

/// The raster's values at positions that `flag` says how to take.
fn values_at(folder: &TempDir, raster: &Path, flag: &str, positions: &[[f64; 2]]) -> Vec<f64> {
    let value_at = |position: &[f64; 2]| {
        let mut command = program("gdallocationinfo", folder);
        output(command.args(["-valonly", flag]).arg(raster).args(position.map(|value| value.to_string())))
    };
    positions.iter().map(|position| value_at(position).trim().parse().unwrap()).collect()
}

fn along_the_path(table: [[f64; 5]; 3]) -> [f64; 7] {
    CELLS.map(|(x, y)| table[y as usize][x as usize])
}

#[test]
#[ignore = "needs GDAL"]
fn judged_a_path_on_an_esri_grid_lands_on_its_cells_by_longitude_and_latitude() {
    let folder = tempdir().unwrap();
    let esri = |system: &str| {
        output(program("gdalsrsinfo", &folder).args(["--single-line", "-o", "wkt_esri", system]))
    };
    for (prj, corner, side) in [
        (esri("EPSG:32613"), [559_015.0, 4_380_015.0], 30.0),
        (esri("EPSG:26916"), [616_786.159_83, 3_390_338.667_36], 30.0),
        (esri("EPSG:4326"), [-104.5, 39.25], 0.000_25),
        (CUSTOM_PRJ.to_owned(), [-1200.0, 800.0], 10.0),
    ] {
        let source = folder.path().join("source.asc");
        let header =
            format!("ncols 5\nnrows 3\nxllcenter {}\nyllcenter {}\ncellsize {side}\n", corner[0], corner[1]);
        fs::write(&source, header + "NODATA_value 0\n1 2 3 0 1\n1 0 4 2.5 1\n9 1 0 0 1\n").unwrap();
        fs::write(source.with_extension("prj"), prj.trim()).unwrap();
        let map = import::open(&source, &ImportOptions::default()).unwrap();
        let on_earth = positions(&folder, &map, &["-t_srs", "EPSG:4326", "-lco", "COORDINATE_PRECISION=12"]);
        assert_eq!(values_at(&folder, &source, "-wgs84", &on_earth), along_the_path(COSTS), "{prj}");

        let field = field_of(&oblong(None));
        let copy = saved(
            &Export::field(&map, &field, FieldPart::Cost, FieldFormat::Asc),
            folder.path(),
            "field.asc",
        );
        assert_eq!(values_at(&folder, &copy, "-wgs84", &on_earth), along_the_path(FIELD_COSTS), "{prj}");
    }
}

#[test]
#[ignore = "needs GDAL"]
fn judged_grids_and_paths_line_up_in_any_frame() {
    let south = WorldFrame { epsg: Some(32_736), cell_size: [30.0, 12.5], ..utm() };
    let unplaced = WorldFrame { epsg: None, origin: [-70.0, 12.0], ..utm() };
    let [nad83, etrs89] = [26_915, 25_832].map(|code| WorldFrame { epsg: Some(code), ..utm() });
    for frame in [Some(utm()), Some(south), Some(nad83), Some(etrs89), Some(unplaced), None] {
        let on_earth = frame.as_ref().is_some_and(|frame| frame.epsg.is_some());
        let (options, flag) =
            if on_earth { (&["-t_srs", "EPSG:4326"][..], "-wgs84") } else { (&[][..], "-geoloc") };
        let (map, folder) = (oblong(frame), tempdir().unwrap());
        let grid = saved(&Export::map(&map, &map.default_unit(), MapFormat::Asc), folder.path(), "map.asc");
        assert_eq!(
            values_at(&folder, &grid, flag, &positions(&folder, &map, options)),
            along_the_path(COSTS)
        );
    }
}

#[test]
#[ignore = "needs GDAL"]
fn judged_a_turned_frame_is_not_taken_for_longitude_and_latitude() {
    let (map, folder) = (oblong(Some(turned())), tempdir().unwrap());
    assert_close(positions(&folder, &map, &[]).as_flattened(), TURNED_POSITIONS.as_flattened(), 1e-12);
    let summary = output(program("ogrinfo", &folder).args(["-so", "-al", "a.geojson"]));
    assert!(summary.contains("Map coordinates") && !summary.contains("WGS 84"), "{summary}");
}

#[test]
#[ignore = "needs GDAL"]
fn judged_geojson_keeps_names_and_short_paths() {
    let (map, folder) = (oblong(Some(utm())), tempdir().unwrap());
    let mut routes = awkward_routes(&map);
    routes.extend([route(&map, "one", &CELLS[..1]), route(&map, "none", &[])]);
    let features = features(&folder, &map, &routes, &[]);
    assert!(features.iter().map(|feature| &feature["properties"]["name"]).take(5).eq(&AWKWARD_NAMES));
    assert_eq!(features[5]["geometry"], json!({"type": "Point", "coordinates": [559_015.0, 4_380_075.0]}));
    assert_eq!(
        (&features[6]["geometry"], &features[6]["properties"]["status"]),
        (&Value::Null, &json!("no-path"))
    );
}

#[test]
#[ignore = "needs GDAL"]
fn judged_whole_costs_past_32_bits_are_not_cut() {
    let (map, folder) = (Map::from_costs(Size::new(5, 1).unwrap(), &[1e9; 5]).unwrap(), tempdir().unwrap());
    let grid = saved(
        &Export::field(&map, &field_of(&map), FieldPart::Cost, FieldFormat::Asc),
        folder.path(),
        "a.asc",
    );
    assert_close(&values_at(&folder, &grid, "-geoloc", &[[4.5, 0.5]]), &[4e9], 1e-6);
}
