//! What a watched search knows of each cell: written in the cells when close, and beside the pointer.

use egui::{Align2, FontId, Stroke, vec2};

use super::inks;
use crate::{
    grid::Cell,
    gui::{
        canvas::Canvas,
        theme::{self, space},
        widgets::{count, number},
    },
    worker::{Entry, Trace},
};

/// The zoom from which a cell has room for f.
const ONE_FIGURE: f32 = 30.0;
/// The zoom from which it has room for g, h and the step too.
const ALL_FIGURES: f32 = 72.0;

pub fn paint(canvas: &Canvas, trace: &Trace) {
    if canvas.transform.zoom() >= ONE_FIGURE {
        let entries = canvas.transform.visible().cells().filter_map(|cell| trace.entry(cell));
        entries.for_each(|entry| paint_entry(canvas, &entry));
    }
}

fn paint_entry(canvas: &Canvas, entry: &Entry) {
    let (zoom, square) = (canvas.transform.zoom(), canvas.transform.cell_rect(entry.cell));
    let size = (zoom * 0.22).clamp(9.0, 17.0).round();
    // On a pale plate, which hides any path that runs through the cell.
    let rank = canvas.painter.layout_no_wrap(number(entry.f.into()), theme::bold_font(size), theme::OUTLINE);
    let place = Align2::CENTER_CENTER.anchor_size(square.center(), rank.size());
    canvas.painter.rect_filled(place.expand2(vec2(space::XS, 0.0)), theme::RADIUS, inks::PLATE);
    canvas.painter.galley(place.min, rank, theme::OUTLINE);
    if let Some(parent) = entry.parent {
        let towards = (canvas.transform.centre(parent) - square.center()).normalized();
        let to_edge = towards / towards.abs().max_elem() * zoom / 2.0;
        let stroke = Stroke::new(1.2, theme::OUTLINE.gamma_multiply(0.6));
        let arrow = towards * (zoom * 0.2).min(space::L + space::S);
        canvas.painter.arrow(square.center() + to_edge - arrow / 2.0, arrow, stroke);
    }
    if zoom >= ALL_FIGURES {
        let (inside, font) =
            (square.shrink2(vec2(zoom * 0.12, zoom * 0.1)), FontId::proportional((size * 0.68).round()));
        let mut lines =
            vec![(Align2::CENTER_TOP, format!("g {}  h {}", number(entry.g.into()), number(entry.h.into())))];
        lines.extend(entry.expanded_at.map(|step| (Align2::CENTER_BOTTOM, format!("step {step}"))));
        for (anchor, text) in lines {
            canvas.painter.text(anchor.pos_in_rect(&inside), anchor, text, font.clone(), theme::OUTLINE);
        }
    }
}

/// Tells of the cell under the pointer, and outlines its parent.
pub fn paint_hovered(canvas: &Canvas, trace: &Trace, cell: Cell) {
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
    canvas.tag(corner, anchor, facts(&entry).join("\n"));
}

/// An entry in words: its figures, then where and when it was reached.
pub fn facts(entry: &Entry) -> [String; 2] {
    let [g, h, f] = [entry.g, entry.h, entry.f].map(|figure| number(figure.into()));
    let parent = entry.parent.map_or("no parent".to_owned(), |parent| format!("parent {parent}"));
    let step = match entry.expanded_at {
        Some(step) => format!("expanded at step {}", count(step.into())),
        None => format!("open since step {}", count(entry.opened_at.into())),
    };
    [format!("g {g}   h {h}   f {f}"), format!("{parent}   {step}")]
}
