//! Grid lines and cost numbers, which appear as the view comes close.

use std::collections::HashMap;

use egui::{Color32, FontId, Mesh, Rect, emath::GuiRounding, remap_clamp};

use super::{Canvas, terrain::Inks};
use crate::{
    grid::Cell,
    gui::{theme, widgets::number},
    map::{Map, Unit},
};

/// The zooms between which the lines fade in.
const LINES_APPEAR: std::ops::RangeInclusive<f32> = 7.0..=16.0;
const NUMBERS_APPEAR: f32 = 28.0;

pub(super) fn grid_lines(canvas: &Canvas) {
    let (transform, cells) = (&canvas.transform, canvas.transform.visible());
    let strength = remap_clamp(transform.zoom(), LINES_APPEAR, 0.0..=0.12);
    if strength == 0.0 || cells.is_empty() {
        return;
    }
    let (area, scale) = (transform.rect(cells), canvas.painter.pixels_per_point());
    let one_pixel = |at: f32| at.round_to_pixels(scale)..=at.round_to_pixels(scale) + 1.0 / scale;
    let corner = |x: u32, y: u32| transform.to_screen([x.into(), y.into()]);
    let columns =
        cells.columns().skip(1).map(|x| Rect::from_x_y_ranges(one_pixel(corner(x, 0).x), area.y_range()));
    let rows = cells.rows().skip(1).map(|y| Rect::from_x_y_ranges(area.x_range(), one_pixel(corner(0, y).y)));
    let mut mesh = Mesh::default();
    columns.chain(rows).for_each(|line| mesh.add_colored_rect(line, Color32::BLACK.gamma_multiply(strength)));
    canvas.painter.add(mesh);
}

/// Writes in each open cell what it costs the unit.
pub(super) fn cost_numbers(canvas: &Canvas, map: &Map, unit: &Unit, shading: bool) {
    let zoom = canvas.transform.zoom();
    if zoom < NUMBERS_APPEAR || is_plain_maze(map, unit, canvas.transform.visible().cells()) {
        return;
    }
    let font = FontId::proportional((zoom * 0.25).clamp(9.0, 14.0).round());
    let (inks, mut galleys) = (Inks::new(map.palette(), shading), HashMap::new());
    for cell in canvas.transform.visible().cells() {
        let cost = map.cost(cell, unit);
        if cost.is_finite() {
            let lay_out = || canvas.painter.layout_no_wrap(brief(cost), font.clone(), Color32::PLACEHOLDER);
            let galley = galleys.entry(cost.to_bits()).or_insert_with(lay_out);
            let ink = theme::ink_on(inks.cell(map, cell)).gamma_multiply(0.6);
            canvas.painter.galley(canvas.transform.centre(cell) - galley.size() / 2.0, galley.clone(), ink);
        }
    }
}

/// Whether the map has one open terrain, and these cells are all blocked or cost 1: numbers would tell nothing.
fn is_plain_maze(map: &Map, unit: &Unit, cells: impl Iterator<Item = Cell>) -> bool {
    let open = map.palette().terrains().iter().filter(|terrain| !terrain.cost.is_blocked());
    open.count() == 1 && cells.map(|cell| map.cost(cell, unit)).all(|cost| cost == 1.0 || cost.is_infinite())
}

/// At most four characters, so that it fits a cell.
fn brief(cost: f64) -> String {
    match cost {
        ..0.01 | 9_999.5.. => format!("{cost:.0e}"),
        ..10.0 => number((cost * 100.0).round() / 100.0),
        ..100.0 => number((cost * 10.0).round() / 10.0),
        _ => format!("{cost:.0}"),
    }
}
