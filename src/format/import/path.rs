//! Paths that another program found.

use std::{fs, path::Path};

use serde_json::Value;

use super::{columns::read_columns, decode_text, json, number, text::quote};
use crate::format::{FormatError, Place};

/// Reads the cells of a path from Wayfield's JSON, a JSON array of points, or a CSV with the columns `x,y`.
/// There is at least one. They are signed, so that a step off the map can be judged like any other.
pub fn read_path(path: &Path) -> Result<Vec<[i64; 2]>, FormatError> {
    let read = || {
        let bytes = fs::read(path)?;
        let text = decode_text(&bytes);
        let points =
            if text.trim_start().starts_with(['{', '[']) { read_json(&text) } else { read_csv(&text) }?;
        if points.is_empty() { Err(FormatError::malformed("the path has no points")) } else { Ok(points) }
    };
    read().map_err(|error| error.in_file(path))
}

fn several_routes() -> FormatError {
    FormatError::ambiguous("the file holds several routes: export the one to be judged on its own")
}

fn read_csv(text: &str) -> Result<Vec<[i64; 2]>, FormatError> {
    let (mut points, mut first_route) = (Vec::new(), None);
    read_columns(text, ["x", "y"], Some("route"), |point, route| {
        points.push(point);
        if first_route.get_or_insert_with(|| route.to_owned()) == route {
            Ok(())
        } else {
            Err(several_routes())
        }
    })?;
    Ok(points)
}

fn read_json(text: &str) -> Result<Vec<[i64; 2]>, FormatError> {
    let root: Value = json::parse(text)?;
    let route = match member(&root, "routes").and_then(Value::as_array).map(Vec::as_slice) {
        Some([route]) => route,
        Some([_, _, ..]) => return Err(several_routes()),
        _ => &root,
    };
    let points = member(route, "points").unwrap_or(route).as_array();
    let points = points
        .ok_or_else(|| FormatError::malformed("a path needs `points`: a list like [{\"x\": 0, \"y\": 0}]"))?;
    let read = |(number, value): (u64, &Value)| {
        point(value).ok_or_else(|| {
            let message =
                format!("{} is not a cell: give x and y as whole numbers", quote(&value.to_string()));
            FormatError::malformed(message).at(Place::Part(format!("point {number}")))
        })
    };
    (1..).zip(points).map(read).collect()
}

fn point(value: &Value) -> Option<[i64; 2]> {
    let whole = |value: &Value| {
        value.as_f64().and_then(number::whole).or_else(|| number::parse_whole(value.as_str()?))
    };
    match value.as_array().map(Vec::as_slice) {
        Some([x, y]) => Some([whole(x)?, whole(y)?]),
        _ => Some([whole(member(value, "x")?)?, whole(member(value, "y")?)?]),
    }
}

/// C# writes its members' names with a capital.
fn member<'a>(object: &'a Value, name: &str) -> Option<&'a Value> {
    object.as_object()?.iter().find_map(|(key, value)| key.eq_ignore_ascii_case(name).then_some(value))
}
