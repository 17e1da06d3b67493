//! Paths as a layer of polylines.

use serde_json::{Value, json};

use super::{
    Dialect,
    document::{FreeIds, property},
    generated,
    source::SourceMap,
};
use crate::{
    format::export::{
        Export, SolvedRoute,
        conventions::rules_text,
        paths::{PathSet, Placement},
    },
    map::WorldFrame,
};

/// Adds the layer to a copy of the map's Tiled source or, where there is none, to a map made for the purpose.
pub fn paths(set: PathSet<'_>, dialect: Dialect) -> Export<'_> {
    let layer_in = move |frame: WorldFrame| {
        let placement = Placement::in_world(frame, set.map.size());
        move |free| layer(set, &placement, free)
    };
    let afresh = || {
        let make_layer = layer_in(generated::pixel_frame(set.map));
        generated::with_layer(set.map, set.map.default_unit(), dialect, move |free| Some(make_layer(free)))
            .saying("The paths are the layer `Routes`, over the map's terrains.")
    };
    let export = match SourceMap::of(set.map, dialect) {
        Ok(Some(source)) => {
            let (make_layer, loss) = (layer_in(source.frame.clone()), source.unpainted_loss());
            let legend = format!("The paths are the layer `Routes` in a copy of {}.", source.name());
            Export::new(move |out| source.write_copy(out, dialect, &make_layer)).saying(legend).losing(loss)
        }
        Ok(None) => afresh(),
        Err(cause) => afresh().losing([format!("The source map's own layers are left out: {cause}.")]),
    };
    export.saying("Positions are cell centres in pixels; y grows down.")
}

fn layer(set: PathSet<'_>, placement: &Placement, free: FreeIds) -> Value {
    let objects = set.with_paths().zip(free.object..).map(|(route, id)| object(set, route, placement, id));
    json!({
        "type": "objectgroup",
        "id": free.layer,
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
