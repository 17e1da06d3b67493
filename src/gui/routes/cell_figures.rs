//! What a watched search knows of each cell: written in the cells when close, and beside the pointer.

use egui::{Align2, FontId, Pos2, Stroke, vec2};

use super::inks;
use crate::{
    grid::Cell,
    gui::{
        canvas::Canvas,
        theme::{self, space},
        widgets::{count, number},
    },
    search::{Algorithm, Method},
    worker::{Entry, Trace},
};

/// The zoom from which a cell has room for one figure.
pub const ONE_FIGURE: f32 = 30.0;
/// The zoom from which it has room for the others, and the step.
const ALL_FIGURES: f32 = 72.0;

/// The names of a method's figures. Without a heuristic, g says it all.
pub const fn names(method: Method) -> &'static [&'static str] {
    if method.algorithm.uses_heuristic() { &["g", "h", "f"] } else { &["g"] }
}

/// What the figure in the middle of a cell is.
pub const fn meaning(method: Method) -> &'static str {
    match method.algorithm {
        Algorithm::Bfs => "steps from the start",
        Algorithm::Greedy => "the estimate to the goal (h)",
        algorithm if algorithm.uses_heuristic() => "cost so far plus estimate (f)",
        _ => "cost so far (g)",
    }
}

/// The figures that [`names`] names.
pub fn values(entry: &Entry, method: Method) -> impl Iterator<Item = String> {
    [entry.g, entry.h, entry.f].into_iter().take(names(method).len()).map(|value| number(value.into()))
}

fn named(entry: &Entry, method: Method) -> Vec<String> {
    names(method).iter().zip(values(entry, method)).map(|(name, value)| format!("{name} {value}")).collect()
}

pub fn paint(canvas: &Canvas, trace: &Trace, method: Method) {
    if canvas.transform.zoom() >= ONE_FIGURE {
        let entries = canvas.transform.visible().cells().filter_map(|cell| trace.entry(cell));
        entries.for_each(|entry| paint_entry(canvas, &entry, method));
    }
}

fn paint_entry(canvas: &Canvas, entry: &Entry, method: Method) {
    let (zoom, square) = (canvas.transform.zoom(), canvas.transform.cell_rect(entry.cell));
    let size = (zoom * 0.22).clamp(9.0, 17.0).round();
    if let Some(parent) = entry.parent {
        let towards = (canvas.transform.centre(parent) - square.center()).normalized();
        let to_edge = towards / towards.abs().max_elem() * zoom / 2.0;
        let stroke = Stroke::new(1.2, theme::OUTLINE);
        let arrow = towards * (zoom * 0.2).min(space::L + space::S);
        // The pale rim lets it show on a path too.
        for stroke in [Stroke::new(3.6, inks::PLATE), stroke] {
            canvas.painter.arrow(square.center() + to_edge - arrow / 2.0, arrow, stroke);
        }
    }
    let rank = values(entry, method).last().unwrap_or_default();
    plate(canvas, square.center(), Align2::CENTER_CENTER, rank, theme::bold_font(size));
    if zoom >= ALL_FIGURES {
        let (inside, font) = (square.shrink(zoom * 0.11), FontId::proportional((size * 0.68).round()));
        if let [g, h, _] = &named(entry, method)[..] {
            plate(canvas, inside.center_top(), Align2::CENTER_TOP, format!("{g}  {h}"), font.clone());
        }
        if let Some(step) = entry.expanded_at {
            plate(canvas, inside.center_bottom(), Align2::CENTER_BOTTOM, format!("step {step}"), font);
        }
    }
}

/// Text on a pale plate, which hides any path that runs through the cell.
fn plate(canvas: &Canvas, position: Pos2, anchor: Align2, text: String, font: FontId) {
    let text = canvas.painter.layout_no_wrap(text, font, theme::OUTLINE);
    let place = anchor.anchor_size(position, text.size());
    canvas.painter.rect_filled(place.expand2(vec2(space::XS, 0.0)), theme::RADIUS, inks::PLATE);
    canvas.painter.galley(place.min, text, theme::OUTLINE);
}

/// Tells of the cell under the pointer, and outlines its parent.
pub fn paint_hovered(canvas: &Canvas, trace: &Trace, method: Method, cell: Cell) {
    let Some(entry) = trace.entry(cell) else { return };
    if let Some(parent) = entry.parent {
        canvas.outlined_rect(
            canvas.transform.cell_rect(parent).shrink(canvas.transform.zoom() * 0.06),
            inks::PARENT,
        );
    }
    canvas.outlined_rect(canvas.transform.cell_rect(cell), theme::HIGHLIGHT);
    let (square, view) = (canvas.transform.cell_rect(cell).expand(space::L), canvas.transform.viewport());
    // It opens towards the middle of the view, where there is room.
    let (corner, anchor) = match (square.center().x < view.center().x, square.center().y < view.center().y) {
        (true, true) => (square.right_bottom(), Align2::LEFT_TOP),
        (true, false) => (square.right_top(), Align2::LEFT_BOTTOM),
        (false, true) => (square.left_bottom(), Align2::RIGHT_TOP),
        (false, false) => (square.left_top(), Align2::RIGHT_BOTTOM),
    };
    canvas.tag(corner, anchor, facts(&entry, method).join("\n"));
}

/// An entry in words: its figures, then where and when it was reached.
pub fn facts(entry: &Entry, method: Method) -> [String; 2] {
    let parent = entry.parent.map_or("no parent".to_owned(), |parent| format!("parent {parent}"));
    let step = match entry.expanded_at {
        Some(step) => format!("expanded at step {}", count(step.into())),
        None => format!("open since step {}", count(entry.opened_at.into())),
    };
    [named(entry, method).join("   "), format!("{parent}   {step}")]
}
