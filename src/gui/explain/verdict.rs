//! Another program's path, and what is wrong with it.

use egui::{Align2, Color32, Ui, vec2};

use super::{
    blockage::as_sentence,
    detour::excess_text,
    inks::{self, LINE_WIDTH, canvas_for, faded, strength},
    legend::titled_card,
};
use crate::{
    analysis::Verdict,
    editor::{Editor, Severity, explain::ExplainCommand, files::file_name},
    gui::{
        Icon,
        canvas::Canvas,
        routes::line,
        theme::{self, space},
        widgets::{badge, button, legend_entry, message, note, number, value_row},
    },
};

const LOADED: Color32 = inks::YELLOW;
const BEST: Color32 = inks::SKY;
const ILLEGAL: Color32 = inks::VERMILION;

pub fn card(ui: &mut Ui, editor: &mut Editor) {
    let Some(name) = editor.tab().explain.loaded.as_ref().map(|loaded| file_name(&loaded.file)) else {
        return;
    };
    titled_card(ui, editor, &name, ExplainCommand::ForgetPath, |ui, editor| {
        let Some((_, shown)) = editor.verdict() else {
            note(ui, "Judging it…");
            return;
        };
        ui.multiply_opacity(strength(ui, &shown));
        findings(ui, shown.answer);
        if let Some(step) = shown.answer.illegal
            && button(ui, Icon::Locate, "Show the step").clicked()
        {
            editor.tab_mut().view.look_at(middle(step.to));
        }
    });
}

fn findings(ui: &mut Ui, verdict: &Verdict) {
    let colours = theme::colours(ui);
    match verdict.illegal {
        Some(step) => message(ui, Severity::Error, as_sentence(step)),
        None if verdict.passes() => badge(ui, "Legal, and the cheapest", colours.good),
        None => badge(ui, "Legal, but dearer", colours.warning),
    };
    if let Some(cost) = verdict.cost() {
        value_row(ui, "True cost", number(cost));
    }
    value_row(ui, "Best cost", verdict.best.cost().map_or("no path".to_owned(), number));
    if let Some(excess) = verdict.excess() {
        value_row(ui, "Excess", excess_text(excess));
    }
    legend_entry(ui, LOADED, "The loaded path, from the dot");
    if shows_best(verdict) {
        legend_entry(ui, BEST, "The best between its ends");
    }
}

fn shows_best(verdict: &Verdict) -> bool {
    !verdict.passes() && verdict.best.cost().is_some()
}

pub fn marks(canvas: &Canvas, editor: &Editor) {
    let Some((loaded, shown)) = editor.verdict() else { return };
    let (canvas, verdict) = (canvas_for(canvas, &shown), shown.answer);
    if shows_best(verdict) {
        line(&canvas, verdict.best.cells(), LINE_WIDTH, BEST);
    }
    if verdict.illegal.is_some() {
        line(&faded(&canvas, 0.45), loaded.cells(), LINE_WIDTH, LOADED);
    }
    line(&canvas, verdict.walked.cells(), LINE_WIDTH, LOADED);
    let radius = (canvas.transform.zoom() * 0.15).max(space::S + 1.0);
    if let Some(start) = loaded.cells().next() {
        canvas.painter.circle(canvas.transform.centre(start), radius, LOADED, (1.5, theme::OUTLINE));
    }
    if let Some(step) = verdict.illegal {
        let [from, position] = [step.from, step.to].map(|point| canvas.transform.to_screen(middle(point)));
        canvas.outlined_line(vec![from, position], LINE_WIDTH, ILLEGAL);
        canvas.painter.circle(position, radius, ILLEGAL, (1.5, theme::OUTLINE));
        let text = format!("Step {}: {}", step.index, step.offence);
        // On the side away from the step, so that it hides neither that nor the corner beside it.
        let (away, anchor) =
            if from.y < position.y { (1.0, Align2::CENTER_TOP) } else { (-1.0, Align2::CENTER_BOTTOM) };
        canvas.tag(position + vec2(0.0, away * (radius + space::M)), anchor, text);
    }
}

/// The middle of a cell that may lie outside the map.
fn middle(point: [i64; 2]) -> [f64; 2] {
    point.map(|at| at as f64 + 0.5)
}
