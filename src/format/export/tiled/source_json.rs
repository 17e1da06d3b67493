//! Copies a map in Tiled's JSON.

use std::collections::BTreeMap;

use serde_json::{Value, json, value::RawValue};

use super::{
    document::{Additions, MAX_PLAIN_TILES, Outline, items, pack_tiles},
    tmx::attribute_text,
};
use crate::format::FormatError;

/// The map with additions, and in today's spelling.
pub fn copy(text: &str, relink: &dyn Fn(&str) -> String, additions: Additions) -> Result<Value, FormatError> {
    let mut map = read(text)?;
    modernise(&mut map, relink);
    additions.add_to(&mut map);
    Ok(map)
}

pub fn outline(text: &str) -> Result<Outline, FormatError> {
    let mut outline = Outline::EMPTY;
    note_all(&read(text)?, "map", &mut outline);
    Ok(outline)
}

/// Reads a map or a layer. Large layers are packed at once: as `Value`s, each tile would take dozens of bytes.
fn read(text: &str) -> Result<Value, FormatError> {
    let members: BTreeMap<String, &RawValue> = parse(text)?;
    let (mut node, mut large) = (json!({}), None);
    for (key, raw) in members {
        let text = raw.get();
        node[&key] = match key.as_str() {
            "layers" => {
                parse::<Vec<&RawValue>>(text)?.iter().map(|raw| read(raw.get())).collect::<Result<_, _>>()?
            }
            "data" if text.starts_with('[') => {
                let tiles: Vec<u32> = parse(text)?;
                if tiles.len() > MAX_PLAIN_TILES {
                    large = Some(tiles);
                    continue;
                }
                tiles.into()
            }
            _ => parse(text)?,
        };
    }
    if let Some(tiles) = large {
        pack_tiles(&mut node, tiles.chunks(MAX_PLAIN_TILES))?;
    }
    Ok(node)
}

fn parse<'a, T: serde::Deserialize<'a>>(text: &'a str) -> Result<T, FormatError> {
    serde_json::from_str(text).map_err(FormatError::malformed)
}

fn note_all(node: &Value, element: &str, outline: &mut Outline) {
    for (key, value) in node.as_object().into_iter().flatten().filter(|(key, _)| *key != "data") {
        outline.note(element, key, &attribute_text(value).unwrap_or_default());
    }
    for (list, element) in [("tilesets", "tileset"), ("layers", "layer"), ("objects", "object")] {
        items(&node[list]).iter().for_each(|item| note_all(item, element, outline));
    }
}

/// Respells links, and turns the keyed objects of Tiled before 1.2 into lists.
fn modernise(node: &mut Value, relink: &dyn Fn(&str) -> String) {
    let members = match node {
        Value::Array(items) => return items.iter_mut().for_each(|item| modernise(item, relink)),
        Value::Object(members) => members,
        _ => return,
    };
    list_old_tiles(members);
    let types = members.shift_remove("propertytypes").unwrap_or_default();
    if let Some(Value::Object(old)) = members.get("properties") {
        let listed = old.iter().map(|(name, value)| {
            json!({"name": name, "type": types[name].as_str().unwrap_or("string"), "value": value})
        });
        members["properties"] = listed.collect();
    }
    let is_file_property = members.get("type").is_some_and(|kind| kind == "file");
    for (key, member) in members {
        match (key.as_str(), member) {
            ("source" | "image" | "template", Value::String(link)) => *link = relink(link),
            ("value", Value::String(link)) if is_file_property => *link = relink(link),
            ("value", Value::Object(_)) | ("data", _) => {}
            (_, member) => modernise(member, relink),
        }
    }
}

fn list_old_tiles(tileset: &mut serde_json::Map<String, Value>) {
    let mut tiles: BTreeMap<u32, Value> = BTreeMap::new();
    for (old_key, key) in [
        ("tiles", None),
        ("tileproperties", Some("properties")),
        ("tilepropertytypes", Some("propertytypes")),
    ] {
        if !tileset.get(old_key).is_some_and(Value::is_object) {
            continue;
        }
        let Some(Value::Object(by_id)) = tileset.shift_remove(old_key) else { continue };
        for (id, content) in by_id.into_iter().filter(|(_, content)| content.is_object()) {
            let Ok(id) = id.parse() else { continue };
            let tile = tiles.entry(id).or_default();
            match key {
                Some(key) => tile[key] = content,
                None => *tile = content,
            }
            tile["id"] = id.into();
        }
    }
    if !tiles.is_empty() {
        tileset.insert("tiles".to_owned(), tiles.into_values().collect());
    }
}
