//! Paths as a GeoJSON feature collection.

use std::io::Write;

use serde_json::{Value, json};

use super::{PathSet, SolvedRoute, set::Placement};
use crate::{
    format::export::{Export, conventions::rules_text},
    map::{WorldFrame, YAxis},
};

/// With no `crs` member, readers take positions as longitude and latitude.
const LONGITUDE_LATITUDE: u32 = 4326;
/// A plane that lies nowhere on the Earth, in well-known text.
const LOCAL_SYSTEM: &str = r#"LOCAL_CS["Map coordinates",UNIT["unknown",1]]"#;

pub fn geojson(set: PathSet<'_>) -> Export<'_> {
    let placement = set.placement(YAxis::Up);
    let system = system_name(placement.frame.as_ref());
    let unplaced = (system.as_deref() == Some(LOCAL_SYSTEM) && placement.frame.is_some()).then(|| {
        "The map has no EPSG code, so the paths line up with its grid but have no place on the Earth."
            .to_owned()
    });
    let legend = format!("Positions: {}.", placement.axes());
    Export::new(move |out| {
        write!(out, r#"{{"type":"FeatureCollection","#)?;
        if let Some(name) = &system {
            write!(out, r#""crs":{},"#, json!({"type": "name", "properties": {"name": name}}))?;
        }
        write!(out, r#""features":["#)?;
        for (index, route) in set.routes.iter().enumerate() {
            write!(out, "{}\n{}", if index == 0 { "" } else { "," }, feature(set, route, &placement))?;
        }
        Ok(writeln!(out, "\n]}}")?)
    })
    .saying(legend)
    .losing(unplaced)
}

/// The name for the `crs` member of GeoJSON's first edition, where GDAL takes a URN or well-known text.
fn system_name(frame: Option<&WorldFrame>) -> Option<String> {
    let well_known_text =
        frame.and_then(|frame| frame.projection.as_deref()).filter(|text| text.contains('['));
    match frame.and_then(|frame| frame.epsg) {
        Some(LONGITUDE_LATITUDE) => None,
        Some(code) => Some(format!("urn:ogc:def:crs:EPSG::{code}")),
        None => Some(well_known_text.unwrap_or(LOCAL_SYSTEM).trim().to_owned()),
    }
}

fn feature(set: PathSet<'_>, route: &SolvedRoute, placement: &Placement) -> Value {
    let positions: Vec<_> = set.points(route).iter().map(|point| placement.position(point.cell)).collect();
    let geometry = match positions[..] {
        [] => Value::Null,
        // A line needs two positions.
        [only] => json!({"type": "Point", "coordinates": only}),
        _ => json!({"type": "LineString", "coordinates": positions}),
    };
    let properties = json!({
        "name": route.name,
        "profile": route.profile,
        "status": route.answer.status.to_string(),
        "cost": route.answer.path.cost(),
        "length": placement.length(route),
        "optimal": route.answer.optimal,
        "axes": placement.axes(),
        "rules": rules_text(route.unit.rules),
    });
    json!({"type": "Feature", "properties": properties, "geometry": geometry})
}
