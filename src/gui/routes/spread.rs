//! The frontier and the visited cells of a watched search.

use egui::{Align2, Label, RichText, Ui, remap_clamp, vec2};

use super::{cell_figures, inks, method};
use crate::{
    editor::routes::Inspector,
    grid::Cell,
    gui::{
        canvas::{Canvas, Patch, TiledLayer},
        theme::{self, space},
        widgets::{self, count, number},
    },
    worker::{Recording, Shade, Trace},
};

/// The tint of one view.
#[derive(Default)]
pub struct SpreadLayer {
    tiles: TiledLayer,
    /// That of the trace when it was last painted.
    revision: u64,
}

impl SpreadLayer {
    pub fn paint(&mut self, canvas: &Canvas, recording: &Recording) {
        let (trace, mut canvas) = (&recording.trace, canvas.clone());
        canvas.painter.multiply_opacity(if recording.is_stale() { inks::STALE } else { 1.0 });
        // From close by, the terrain under the tint matters as much as the tint.
        canvas.painter.multiply_opacity(remap_clamp(canvas.transform.zoom(), 6.0..=24.0, 1.0..=0.72));
        match trace.redrawn_since(std::mem::replace(&mut self.revision, trace.revision())) {
            Some(squares) => squares.for_each(|square| self.tiles.invalidate(square)),
            None => self.tiles.invalidate_all(),
        }
        self.tiles.paint_patches(&canvas, |patch| fill(patch, trace));
    }
}

fn fill(patch: &mut Patch, trace: &Trace) {
    let (left, stride) = (patch.cells().left, patch.stride() as usize);
    for (y, mut texels) in patch.rows_mut() {
        let mut x = left;
        while !texels.is_empty() {
            let shades = trace.shades_from(Cell::new(x, y));
            let (run, rest) = texels.split_at_mut(shades.len().div_ceil(stride).min(texels.len()));
            for (texel, &shade) in run.iter_mut().zip(shades.iter().step_by(stride)) {
                *texel = inks::shade(shade);
            }
            x += (run.len() * stride) as u32;
            texels = rest;
        }
    }
}

/// Marks the cell in hand and, side by side, says which search a view shows and how it went.
pub fn paint_marks(canvas: &Canvas, inspector: &Inspector) {
    let Some((recording, method)) = inspector.run(canvas.pane) else { return };
    let ended = inspector.shows_end(canvas.pane);
    if let Some(cell) = recording.trace.trail().next().filter(|_| !ended) {
        canvas.outlined_rect(canvas.transform.cell_rect(cell).expand(1.0), theme::HIGHLIGHT);
    }
    if inspector.rival.is_some() {
        let progress = match recording.outcome().filter(|_| ended) {
            Some(Ok(answer)) => {
                let cost =
                    answer.path.cost().map_or("no path".to_owned(), |cost| format!("cost {}", number(cost)));
                format!("{cost}, {} expanded", count(answer.expanded))
            }
            Some(Err(_)) => "cannot run on this map".to_owned(),
            None => format!("{} expanded", count(recording.trace.step().into())),
        };
        let top = canvas.transform.viewport().center_top() + vec2(0.0, space::M);
        canvas.tag(top, Align2::CENTER_TOP, format!("{}: {progress}", method::title(method)));
    }
}

pub fn legend(ui: &mut Ui, inspector: &Inspector, shows_figures: bool) {
    let mut runs = (0..inspector.panes()).filter_map(|pane| inspector.run(pane));
    let from_both_ends = runs.any(|(recording, _)| recording.trace.is_two_ended());
    let entries = [
        (Shade::Frontier, "Frontier"),
        (Shade::Visited, "Visited"),
        (Shade::FrontierFromGoal, "Frontier, from the goal"),
        (Shade::VisitedFromGoal, "Visited, from the goal"),
    ];
    widgets::card(ui, |ui| {
        for &(shade, meaning) in &entries[..if from_both_ends { 4 } else { 2 }] {
            widgets::legend_entry(ui, inks::shade(shade).to_opaque(), meaning);
        }
        let names: &[_] = if inspector.rival.is_some() { &["Left", "Right"] } else { &["Figures"] };
        for (pane, name) in names.iter().enumerate().filter(|_| shows_figures) {
            if let Some((_, method)) = inspector.run(pane) {
                ui.add(
                    Label::new(
                        RichText::new(format!("{name}: {}", cell_figures::meaning(method))).small().weak(),
                    )
                    .extend(),
                );
            }
        }
    });
}
