//! Files past the limits are refused before they are loaded.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use super::{samples::*, support::*};

/// A file of each format whose header claims too much, or whose first rows show it.
fn oversized(folder: &Folder) -> Vec<PathBuf> {
    let claim =
        |text: String| text.replace(r#"width="3" height="2" tile"#, r#"width="30000" height="30000" tile"#);
    let files = [
        ("wide.csv", ("1,".repeat(40_000) + "1\n").into_bytes()),
        ("tall.csv", "1\n".repeat(40_000).into_bytes()),
        ("wide.txt", (".".repeat(32_769) + "\n").into_bytes()),
        ("tall.json", format!("[{}[1]]", "[1],".repeat(40_000)).into_bytes()),
        ("a.map", b"type octile\nheight 30000\nwidth 30000\nmap\n".to_vec()),
        ("a.asc", ASC.replace("ncols 3", "ncols 99999999999").into_bytes()),
        ("a.npy", npy("<f8", "False", "(30000, 30000)", [])),
        ("b.npy", npy("<f8", "False", "(18446744073709551615, 3)", [])),
        ("a.pgm", b"P5 30000 30000 255\n".to_vec()),
        ("a.tmx", claim(tmx("", "", "")).into_bytes()),
    ];
    files.into_iter().map(|(name, bytes)| folder.write(name, bytes)).collect()
}

#[test]
fn sizes_are_checked_before_cells() {
    let folder = Folder::new();
    let chunk = |x: i32| json!({"x": x, "y": 0, "width": 1, "height": 1, "data": [1]});
    let far_apart = json!({"infinite": true, "tilewidth": 8, "tileheight": 8,
        "layers": [{"type": "tilelayer", "chunks": [chunk(i32::MIN), chunk(i32::MAX)]}]});
    let mut layer = ldtk_layer("Walls", 1, [1, 8], &[0]);
    layer["__cWid"] = json!(50_000);
    let more = [
        folder.write("a.tmj", far_apart.to_string()),
        folder.write("a.ldtk", ldtk(json!({"levels": [ldtk_level("One", &[layer])]}))),
        folder.write("stated.txt", "30000 30000\nS.E\n"),
    ];
    for path in oversized(&folder).into_iter().chain(more) {
        let result = wayfield::format::import::open(&path, &options(""));
        assert_says(result.map_err(|error| error.to_string()), &["too large", "32,768"]);
    }
}

/// Files that show their size only after more cells than a header could hold, each with the size to be told.
fn sized_by_their_cells(folder: &Folder) -> Vec<(PathBuf, &'static str)> {
    let rows = |row: String, between: &str| vec![row; 40_000].join(between);
    let (row, cells) = ("1,".repeat(49) + "1", vec![1; 2 << 20]);
    let json_rows = rows(format!("[{row}]"), ", ");
    let ron = |size: &str| {
        let terrains = r#"[(symbol: '.', name: "rows: [", cost: 1)]"#;
        format!(
            "(version: 1, {size} terrains: {terrains}, rows: [\n{}])",
            rows(format!("{:?}", ".".repeat(99)), ",\n")
        )
    };
    // In Tiled's order, in which the sizes follow the tiles.
    let tiled = |data: Value| {
        let layer =
            json!({"data": data, "height": 20_001, "name": "a", "type": "tilelayer", "width": 20_001});
        json!({"infinite": false, "layers": [layer], "tileheight": 8, "tilewidth": 8}).to_string()
    };
    let corners = (0..5_000).map(|chunk| 16 * chunk / 2_000).chain([40_000]);
    let json_chunk = |x| json!({"data": vec![1; 256], "height": 16, "width": 16, "x": x, "y": -16});
    let chunks: Vec<_> = corners.clone().map(json_chunk).collect();
    let xml_chunk =
        |x| format!(r#"<chunk x="{x}" y="-16" width="16" height="16">{}1</chunk>"#, "1,".repeat(255));
    let xml_layer = format!(
        r#"<layer><data encoding="csv">{}</data></layer>"#,
        corners.map(xml_chunk).collect::<String>()
    );
    let mut walls = ldtk_layer("Walls", 1, [1, 8], &cells);
    (walls["__cWid"], walls["__cHei"]) = (json!(20_001), json!(20_001));
    let level = ldtk_level("One", &[walls]);
    let files = [
        ("long.csv", rows(row.clone(), "\n").into_bytes(), "50×32769"),
        ("old-mac.csv", rows(row.clone(), "\r").into_bytes(), "50×32769"),
        ("utf-16.csv", utf16(&rows(row, "\r\n\r\n")), "50×32769"),
        ("long.txt", rows(".".repeat(99), "\n").into_bytes(), "99×32769"),
        ("long.json", format!("[{json_rows}]").into_bytes(), "50×40000"),
        ("named.json", format!(r#"{{"title": "[\"]", "costs": [{json_rows}]}}"#).into_bytes(), "50×40000"),
        ("stated.ron", ron("size: (99, 40000),").into_bytes(), "99×40000"),
        ("implied.ron", ron("").into_bytes(), "99×32769"),
        ("listed.tmj", tiled(json!(cells)).into_bytes(), "20001×20001"),
        ("utf-16.tmj", utf16(&tiled(json!(cells))), "20001×20001"),
        ("packed.json", tiled(json!(pack(&cells, ""))).into_bytes(), "20001×20001"),
        (
            "far.tmj",
            json!({"infinite": true, "layers": [{"chunks": chunks}]}).to_string().into_bytes(),
            "40016×16",
        ),
        ("far.tmx", tmx(r#"infinite="1""#, "", &xml_layer).into_bytes(), "40016×16"),
        ("a.ldtk", ldtk(json!({"levels": [level]})).into_bytes(), "20001×20001"),
        ("one.ldtkl", level.to_string().into_bytes(), "20001×20001"),
    ];
    files.into_iter().map(|(name, bytes, size)| (folder.write(name, bytes), size)).collect()
}

/// Runs a shell command that may hold 200 MB, in which `$0` is the program and `$1` the file.
#[cfg(target_os = "linux")]
#[track_caller]
fn assert_too_large_under_cap(command: &str, path: &Path, size: &str) {
    let output = std::process::Command::new("sh")
        .args(["-c", &format!("ulimit -d 200000 && {command}"), env!("CARGO_BIN_EXE_wayfield")])
        .arg(path)
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    let is_refusal = message.contains(&format!("{size} cells is too large"));
    assert!(output.status.code() == Some(2) && is_refusal, "{path:?}: {message}");
}

/// Each file is padded, without taking room on the disk, to more than the program may hold in memory.
#[cfg(target_os = "linux")]
#[test]
fn huge_files_are_refused_under_a_memory_cap() {
    let folder = Folder::new();
    let stated = oversized(&folder).into_iter().map(|path| (path, ""));
    for (path, size) in stated.chain(sized_by_their_cells(&folder)) {
        File::options().write(true).open(&path).unwrap().set_len(600 << 20).unwrap();
        assert_too_large_under_cap(r#"exec "$0" info "$1""#, &path, size);
    }
    let apart =
        json!({"levels": [{"identifier": "One", "layerInstances": null, "externalRelPath": "one.ldtkl"}]});
    assert_too_large_under_cap(
        r#"exec "$0" info "$1""#,
        &folder.write("apart.ldtk", ldtk(apart)),
        "20001×20001",
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_pipe_that_never_ends_is_refused_under_a_memory_cap() {
    let folder = Folder::new();
    let row = folder.write("row.csv", "1,".repeat(1_000) + "1");
    for input in ["-", "/dev/stdin"] {
        assert_too_large_under_cap(&format!(r#"yes $(cat "$1") | "$0" info {input}"#), &row, "1001×32769");
    }
}

/// Large numbers in a large file are not the map's size unless they belong to what is read from it.
#[test]
fn large_files_within_the_limits_open() {
    let mut vast = ldtk_layer("Walls", 1, [1, 8], &[0]);
    vast["__cWid"] = json!(50_000);
    let small = ldtk_level("Small", &[ldtk_layer("Walls", 1, [3, 8], &[0; 6])]);
    let far =
        json!([{"x": 0, "y": 0, "width": 1, "height": 1}, {"x": 50_000, "y": 0, "width": 1, "height": 1}]);
    let table = json!({"width": 50_000, "height": 50_000, "chunks": far, "a": vec![[1]; 40_000], "b": [[1, 1, 1], [1, 1, 1]]});
    let mut markers = tmj_layer(json!([0, 0, 0, 0, 0, 0]));
    markers["objects"] = far;
    let weighted = r#"(version: 1, terrains: [(symbol: '.', name: "a", cost: 1)], rows: ["...", "..."], weights: {0: "3*1"})"#;
    let files = [
        ("a.ldtk", ldtk(json!({"levels": [ldtk_level("Vast", &[vast]), small]})), "level:Small"),
        ("a.json", table.to_string(), "layer:b"),
        ("a.tmj", tmj(json!({"firstgid": 1}), json!([markers])), ""),
        ("a.ron", weighted.to_owned(), ""),
    ];
    for (name, text, flags) in files {
        assert_eq!(read(name, text + &" ".repeat(48 << 20), flags), [[1.0; 3]; 2], "{name}");
    }
}
