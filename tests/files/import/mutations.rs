//! Damaged files give a map or an error, and never a panic or a hang.

use std::panic::catch_unwind;

use fastrand::Rng;
use image::ImageFormat;
use serde_json::json;
use wayfield::{Size, format::import};

use super::{samples::*, support::*};

/// Pieces that mean something to one parser or another.
const PIECES: [&str; 24] = [
    "-",
    "0",
    "1e999",
    "nan",
    "4294967296",
    "18446744073709551615",
    "-2147483648",
    ",",
    ";",
    "\t",
    " ",
    "\n",
    "\r",
    "\"",
    "[",
    "]",
    "{",
    "<",
    "/>",
    "#",
    "山",
    "\0",
    ".",
    "null",
];

fn originals() -> Vec<(&'static str, Vec<u8>)> {
    let chunk = r#"<layer name="a" offsetx="4"><data encoding="csv"><chunk x="-2" y="0" width="2" height="1">2,4</chunk></data></layer>"#;
    let ldtk_layers = [ldtk_layer("Walls", 1, [2, 8], &[1, 0, 0, 1])];
    let texts = [
        ("a.txt", "A maze\n2 3\nS . #\n. . E\n".to_owned()),
        ("a.csv", "Title\n;0;1\n0;1,5;X\n1;\"2\";0\n".to_owned()),
        ("b.csv", "1,2,3\n4,0,6\n".to_owned()),
        ("a.json", "[[1, 2.5],\n[null, 4]]".to_owned()),
        ("a.map", "type octile\nheight 2\nwidth 2\nmap\n.@\nTA\n".to_owned()),
        ("a.asc", ASC.to_owned()),
        ("a.yaml", format!("{ROS}mode: scale\n")),
        ("a.tmx", tmx("", TILES, &(layer("a", "1,2,3,4,0,1") + &packed_layer(&[2; 6], "zstd")))),
        ("b.tmx", tmx(r#"infinite="1""#, "", chunk)),
        (
            "a.tmj",
            tmj(
                json!({"firstgid": 1}),
                json!([tmj_layer(json!(pack(&[1; 6], "zlib"))), tmj_layer(json!([0, 0, 0, 1, 1, 1]))]),
            ),
        ),
        ("a.ldtk", ldtk(json!({"levels": [ldtk_level("One", &ldtk_layers)]}))),
    ];
    let binaries = [
        ("a.npy", npy("<u2", "True", "(2, 2)", [1; 8])),
        ("a.pgm", pgm(&[0, 100, 255])),
        ("a.png", encode(&greys(2, &[0, 9, 99, 255]), ImageFormat::Png)),
        ("a.bmp", encode(&greys(2, &[0, 9, 99, 255]).to_rgb8().into(), ImageFormat::Bmp)),
    ];
    texts.into_iter().map(|(name, text)| (name, text.into_bytes())).chain(binaries).collect()
}

fn mutate(original: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..random.usize(1..4) {
        let start = random.usize(..=bytes.len());
        let end = bytes.len().min(start + random.usize(..4));
        let replacement = match random.u8(..8) {
            0 => return bytes[..start].to_vec(),
            1 => Vec::new(),
            2 => vec![random.u8(..)],
            3 => bytes[start..].iter().copied().take(random.usize(..30)).collect(),
            _ => random.choice(PIECES).unwrap().into(),
        };
        bytes.splice(start..end, replacement);
    }
    bytes
}

/// More rounds than usual can be asked for with `WAYFIELD_MUTATIONS`.
fn assert_survives(
    name: &str,
    original: &[u8],
    read: impl Fn(&Folder, &[u8]) -> bool + std::panic::RefUnwindSafe,
) {
    let rounds = std::env::var("WAYFIELD_MUTATIONS").map_or(250, |rounds| rounds.parse().unwrap());
    let (folder, mut random, mut refused) = (Folder::new(), Rng::with_seed(6), 0);
    folder.write("map.pgm", pgm(&[0, 128, 254]));
    assert!(read(&folder, original), "{name} should read before it is damaged");
    for _ in 0..rounds {
        let bytes = mutate(original, &mut random);
        let outcome = catch_unwind(|| read(&folder, &bytes));
        refused +=
            u32::from(!outcome.unwrap_or_else(|_| panic!("{name} panicked on {}", bytes.escape_ascii())));
    }
    assert!(refused > 0, "no damage to {name} was noticed");
}

#[test]
fn damaged_maps() {
    for (name, original) in originals() {
        assert_survives(name, &original, |folder, bytes| {
            import::open(&folder.write(name, bytes), &options("*=1")).is_ok()
        });
    }
}

#[test]
fn damaged_coordinate_systems() {
    let original =
        br#"PROJCS["WGS_1984_UTM_Zone_33S",GEOGCS["x",AUTHORITY["EPSG","4326"]],UNIT["Meter",1.0]]"#;
    assert_survives("a.prj", original, |folder, bytes| {
        folder.write("a.prj", bytes);
        folder.open("a.asc", ASC, "").unwrap().frame().unwrap().epsg.is_some()
    });
}

#[test]
fn damaged_lists() {
    let size = Size::new(5, 4).unwrap();
    for (name, text) in
        [("q.csv", "from_x,from_y,to_x,to_y\n0,1,4,3\n"), ("q.scen", "version 1\n0 a 5 4 0 1 4 3 5\n")]
    {
        assert_survives(name, text.as_bytes(), |folder, bytes| {
            import::read_queries(&folder.write(name, bytes), size).is_ok()
        });
    }
    for (name, text) in
        [("p.csv", "x,y,route\n0,1,a\n"), ("p.json", r#"{"points": [{"x": 0, "y": 1}, [1, 1]]}"#)]
    {
        assert_survives(name, text.as_bytes(), |folder, bytes| {
            import::read_path(&folder.write(name, bytes)).is_ok()
        });
    }
}
