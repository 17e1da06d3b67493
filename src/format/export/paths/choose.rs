//! Picks the writer for paths.

use super::{PathOptions, PathSet, SolvedRoute, csv, geojson, godot, png, record, ros, svg, text};
use crate::{
    format::export::{
        Export, PathFormat,
        tiled::{self, Dialect},
    },
    map::Map,
};

impl<'a> Export<'a> {
    /// The paths of routes on `map`.
    pub fn paths(map: &'a Map, routes: &'a [SolvedRoute], format: PathFormat, options: PathOptions) -> Self {
        let set = PathSet { map, routes, options };
        let export = match format {
            PathFormat::Json => record::json(set),
            PathFormat::Ron => record::ron(set),
            PathFormat::Csv => csv::csv(set),
            PathFormat::Text => text::text(set),
            PathFormat::GeoJson => geojson::geojson(set),
            PathFormat::Svg => svg::svg(set),
            PathFormat::Png => png::png(set),
            PathFormat::Tiled => tiled::paths(set, Dialect::Xml),
            PathFormat::TiledJson => tiled::paths(set, Dialect::Json),
            PathFormat::Godot => godot::godot(set),
            PathFormat::Ros => ros::ros(set),
        };
        let tells_status =
            matches!(format, PathFormat::Json | PathFormat::Ron | PathFormat::Text | PathFormat::GeoJson);
        let untold = routes.iter().filter(|route| !tells_status && route.answer.path.points.is_empty());
        export.saying(set.rules_legend()).losing(untold.map(|route| {
            let name = if route.name.is_empty() { "The route" } else { &route.name };
            format!("{name} has no path to write ({}).", route.answer.status)
        }))
    }
}
