//! Files past the limits are refused before they are loaded.

use std::{fs::File, path::PathBuf};

use serde_json::json;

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

/// Each file is padded, without taking room on the disk, to more than the program may hold in memory.
#[cfg(target_os = "linux")]
#[test]
fn huge_files_are_refused_under_a_memory_cap() {
    let folder = Folder::new();
    for path in oversized(&folder) {
        File::options().write(true).open(&path).unwrap().set_len(600 << 20).unwrap();
        let output = std::process::Command::new("sh")
            .args(["-c", r#"ulimit -d 200000 && exec "$0" info "$1""#, env!("CARGO_BIN_EXE_wayfield")])
            .arg(&path)
            .output()
            .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains("too large"), "{path:?}: {message}");
    }
}
