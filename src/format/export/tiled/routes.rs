//! Paths as a layer of polylines.

use std::rc::Rc;

use serde_json::{Value, json};

use super::{
    Dialect,
    document::{Outline, property},
    generated,
    source::SourceMap,
    tileset::SHEET_SUFFIX,
};
use crate::format::export::{
    Export, SolvedRoute,
    conventions::rules_text,
    paths::{PathSet, Placement},
    picture::write_picture,
};

/// Adds the layer to a copy of the map's Tiled source or, where there is none, to a map made for the purpose.
pub fn paths(set: PathSet<'_>, dialect: Dialect) -> Export<'_> {
    let export = match SourceMap::of(set.map, dialect) {
        Ok(Some(source)) => on_copy(set, source, dialect),
        Ok(None) => on_fresh_map(set, dialect),
        Err(cause) => {
            on_fresh_map(set, dialect).losing([format!("The source map's own layers are left out: {cause}.")])
        }
    };
    export.saying("Positions are cell centres in pixels; y grows down.")
}

fn on_fresh_map(set: PathSet<'_>, dialect: Dialect) -> Export<'_> {
    let placement = Placement::in_world(generated::pixel_frame(set.map), set.map.size());
    generated::with_layer(set.map, set.map.default_unit(), dialect, move |outline| {
        Some(layer(set, &placement, outline))
    })
    .saying("The paths are the layer Routes, over the map's terrains.")
}

fn on_copy<'a>(set: PathSet<'a>, source: SourceMap<'a>, dialect: Dialect) -> Export<'a> {
    let (placement, source) = (Placement::in_world(source.frame.clone(), set.map.size()), Rc::new(source));
    let copied = Rc::clone(&source);
    let export = Export::new(move |out| {
        let mut additions = copied.additions(out.companion_name(SHEET_SUFFIX))?;
        let free_layer = copied.outline.free_layer + additions.layers.len() as u64;
        additions.layers.push(layer(set, &placement, Outline { free_layer, ..copied.outline }));
        copied.write_copy(out, dialect, additions)
    })
    .saying(format!("The paths are the layer Routes in a copy of {}.", source.name()))
    .losing(source.losses(set.map));
    let Some(painted) = &source.painted else { return export };
    let export =
        export.saying("The cells that you changed are the layer Painted.").losing(painted.tileset.losses());
    export.with_companion(SHEET_SUFFIX, move |out| {
        source.painted.iter().try_for_each(|painted| write_picture(out, &painted.tileset.draw_sheet()))
    })
}

fn layer(set: PathSet<'_>, placement: &Placement, outline: Outline) -> Value {
    let objects =
        set.with_paths().zip(outline.free_object..).map(|(route, id)| object(set, route, placement, id));
    json!({
        "type": "objectgroup",
        "id": outline.free_layer,
        "name": "Routes",
        "color": "#d55e00",
        "draworder": "topdown",
        "x": 0,
        "y": 0,
        "opacity": 1,
        "visible": true,
        "objects": objects.collect::<Value>(),
    })
}

fn object(set: PathSet<'_>, route: &SolvedRoute, placement: &Placement, id: u64) -> Value {
    let positions: Vec<_> = set.points(route).iter().map(|point| placement.position(point.cell)).collect();
    let [x, y] = positions.first().copied().unwrap_or_default();
    let mut properties = vec![
        property("cost", "float", route.answer.path.cost()),
        property("rules", "string", rules_text(route.unit.rules)),
        property("status", "string", route.answer.status.to_string()),
    ];
    properties.extend(route.profile.as_deref().map(|profile| property("profile", "string", profile)));
    let mut object = json!({
        "id": id,
        "name": route.name,
        "type": "route",
        "x": x,
        "y": y,
        "width": 0,
        "height": 0,
        "rotation": 0,
        "visible": true,
        "properties": properties,
    });
    if positions.len() == 1 {
        object["point"] = true.into();
    } else {
        object["polyline"] =
            positions.iter().map(|point| json!({"x": point[0] - x, "y": point[1] - y})).collect();
    }
    object
}
