//! Paths as JSON and RON. Both hold the same record, with no nulls or nested arrays, which Unity cannot read.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::{PathSet, SolvedRoute};
use crate::{
    format::{
        FormatError,
        export::{Export, conventions::CELL_AXES, syntax::stream_error},
    },
    grid::{Footprint, Rules},
};

#[derive(Serialize)]
#[serde(untagged)]
enum Document<R> {
    One(R),
    List { routes: Vec<R> },
}

#[derive(Serialize)]
struct Record<'a, P> {
    #[serde(skip_serializing_if = "str::is_empty")]
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    profile: Option<&'a str>,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<f64>,
    length: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    length_in_cells: Option<f64>,
    optimal: bool,
    algorithm: &'static str,
    heuristic: &'static str,
    expanded: u64,
    axes: String,
    rules: RulesRecord,
    points: Vec<P>,
}

#[derive(Serialize)]
struct RulesRecord {
    moves: usize,
    corners: &'static str,
    step: &'static str,
    diagonal: &'static str,
    size: u32,
    radius: f64,
}

#[derive(Serialize)]
struct PointRecord {
    x: u32,
    y: u32,
    cost: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    world_x: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    world_y: Option<f64>,
}

pub fn json(set: PathSet<'_>) -> Export<'_> {
    Export::new(move |out| {
        // Points go in already serialised, so that each takes one line.
        let document: Document<Record<'_, Box<RawValue>>> =
            document(set, |point| to_raw_value(&point).map_err(stream_error))?;
        serde_json::to_writer_pretty(&mut *out, &document).map_err(stream_error)?;
        Ok(writeln!(out)?)
    })
    .saying(format!("{}.", axes(set)))
}

pub fn ron(set: PathSet<'_>) -> Export<'_> {
    Export::new(move |out| {
        let style = ron::ser::PrettyConfig::new()
            .new_line("\n")
            .depth_limit(if set.is_list() { 4 } else { 2 })
            .extensions(ron::extensions::Extensions::IMPLICIT_SOME);
        let text = ron::ser::to_string_pretty(&document(set, Ok)?, style).map_err(io::Error::other)?;
        Ok(writeln!(out, "{text}")?)
    })
    .saying(format!("{}.", axes(set)))
}

/// For the formats whose points have `x`, `y`, `world_x` and `world_y`.
pub fn axes(set: PathSet<'_>) -> String {
    match set.extra_placement() {
        Some(world) => format!("{CELL_AXES}. world_x and world_y are {}", world.axes()),
        None => CELL_AXES.to_owned(),
    }
}

fn document<P>(
    set: PathSet<'_>,
    finish: impl Fn(PointRecord) -> Result<P, FormatError>,
) -> Result<Document<Record<'_, P>>, FormatError> {
    let mut records = set.routes.iter().map(|route| record(set, route, &finish));
    match (!set.is_list()).then(|| records.next()).flatten() {
        Some(only) => only.map(Document::One),
        None => Ok(Document::List { routes: records.collect::<Result<_, _>>()? }),
    }
}

fn record<'a, P>(
    set: PathSet<'a>,
    route: &'a SolvedRoute,
    finish: impl Fn(PointRecord) -> Result<P, FormatError>,
) -> Result<Record<'a, P>, FormatError> {
    let (answer, world) = (&route.answer, set.extra_placement());
    let points = set.points(route).into_iter().map(|point| {
        let (world_x, world_y) = world.as_ref().map(|world| world.position(point.cell).into()).unzip();
        finish(PointRecord { x: point.cell.x, y: point.cell.y, cost: point.cost, world_x, world_y })
    });
    Ok(Record {
        name: &route.name,
        profile: route.profile.as_deref(),
        status: answer.status.into(),
        cost: answer.path.cost(),
        length: world.as_ref().map_or(answer.path.length(), |world| world.length(route)),
        length_in_cells: world.as_ref().map(|_| answer.path.length()),
        optimal: answer.optimal,
        algorithm: answer.algorithm.into(),
        heuristic: answer.heuristic.into(),
        expanded: answer.expanded,
        axes: axes(set),
        rules: route.unit.rules.into(),
        points: points.collect::<Result<_, _>>()?,
    })
}

impl From<Rules> for RulesRecord {
    fn from(rules: Rules) -> Self {
        let (size, radius) = match rules.footprint {
            Footprint::Square(size) => (size, 0.0),
            Footprint::Round(radius) => (1, radius),
        };
        Self {
            moves: rules.moves.directions().len(),
            corners: rules.corners.into(),
            step: rules.step.into(),
            diagonal: rules.diagonal.into(),
            size,
            radius,
        }
    }
}
