//! The import preview, importing again, and the world frame.

mod frame;
mod preview;
mod reimport;

use std::{fs, path::PathBuf};

use wayfield::Cell;

use crate::harness::{Window, blank_map};

/// A window that shows this file in the import preview.
fn previewing(name: &str, text: &str) -> (Window, PathBuf) {
    let mut window = Window::new(blank_map(4, 4));
    let path = window.path(name);
    fs::write(&path, text).unwrap();
    window.editor_mut().open_path(path.clone());
    window.settle();
    (window, path)
}

fn click(window: &mut Window, name: &str) {
    window.click(name);
    window.settle();
}

fn first_row(window: &Window) -> Vec<f64> {
    let map = window.map();
    map.size().rect().columns().map(|x| map.cost(Cell::new(x, 0), &map.default_unit())).collect()
}

/// An infinite Tiled map one row high. Tile 1 is grass, 2 is mud and 3 is a wall.
fn tiled(left: i32, ids: &[u32], mud: f64) -> String {
    let tile = |id, class, name, value: String| {
        format!(
            r#"<tile id="{id}" type="{class}"><properties><property name="{name}" value="{value}"/></properties></tile>"#
        )
    };
    let tiles = [
        tile(0, "grass", "cost", "1".into()),
        tile(1, "mud", "cost", mud.to_string()),
        tile(2, "rock", "solid", "true".into()),
    ];
    let row = ids.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    format!(
        r#"<map infinite="1" tilewidth="16" tileheight="16"><tileset firstgid="1">{}</tileset><layer name="ground">
        <data encoding="csv"><chunk x="{left}" y="0" width="{}" height="1">{row}</chunk></data></layer></map>"#,
        tiles.concat(),
        ids.len()
    )
}
