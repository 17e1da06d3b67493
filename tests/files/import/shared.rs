//! Other people's files, from the folder that `WAYFIELD_DATA` names. The counts are other readers'.

use std::path::PathBuf;

use wayfield::{Cell, Map, format::import};

use super::support::*;

fn try_sample(path: &str, flags: &str) -> Result<Map, String> {
    let folder =
        PathBuf::from(std::env::var_os("WAYFIELD_DATA").expect("WAYFIELD_DATA names the data folder"));
    import::open(&folder.join("files").join(path), &options(flags)).map_err(|error| error.to_string())
}

/// A file, its flags, its size, and how many cells have each of some costs.
type Sample<'a> = (&'a str, &'a str, &'a str, &'a [(f64, usize)]);

fn check(folder: &str, samples: &[Sample]) {
    for &(path, flags, size, counts) in samples {
        let map = try_sample(&format!("{folder}/{path}"), flags).unwrap();
        let cells = costs(&map).concat();
        let found: Vec<_> = counts
            .iter()
            .map(|&(cost, _)| (cost, cells.iter().filter(|&&each| each == cost).count()))
            .collect();
        assert_eq!((map.size().to_string().as_str(), found.as_slice()), (size, counts), "{path} {flags}");
    }
}

#[test]
#[ignore = "needs WAYFIELD_DATA"]
fn shared_tiled_maps() {
    for name in ["base64", "base64_external", "base64_gzip", "base64_zlib", "base64_zstandard", "csv"] {
        check("tiled/encodings", &[(&format!("tiled_{name}.tmx"), "*=2", "100×100", &[(2.0, 161)])]);
    }
    let easystar = [(X, 189), (2.0, 12), (3.0, 9), (4.0, 4)];
    let zboriv = [(1.0, 1517), (1.5, 9904), (2.5, 1725), (10.0, 407), (50.0, 288), (90.0, 82), (99.0, 2077)];
    let infinite = "infinite/tiled_base64_zlib_infinite.tmx";
    check(
        "tiled",
        &[
            ("encodings/tiled_xml.tmx", "*=2", "100×100", &[(2.0, 70)]),
            (infinite, "layer:Background *=2", "64×64", &[(2.0, 2304)]),
            (infinite, "layer:Ground *=2", "64×64", &[(2.0, 273)]),
            ("flipped-groups/tiled_flipped.tmx", "*=2", "2×2", &[(2.0, 4)]),
            ("flipped-groups/tiled_group_layers.tmx", "layer:tile-3 *=2", "8×8", &[(2.0, 9)]),
            ("flipped-groups/tiled_object_groups.tmx", "", "10×10", &[(1.0, 100)]),
            ("zboriv-movement-cost/map.tmx", "", "160×100", &zboriv),
            ("easystar-cost-old-json/map.json", "", "20×20", &easystar),
            ("easystar-cost-old-json/map.tmx", "", "20×20", &easystar),
            ("non-orthogonal/isometric_grass_and_water.tmx", "*=2", "25×25", &[(2.0, 625)]),
            ("tmj-infinite/orthogonal-infinite.tmj", "", "112×80", &[(X, 23)]),
            ("tmj-infinite/orthogonal-infinite.tmj", "layer:Ground *=2", "112×80", &[(2.0, 580)]),
            ("json-b64-zlib/layer_tests/b64_zlib/map.json", "*=2", "8×6", &[(2.0, 48)]),
        ],
    );
}

#[test]
#[ignore = "needs WAYFIELD_DATA"]
fn shared_ldtk_projects() {
    let all = "all-features/Test_file_for_API_showing_all_features.ldtk";
    check(
        "ldtk",
        &[
            ("topdown/Typical_TopDown_example.ldtk", "", "32×16", &[(X, 200)]),
            (
                "platformer/Typical_2D_platformer_example.ldtk",
                "ladder=2 dirt=3 *=4",
                "53×21",
                &[(2.0, 21), (3.0, 441), (4.0, 195)],
            ),
            (all, "layer:IntGrid_8px_grid", "85×71", &[(X, 60)]),
            (all, "layer:IntGrid_without_rules 1=2 2=3 3=4", "43×36", &[(2.0, 20), (3.0, 16), (4.0, 36)]),
            ("external-levels/SeparateLevelFiles.ldtk", "", "15×15", &[(X, 18)]),
            ("multi-worlds/multiWorldsTest.ldtk", "", "16×16", &[(X, 14)]),
            ("super-simple/world-simplified.ldtk", "", "20×20", &[(X, 42)]),
            ("super-simple/world-simplified/simplified/Level_0/data.json", "", "20×20", &[(X, 42)]),
            ("super-simple/world-simplified/simplified/Level_0/Collisions.csv", "", "20×20", &[(1.0, 42)]),
        ],
    );
}

#[test]
#[ignore = "needs WAYFIELD_DATA"]
fn shared_ros_maps_and_pictures() {
    check(
        "ros",
        &[
            (
                "tb3-sandbox/tb3_sandbox.yaml",
                "unknown=2",
                "384×384",
                &[(X, 870), (1.0, 7903), (2.0, 138_683)],
            ),
            ("depot/depot.yaml", "", "604×307", &[(X, 5947), (1.0, 179_481)]),
            ("depot/depot_keepout.yaml", "", "604×307", &[(X, 31_213)]),
            (
                "depot/depot_speed.yaml",
                "",
                "604×307",
                &[(X, 3735), (3.0, 4228), (3.5, 25_017), (6.0, 28_702)],
            ),
            ("testmap-yaw/testmap.yaml", "", "10×10", &[(X, 29)]),
            ("testmap-yaw/testmap.bmp", "", "10×10", &[(X, 29)]),
            ("scale-masks/keepout_mask.yaml", "", "38×42", &[(X, 183), (1.0, 1413)]),
            (
                "scale-masks/speed_mask.yaml",
                "",
                "384×384",
                &[(X, 81), (3.0, 138_514), (5.0, 500), (8.0, 180)],
            ),
        ],
    );
    check(
        "png",
        &[
            ("pyastar2d-maze/maze_small.png", "", "1802×1802", &[(X, 1_087_184)]),
            ("computerphile-mazes/normal.png", "", "41×41", &[(X, 880)]),
            ("computerphile-mazes/tiny.png", "", "10×10", &[(X, 57)]),
            ("occupancy/example_map_binary.png", "invert", "425×420", &[(X, 19_298)]),
            ("occupancy/example_map_occupancy.png", "", "425×420", &[(X, 104_670), (1.0, 30_967)]),
            ("colour-weighted/map.png", "#ffffff=2 *=1", "1000×1000", &[(2.0, 212)]),
        ],
    );
}

#[test]
#[ignore = "needs WAYFIELD_DATA"]
fn shared_grids_and_tables() {
    check(
        ".",
        &[
            ("asc/nodata-zero-utm/west_bijou_gully.asc", "", "43×89", &[(X, 2739)]),
            ("asc/xllcenter-reordered/rainfall.asc", "nodata=2", "76×55", &[(2.0, 0)]),
            ("asc/no-nodata-line/hugo_site_filled.asc", "", "76×55", &[(X, 2028)]),
            ("asc/resistance-real/resistance_TestArea1.asc", "", "481×355", &[(X, 2977)]),
            ("asc/tabs-crlf/cellmap.asc", "", "10×10", &[(X, 41)]),
            ("csv/header-row/volcano.csv", "", "61×87", &[(X, 0)]),
            ("csv/pandas-index/mt_bruno_elevation.csv", "", "24×25", &[]),
            ("csv/python-pathfinding/csv_file.csv", "", "4×6", &[(X, 7), (1.0, 17)]),
            ("csv/minus-one-empty/map_FloorBlocks.csv", "", "57×50", &[(X, 2525), (395.0, 325)]),
            ("npy/f4-occupancy/map.npy", "", "400×400", &[]),
            ("npy/i4-robot-map/map.npy", "", "360×360", &[(X, 115_339), (1.0, 14_261)]),
        ],
    );
    for (name, centre) in [("llcenter", [0.0, 0.0]), ("llcorner", [25.0, 25.0])] {
        let map = try_sample(&format!("asc/center-vs-corner/test_{name}.asc"), "").unwrap();
        assert_eq!(map.frame().unwrap().centre(Cell::new(0, 5), map.size()), centre);
    }
}

#[test]
#[ignore = "needs WAYFIELD_DATA"]
fn shared_files_that_are_refused() {
    for (path, reason) in [
        ("tiled/non-orthogonal/hexagonal-mini.tmx", "is hexagonal"),
        ("tiled/non-orthogonal/isometric_staggered_grass_and_water.tmx", "is staggered"),
        ("npy/3d-refuse/sample_map.npy", "3-D"),
        ("ros/missing-image/empty_room.yaml", "empty.pgm` is missing"),
        ("ldtk/all-features/Test_file_for_API_showing_all_features.ldtk", "--layer"),
    ] {
        assert_says(try_sample(path, ""), &[reason]);
    }
}
