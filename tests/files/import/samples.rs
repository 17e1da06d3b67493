//! Small files of each format, for the tests to read and to damage.

use std::io::{Cursor, Write};

use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{
    Compression,
    write::{GzEncoder, ZlibEncoder},
};
use image::{DynamicImage, GrayImage, ImageFormat};
use serde_json::{Value, json};

pub const ASC: &str =
    "ncols 3\nnrows 2\nxllcorner 500000\nyllcorner 4000000\ncellsize 30\nNODATA_value 7\n1 2.5 7\n4 5 -1\n";

pub const ROS: &str = "image: map.pgm\nresolution: 0.5\norigin: [-1.0, 2.0, 0.0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";

/// Tiles 1 to 4: plain, cost 3, a wall, and a road of cost 0.5.
pub const TILES: &str = r#"<tile id="0"><properties><property name="collides" value="false"/></properties></tile>
<tile id="1"><properties><property name="moveCost" value="3"/></properties></tile>
<tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>
<tile id="3" type="road"><properties><property name="moveCost" type="float" value="0.5"/></properties></tile>"#;

/// A 3×2 map of 16×8 px tiles.
pub fn tmx(attributes: &str, tiles: &str, layers: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map {attributes} width="3" height="2" tilewidth="16" tileheight="8">
<tileset firstgid="1" name="set">{tiles}</tileset>
{layers}
</map>"#
    )
}

pub fn layer(name: &str, ids: &str) -> String {
    format!(r#"<layer name="{name}" width="3" height="2"><data encoding="csv">{ids}</data></layer>"#)
}

pub fn packed_layer(ids: &[u32], compression: &str) -> String {
    let data =
        format!(r#"<data encoding="base64" compression="{compression}"> {} </data>"#, pack(ids, compression));
    format!(r#"<layer name="packed" width="3" height="2">{data}</layer>"#)
}

pub fn pack(ids: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = ids.iter().flat_map(|id| id.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => {
            ruzstd::encoding::compress(&*bytes, &mut packed, ruzstd::encoding::CompressionLevel::Fastest)
        }
        _ => packed = bytes,
    }
    STANDARD.encode(packed)
}

pub fn tmj(tileset: Value, layers: Value) -> String {
    json!({"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16, "tileheight": 8, "tilesets": [tileset], "layers": layers}).to_string()
}

pub fn tmj_layer(data: Value) -> Value {
    json!({"type": "tilelayer", "name": "ground", "width": 3, "height": 2, "compression": "zlib", "data": data})
}

pub fn ldtk_layer(name: &str, uid: u32, [width, grid]: [usize; 2], values: &[u32]) -> Value {
    json!({"__identifier": name, "__type": "IntGrid", "__cWid": width, "__cHei": values.len() / width,
        "__gridSize": grid, "layerDefUid": uid, "intGridCsv": values})
}

pub fn ldtk_level(name: &str, layers: &[Value]) -> Value {
    json!({"identifier": name, "worldX": 64, "worldY": -32, "layerInstances": layers})
}

/// Layer 1 defines only walls; layer 2 defines water as 2 and mud as 1.
pub fn ldtk(mut project: Value) -> String {
    project["defs"] = json!({"layers": [
        {"uid": 1, "intGridValues": [{"value": 1, "identifier": "walls", "color": "#112233"}]},
        {"uid": 2, "intGridValues": [{"value": 2, "identifier": "water"}, {"value": 1, "identifier": "mud"}]},
    ]});
    project.to_string()
}

pub fn npy(descr: &str, fortran: &str, shape: &str, data: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let header = format!("{{'descr': '{descr}', 'fortran_order': {fortran}, 'shape': {shape}, }}\n");
    let length = (header.len() as u16).to_le_bytes();
    b"\x93NUMPY\x01\x00".iter().copied().chain(length).chain(header.into_bytes()).chain(data).collect()
}

pub fn greys(width: u32, levels: &[u8]) -> DynamicImage {
    GrayImage::from_raw(width, levels.len() as u32 / width, levels.to_vec()).unwrap().into()
}

pub fn encode(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// One row of greys.
pub fn pgm(levels: &[u8]) -> Vec<u8> {
    [format!("P5\n# a comment\n{} 1\n255\n", levels.len()).as_bytes(), levels].concat()
}
