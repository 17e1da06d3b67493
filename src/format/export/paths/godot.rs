//! Paths as Godot 4 text resources.

use std::io::{self, Write};

use super::{PathSet, SolvedRoute, set::Placement};
use crate::{
    format::export::{
        Export,
        conventions::rules_text,
        syntax::{brief, decimal, quoted},
    },
    map::YAxis,
};

/// One route is a `Curve2D`. A list is a plain resource whose `routes` metadata maps names to curves.
pub fn godot(set: PathSet<'_>) -> Export<'_> {
    let placement = set.placement(YAxis::Down);
    let (legend, loss) = (format!("Positions: {}.", placement.axes()), precision_loss(set, &placement));
    Export::new(move |out| match set.routes {
        [route] if !set.is_list() => {
            writeln!(out, "[gd_resource type=\"Curve2D\" format=3]\n\n[resource]")?;
            Ok(write_curve(out, set, route, &placement)?)
        }
        _ => Ok(write_list(out, set, &placement)?),
    })
    .saying(legend)
    .losing(loss)
}

fn write_list(out: &mut dyn Write, set: PathSet<'_>, placement: &Placement) -> io::Result<()> {
    writeln!(out, "[gd_resource type=\"Resource\" load_steps={} format=3]", set.routes.len() + 1)?;
    let mut entries = Vec::new();
    for (index, route) in set.routes.iter().enumerate() {
        writeln!(out, "\n[sub_resource type=\"Curve2D\" id=\"Curve2D_{index}\"]")?;
        write_curve(out, set, route, placement)?;
        entries.push(format!("{}: SubResource(\"Curve2D_{index}\")", quoted(&route.name)));
    }
    writeln!(out, "\n[resource]\nmetadata/routes = {{\n{}\n}}", entries.join(",\n"))
}

fn write_curve(
    out: &mut dyn Write,
    set: PathSet<'_>,
    route: &SolvedRoute,
    placement: &Placement,
) -> io::Result<()> {
    // Each point is its in-handle, its out-handle and its position. Zero handles keep the segments straight.
    let points: Vec<_> = (set.points(route).iter())
        .map(|point| placement.position(point.cell))
        .map(|[x, y]| format!("0, 0, 0, 0, {x}, {y}"))
        .collect();
    // Godot follows a curve through samples this far apart. Its default of 5 would cut across small cells.
    let cell_side = placement.frame.as_ref().map_or(1.0, |frame| frame.cell_size[0].min(frame.cell_size[1]));
    writeln!(out, "resource_name = {}", quoted(&route.name))?;
    writeln!(out, "bake_interval = {}", decimal(cell_side / 4.0))?;
    writeln!(out, "_data = {{\n\"points\": PackedVector2Array({})\n}}", points.join(", "))?;
    writeln!(out, "point_count = {}", points.len())?;
    writeln!(out, "metadata/status = \"{}\"", route.answer.status)?;
    if let Some(cost) = route.answer.path.cost() {
        writeln!(out, "metadata/cost = {}", decimal(cost))?;
    }
    writeln!(out, "metadata/axes = {}", quoted(&placement.axes()))?;
    writeln!(out, "metadata/rules = {}", quoted(&rules_text(route.unit.rules)))
}

/// Far from the origin, Godot's 32-bit vectors cannot tell the places within a cell apart.
fn precision_loss(set: PathSet<'_>, placement: &Placement) -> Option<String> {
    let cells = set.routes.iter().flat_map(|route| route.answer.path.cells());
    let errors =
        cells.flat_map(|cell| placement.position(cell)).map(|value| (f64::from(value as f32) - value).abs());
    let worst = errors.fold(0.0, f64::max);
    (worst > placement.frame.as_ref()?.cell_size[0] / 100.0)
        .then(|| format!("Godot's 32-bit vectors move positions by up to {}.", brief(worst)))
}
