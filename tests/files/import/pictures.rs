//! Pictures, alone and as ROS maps.

use image::{ImageFormat, RgbImage, RgbaImage};
use wayfield::Cell;

use super::{
    samples::{ROS, encode, greys, pgm},
    support::*,
};

#[test]
fn greys_are_costs_and_black_is_blocked() {
    let image = greys(2, &[0, 255, 170, 85]);
    for (name, bytes) in [
        ("a.png", encode(&image, ImageFormat::Png)),
        ("a.png", encode(&image.to_rgba16().into(), ImageFormat::Png)),
        ("a.bmp", encode(&image.to_rgb8().into(), ImageFormat::Bmp)),
        ("a.pgm", b"P2 2 2 3\n0 3\n2 1\n".to_vec()),
    ] {
        assert_eq!(read(name, &bytes, ""), [[X, 1.0], [4.0, 7.0]]);
        assert_eq!(read(name, &bytes, "invert"), [[1.0, X], [7.0, 4.0]]);
        assert_eq!(read(name, &bytes, "#000000=2 170=blocked"), [[2.0, 1.0], [X, 7.0]]);
    }
}

#[test]
fn many_greys_go_to_the_weight_layer() {
    let map = open("a.pgm", pgm(&Vec::from_iter(0..=255)), "").unwrap();
    assert_eq!(names(&map), ["ground", "black"]);
    for (grey, cost) in costs(&map)[0].iter().enumerate().skip(1) {
        assert!((cost / (1.0 + 9.0 * (255 - grey) as f64 / 255.0) - 1.0).abs() < 1e-7);
    }
}

#[test]
fn colours_and_holes_are_labels() {
    let image = RgbaImage::from_raw(3, 1, vec![255, 0, 0, 255, 0, 0, 0, 255, 9, 9, 9, 0]).unwrap();
    let bytes = encode(&image.into(), ImageFormat::Png);
    assert_refused("a.png", &bytes, &["`#ff0000`", "`#000000`", "`transparent`", "--cost"]);
    assert_eq!(read("a.png", &bytes, "#FF0000=3 transparent=blocked *=1"), [[3.0, 1.0, X]]);
    assert_says(open("a.png", &bytes, "*=1 invert"), &["--invert", "colours"]);
    assert_refused("a.png", &bytes[..50], &["cut short"]);

    let photo = RgbImage::from_fn(300, 1, |x, _| [x as u8, (x >> 8) as u8, 200].into());
    let row = &read("a.png", encode(&photo.into(), ImageFormat::Png), "#ff00c8=2 *=1")[0];
    assert_eq!((row[255], row.iter().sum::<f64>()), (2.0, 301.0));
}

fn ros(yaml: &str, levels: &[u8], flags: &str) -> Vec<f64> {
    let folder = Folder::new();
    folder.write("map.pgm", pgm(levels));
    costs(&folder.open("map.yaml", yaml, flags).unwrap()).concat()
}

#[test]
fn ros_modes_follow_nav2() {
    assert_eq!(ros(ROS, &[254, 205, 0], "unknown=5"), [1.0, 5.0, X]);
    assert_eq!(ros(&ROS.replace("0.196", "0.25"), &[254, 205, 0], ""), [1.0, 1.0, X]);
    assert_eq!(ros(&ROS.replace("negate: 0", "negate: true"), &[254, 0], ""), [X, 1.0]);
    assert_eq!(ros(ROS, &[254, 0], "invert"), [X, 1.0]);
    let scale = ROS.replace("0.65", "1.0").replace("0.196", "0.0") + "mode: scale\n";
    assert_eq!(ros(&scale, &[255, 204, 102, 0], ""), [1.0, 3.0, 7.0, X]);
    assert_eq!(ros(&format!("{ROS}mode: raw\n"), &[0, 35, 100, 255], "unknown=2"), [1.0, 4.5, X, 2.0]);
}

#[test]
fn a_ros_map_lies_where_its_origin_and_yaw_say() {
    let folder = Folder::new();
    assert_says(folder.open("map.yaml", ROS, ""), &["map.yaml", "image", "map.pgm", "missing"]);
    let image = RgbaImage::from_raw(1, 2, vec![255, 255, 255, 254, 255, 255, 255, 255]).unwrap();
    folder.write("map.png", encode(&image.into(), ImageFormat::Png));
    let yaml = ROS.replace(".pgm", ".png").replace("0.0]", "1.5707963267948966]");
    let map = folder.open("map.yaml", &yaml, "").unwrap();
    assert_eq!(costs(&map), [[X], [1.0]]);
    let [x, y] = map.frame().unwrap().centre(Cell::new(0, 0), map.size());
    assert!((x + 1.75).abs() < 1e-9 && (y - 2.25).abs() < 1e-9, "{x}, {y}");
    assert_says(folder.open("map.yaml", yaml.replace("resolution: 0.5\n", ""), ""), &["`resolution`"]);
    assert_says(folder.open("map.yaml", yaml + "mode: fuzzy", ""), &["`fuzzy`"]);
}
