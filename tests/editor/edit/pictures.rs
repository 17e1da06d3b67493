//! Small maps as text: the terrains' symbols, with a space between rows.

use wayfield::{
    Cell, Map, Size,
    map::{Palette, TerrainId},
};

/// A map with the default palette.
pub fn drawn(picture: &str) -> Map {
    let rows: Vec<&str> = picture.split(' ').collect();
    let mut map = Map::new(Size::new(rows[0].len() as u64, rows.len() as u64).unwrap(), Palette::default());
    for (cell, symbol) in map.size().rect().cells().zip(rows.concat().chars()) {
        let id = map.palette().symbols().iter().position(|&known| known == symbol).unwrap();
        map.set_terrain(cell, TerrainId(id as u8)).unwrap();
    }
    map
}

pub fn picture(map: &Map) -> String {
    let symbol = |x, y| map.palette().symbols()[map.terrain().get(Cell::new(x, y)).unwrap().index()];
    let row = |y| map.size().rect().columns().map(|x| symbol(x, y)).collect::<String>();
    map.size().rect().rows().map(row).collect::<Vec<_>>().join(" ")
}
