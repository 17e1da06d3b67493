//! Says exactly what a map loses in another format.

use super::letters::{marked_route, terrain_row};
use crate::{
    format::export::{
        MapFormat,
        conventions::{FRAME_LOSS, rules_text},
        syntax::brief,
    },
    format::import::SourceFormat,
    format::wording::{abridged, counted},
    grid::{Cell, Rules},
    map::{Colour, Cost, Map, Tally, Unit},
};

/// The costs that come back as others, where `read_back` gives what a cost is once written and read again.
pub fn changed_costs(map: &Map, unit: &Unit, read_back: impl Fn(f64) -> f64) -> Option<String> {
    let changes = |cost: f64| cost.is_finite() && (read_back(cost) - cost).abs() > cost * 1e-6;
    let mut lies_unweighted = [false; 256];
    let (mut weighted, mut worst, mut worst_ratio) = (0, 1.0, 0.0);
    let mut weights = vec![1.0; map.size().width() as usize];
    for y in 0..map.size().height() {
        map.weights().read_row(Cell::new(0, y), &mut weights);
        for (terrain, &weight) in terrain_row(map, y).into_iter().zip(&weights) {
            if weight == 1.0 {
                lies_unweighted[terrain.index()] = true;
            } else if let cost = unit.cell_cost(terrain, weight)
                && changes(cost)
            {
                let ratio = (read_back(cost) / cost).max(cost / read_back(cost));
                weighted += 1;
                if ratio > worst_ratio {
                    (worst, worst_ratio) = (cost, ratio);
                }
            }
        }
    }
    let change = |cost: f64| format!("{} becomes {}", brief(cost), brief(read_back(cost)));
    let plain = (map.palette().iter())
        .filter(|&(id, _)| lies_unweighted[id.index()] && changes(unit.terrain_cost(id)))
        .map(|(id, terrain)| {
            let name = if is_telling(&terrain.name) { format!("{} ", terrain.name) } else { String::new() };
            name + &change(unit.terrain_cost(id))
        });
    let mut parts = abridged(plain.collect());
    if weighted > 0 {
        parts.push(format!("in {}, at worst {}", counted(weighted, "weighted cell"), change(worst)));
    }
    (!parts.is_empty()).then(|| format!("Costs change: {}.", parts.join("; ")))
}

/// All that a format leaves out, but for changes to costs and to the frame, which its writer knows best.
pub fn beyond_costs(map: &Map, unit: &Unit, format: MapFormat) -> Vec<String> {
    let places_itself =
        matches!(format, MapFormat::Asc | MapFormat::Ros | MapFormat::Tiled | MapFormat::TiledJson);
    let profiles = map.profiles().iter().map(|profile| profile.name.clone());
    let census = map.census(unit);
    let losses = [
        limit_loss(&census, format),
        terrain_loss(map, &census, format),
        route_loss(map, unit, format),
        left_out("Profiles", profiles.collect()),
        rules_loss(unit.rules, format),
        (map.frame().is_some() && !places_itself).then(|| FRAME_LOSS.to_owned()),
        (!map.description.is_empty()).then(|| "The description is left out.".to_owned()),
        map.reference.as_ref().map(|_| "The reference image is left out.".to_owned()),
    ];
    losses.into_iter().flatten().collect()
}

/// A cost times a weight may lie beyond what either alone can be.
fn limit_loss(census: &[Tally], format: MapFormat) -> Option<String> {
    use MapFormat::{Asc, Csv, Json, Npy, Tiled, TiledJson, Tsv};
    let extremes = census.iter().filter_map(|tally| tally.costs).flat_map(<[f64; 2]>::from);
    let beyond = extremes
        .filter(|_| matches!(format, Csv | Tsv | Json | Npy | Asc | Tiled | TiledJson))
        .find(|&cost| Cost::from_table(cost).is_err())?;
    Some(format!(
        "Wayfield will not read this file back, since a weighted cost of {beyond:e} is past its limits."
    ))
}

fn terrain_loss(map: &Map, census: &[Tally], format: MapFormat) -> Option<String> {
    let implied: &[&str] = match format {
        MapFormat::Tiled | MapFormat::TiledJson => return None,
        MapFormat::Text => &["wall"],
        MapFormat::Asc => &["nodata"],
        MapFormat::Ros => &["free", "occupied", "unknown"],
        MapFormat::Png | MapFormat::Pgm => &["black", "white"],
        MapFormat::MovingAi => &["wall", "outside", "trees"],
        _ => &[],
    };
    let terrains = map.palette().terrains().iter().zip(census);
    let painted = terrains.filter(|(_, tally)| tally.cells > 0).map(|(terrain, _)| terrain.name.clone());
    let what = if format == MapFormat::Picture { "Terrain names" } else { "Terrain names and colours" };
    left_out(what, painted.filter(|name| is_telling(name) && !implied.contains(&name.as_str())).collect())
}

/// Whether a terrain's name says more than the number or colour that it was read from.
fn is_telling(name: &str) -> bool {
    name.parse::<f64>().is_err() && name.parse::<Colour>().is_err() && !["ground", "blocked"].contains(&name)
}

fn route_loss(map: &Map, unit: &Unit, format: MapFormat) -> Option<String> {
    let mut names: Vec<_> = map.routes().iter().map(|route| route.name.clone()).collect();
    if let Some(route) = marked_route(map, unit).filter(|_| format == MapFormat::Text) {
        if route.stops().count() == 2 && route.expectation.is_none() {
            names.remove(0);
        } else {
            names[0] = format!("all of {} but its start and first goal", route.name);
        }
    }
    left_out("Routes", names)
}

fn rules_loss(rules: Rules, format: MapFormat) -> Option<String> {
    let read_back = match format {
        MapFormat::MovingAi => SourceFormat::MovingAi.usual_rules(),
        MapFormat::Ros => SourceFormat::Ros.usual_rules(),
        MapFormat::Asc => SourceFormat::Asc.usual_rules(),
        _ => Rules::default(),
    };
    let (own, read_back) = (rules_text(rules), rules_text(read_back));
    (own != read_back).then(|| format!("The rules ({own}) are left out: the file is read with {read_back}."))
}

fn left_out(what: &str, names: Vec<String>) -> Option<String> {
    (!names.is_empty()).then(|| format!("{what} are left out: {}.", abridged(names).join(", ")))
}
