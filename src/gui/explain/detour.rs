//! "Why not through here?" on the map.

use egui::{Align2, Color32, Ui, vec2};

use super::{
    inks::{self, canvas_for, strength},
    legend::titled_card,
};
use crate::{
    analysis::{Detour, Excess},
    editor::{
        Editor,
        explain::{ExplainCommand, Probe},
    },
    gui::{
        canvas::Canvas,
        routes::line,
        theme::{self, space},
        widgets::{legend_entry, note, number, percent, signed, value_row},
    },
};

/// No route has it.
const COLOUR: Color32 = theme::HIGHLIGHT;

/// An excess as `+12 (3.4%)`, or `none`.
pub fn excess_text(excess: Excess) -> String {
    if excess.is_none() {
        "none".to_owned()
    } else {
        format!("{} ({})", signed(excess.cost), percent(excess.percent))
    }
}

pub fn card(ui: &mut Ui, editor: &mut Editor) {
    if editor.tab().explain.probe == Probe::Off {
        return;
    }
    titled_card(ui, editor, "Why not through here?", ExplainCommand::Probe, |ui, editor| {
        let Some((cell, shown)) = editor.detour() else {
            note(ui, "Point at a cell.");
            return;
        };
        ui.multiply_opacity(strength(ui, &shown));
        let Some(Detour { path, excess }) = shown.answer else {
            note(ui, format!("No path of this route can pass {cell}."));
            return;
        };
        legend_entry(ui, COLOUR, &format!("The best path through {cell}"));
        value_row(ui, "Cost", number(path.cost().unwrap_or_default()));
        value_row(ui, "Excess", excess_text(*excess));
    });
}

pub fn marks(canvas: &Canvas, editor: &Editor) {
    let Some((&cell, shown)) = editor.detour() else { return };
    let canvas = canvas_for(canvas, &shown);
    if let Some(detour) = shown.answer {
        line(&canvas, detour.path.cells(), inks::LINE_WIDTH, COLOUR);
    }
    let text = match shown.answer {
        None => "No way through here".to_owned(),
        Some(detour) if detour.excess.is_none() => "As cheap as the best".to_owned(),
        Some(detour) => excess_text(detour.excess),
    };
    let rect = canvas.transform.cell_rect(cell).expand(space::XS);
    canvas.outlined_rect(rect, COLOUR);
    canvas.tag(rect.center_top() - vec2(0.0, space::M), Align2::CENTER_BOTTOM, text);
}
