//! Spells a map in Tiled's JSON as TMX. For the most part, plain members become attributes and the rest elements.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::document::items;
use crate::format::export::syntax::xml;

/// The members that are lists of elements, in TMX's order: each with its items' name and any wrapper's.
const LISTS: [(&str, &str, Option<&str>); 9] = [
    ("tilesets", "tileset", None),
    ("terrains", "terrain", Some("terraintypes")),
    ("tiles", "tile", None),
    ("wangsets", "wangset", Some("wangsets")),
    ("colors", "wangcolor", None),
    ("wangtiles", "wangtile", None),
    ("animation", "frame", Some("animation")),
    ("objects", "object", None),
    ("layers", "layer", None),
];
/// The flags that are empty elements.
const SHAPES: [&str; 3] = ["ellipse", "point", "capsule"];
/// The members of a node that go to its `image`, with their names there.
const IMAGE: [(&str, &str); 4] =
    [("image", "source"), ("transparentcolor", "trans"), ("imagewidth", "width"), ("imageheight", "height")];
/// The members that go to a layer's `data`, or that TMX has no use for.
const DATA: [&str; 5] = ["data", "encoding", "compression", "startx", "starty"];

pub fn write_map(out: &mut dyn Write, map: &Value) -> io::Result<()> {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    Element::of("map", map).write(out, 0)
}

/// Writes a `layer` or a `tileset` as a child of a map.
pub fn write_part(out: &mut dyn Write, name: &'static str, part: &Value) -> io::Result<()> {
    Element::of(name, part).write(out, 1)
}

#[derive(Default)]
struct Element {
    name: &'static str,
    attributes: Vec<(String, String)>,
    children: Vec<Element>,
    text: String,
}

impl Element {
    fn of(name: &'static str, node: &Value) -> Self {
        let mut element = Self::with_children(layer_name(name, node), children(node));
        // These have a `type` only to say what they are, which in TMX their names do.
        let is_typed_by_name = matches!(name, "map" | "tileset" | "layer" | "objectgroup");
        for (key, value) in node.as_object().into_iter().flatten() {
            let key = key.as_str();
            let goes_elsewhere = SHAPES.contains(&key)
                || DATA.contains(&key)
                || IMAGE.iter().any(|(member, _)| *member == key)
                || (key == "type" && is_typed_by_name);
            let is_name =
                key.starts_with(char::is_alphabetic) && key.bytes().all(|byte| byte.is_ascii_alphanumeric());
            match attribute_text(value) {
                Some(text) if key == "text" => element.text = text,
                Some(text) if is_name && !goes_elsewhere => element.attributes.push((key.to_owned(), text)),
                _ => {}
            }
        }
        element
    }

    fn with_children(name: &'static str, children: Vec<Self>) -> Self {
        Self { name, children, ..Self::default() }
    }

    fn write(&self, out: &mut dyn Write, depth: usize) -> io::Result<()> {
        write!(out, "{:depth$}<{}", "", self.name)?;
        for (key, value) in &self.attributes {
            write!(out, " {key}=\"{}\"", xml(value))?;
        }
        if !self.children.is_empty() {
            writeln!(out, ">")?;
            self.children.iter().try_for_each(|child| child.write(out, depth + 1))?;
            writeln!(out, "{:depth$}</{}>", "", self.name)
        } else if !self.text.is_empty() {
            writeln!(out, ">{}</{}>", quick_xml::escape::partial_escape(&self.text), self.name)
        } else {
            writeln!(out, "/>")
        }
    }
}

fn layer_name(name: &'static str, node: &Value) -> &'static str {
    let kinds = ["objectgroup", "imagelayer", "group"];
    kinds.into_iter().find(|&kind| name == "layer" && node["type"] == kind).unwrap_or(name)
}

pub fn attribute_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(flag) => Some(u8::from(*flag).to_string()),
        Value::Number(number) => number.as_f64().map(|number| number.to_string()),
        Value::Array(numbers) if numbers.first().is_some_and(Value::is_number) => Some(joined(numbers)),
        _ => None,
    }
}

fn joined(numbers: &[Value]) -> String {
    numbers.iter().map(Value::to_string).collect::<Vec<_>>().join(",")
}

fn children(node: &Value) -> Vec<Element> {
    let member = |name: &'static str| node[name].is_object().then(|| Element::of(name, &node[name]));
    let mut children: Vec<_> =
        ["tileoffset", "grid", "transformations"].into_iter().filter_map(member).collect();
    children.extend(properties(items(&node["properties"])));
    children.extend(image(node));
    children.extend(["objectgroup", "text"].into_iter().filter_map(member));
    children.extend(
        SHAPES.into_iter().filter(|&shape| node[shape] == true).map(|shape| Element::of(shape, &Value::Null)),
    );
    children.extend(
        ["polygon", "polyline"].into_iter().filter_map(|shape| outline(shape, node[shape].as_array()?)),
    );
    children.extend((node["type"] == "tilelayer").then(|| data(node)));
    for (key, name, wrapper) in LISTS {
        let list: Vec<_> = items(&node[key]).iter().map(|item| Element::of(name, item)).collect();
        match wrapper {
            Some(wrapper) if !list.is_empty() => children.push(Element::with_children(wrapper, list)),
            _ => children.extend(list),
        }
    }
    children
}

fn properties(list: &[Value]) -> Option<Element> {
    (!list.is_empty()).then(|| {
        Element::with_children("properties", list.iter().map(|node| property("property", node)).collect())
    })
}

/// A property, or an item of one that is a list.
fn property(name: &'static str, node: &Value) -> Element {
    let mut node = node.clone();
    let members: Vec<_> = (node["value"].as_object().into_iter().flatten())
        .map(|(name, value)| json!({"name": name, "type": member_type(value), "value": value}))
        .collect();
    if let Some(flag) = node["value"].as_bool() {
        node["value"] = flag.to_string().into();
    }
    let list = items(&node["value"]).iter().map(|item| property("item", item));
    Element { children: list.chain(properties(&members)).collect(), ..Element::of(name, &node) }
}

/// JSON leaves the types of a class's members to the project, and TMX states them.
fn member_type(value: &Value) -> &'static str {
    match value {
        Value::Bool(_) => "bool",
        Value::Number(number) if number.is_f64() => "float",
        Value::Number(_) => "int",
        Value::Object(_) => "class",
        _ => "string",
    }
}

fn image(node: &Value) -> Option<Element> {
    node["image"].as_str().filter(|source| !source.is_empty())?;
    let attributes =
        IMAGE.iter().filter_map(|&(member, key)| Some((key.to_owned(), attribute_text(&node[member])?)));
    Some(Element { name: "image", attributes: attributes.collect(), ..Element::default() })
}

fn outline(shape: &'static str, points: &[Value]) -> Option<Element> {
    let pairs = points.iter().map(|point| Some(format!("{},{}", point["x"].as_f64()?, point["y"].as_f64()?)));
    Some(Element::of(shape, &json!({"points": pairs.collect::<Option<Vec<_>>>()?.join(" ")})))
}

fn data(layer: &Value) -> Element {
    let tiles = |node: &Value| match &node["data"] {
        Value::Array(ids) => {
            let width = node["width"].as_u64().unwrap_or_default().max(1) as usize;
            format!("\n{}\n", ids.chunks(width).map(joined).collect::<Vec<_>>().join(",\n"))
        }
        packed => packed.as_str().unwrap_or_default().to_owned(),
    };
    let chunks = items(&layer["chunks"])
        .iter()
        .map(|chunk| Element { text: tiles(chunk), ..Element::of("chunk", chunk) });
    let mut attributes =
        vec![("encoding".to_owned(), layer["encoding"].as_str().unwrap_or("csv").to_owned())];
    let compression = layer["compression"].as_str().filter(|name| !name.is_empty());
    attributes.extend(compression.map(|name| ("compression".to_owned(), name.to_owned())));
    Element { name: "data", attributes, children: chunks.collect(), text: tiles(layer) }
}
