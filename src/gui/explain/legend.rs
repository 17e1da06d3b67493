//! The cards in the canvas's corner that say what an overlay's colours mean, and hold its settings.

use std::time::Duration;

use egui::{DragValue, Label, RichText, Sides, Slider, Ui};

use super::{
    inks::{self, Ramp, strength},
    shading::{OUT_OF_REACH, covers_all, region_colour},
};
use crate::{
    editor::{
        Editor,
        explain::{Claim, Ends, ExplainCommand, Overlay, OverlayChoice, Shading, TabExplain},
    },
    gui::{
        Icon, theme,
        widgets::{card, count, field, icon_button, legend_entry, legend_ramp, note, number, segmented},
    },
};

const CARD_WIDTH: f32 = 190.0;
const MOST_ENTRIES: usize = inks::CLASS_COUNT;

/// A card under a title, with a button that runs `close`.
pub fn titled_card(
    ui: &mut Ui,
    editor: &mut Editor,
    title: &str,
    close: ExplainCommand,
    body: impl FnOnce(&mut Ui, &mut Editor),
) {
    card(ui, |ui| {
        ui.set_width(CARD_WIDTH);
        let text = RichText::new(title).font(theme::bold_font(theme::TEXT_SIZE)).strong();
        let heading = |ui: &mut Ui| ui.add(Label::new(text).truncate());
        let button = |ui: &mut Ui| icon_button(ui, Icon::X, &format!("Hide {title}")).clicked();
        let (_, closed) = Sides::new().shrink_left().show(ui, heading, button);
        body(ui, editor);
        if closed {
            editor.run(close);
        }
    });
}

pub fn overlay_card(ui: &mut Ui, editor: &mut Editor) {
    let Some(overlay) = editor.tab().explain.overlay else { return };
    titled_card(ui, editor, overlay.label(), ExplainCommand::Toggle(overlay), |ui, editor| {
        // Above the settings, so that a slider stays put as this line comes and goes: the card grows upward.
        if let Some(done) = editor.shading_progress() {
            note(ui, format!("Working it out… {:.0}%", 100.0 * done));
            ui.request_repaint_after(Duration::from_millis(100));
        } else if editor.tab().selected_route().is_none() && overlay.needs_route() {
            note(ui, "Place a route to see this.");
        }
        if let Some((choice, shown)) = editor.shading() {
            ui.scope(|ui| {
                ui.multiply_opacity(strength(ui, &shown));
                meanings(ui, editor, choice, shown.answer);
            });
        }
        settings(ui, overlay, &mut editor.tab_mut().explain);
    });
}

fn settings(ui: &mut Ui, overlay: Overlay, asked: &mut TabExplain) {
    let ends = |start, goal| [(Ends::Starts, start, ""), (Ends::Goals, goal, "")];
    match overlay {
        Overlay::CostField => drop(segmented(ui, &mut asked.ends, ends("From start", "To goal"))),
        Overlay::FirstSource => drop(segmented(ui, &mut asked.ends, ends("From starts", "To goals"))),
        Overlay::Range => {
            let budget = asked.budget.get_or_insert_default();
            let speed = (*budget / 100.0).max(0.01);
            field(ui, "Budget", |ui| ui.add(DragValue::new(budget).range(0.0..=f32::MAX).speed(speed)));
        }
        Overlay::Corridor => {
            ui.spacing_mut().slider_width = 56.0;
            let slider =
                Slider::new(&mut asked.corridor, 0.0..=200.0).logarithmic(true).smallest_positive(0.1);
            field(ui, "Within", |ui| ui.add(slider.max_decimals(1).suffix("%")));
        }
        Overlay::Arrows | Overlay::Regions | Overlay::Fit | Overlay::Overestimates => {}
    }
}

fn meanings(ui: &mut Ui, editor: &Editor, choice: &OverlayChoice, shading: &Shading) {
    let ramp = |ui: &mut Ui, ramp: &Ramp, low: &str, high: String| {
        legend_ramp(ui, |share| ramp.at(share), low, &high)
    };
    let remark = match shading {
        Shading::Costs { top, interval, .. } => {
            ramp(ui, Ramp::costs(), "0", format!("{}+", number(*top)));
            format!("A contour for every {} of cost.", number(*interval))
        }
        Shading::Arrows(_) => {
            "Each arrow is the best step toward the goal. Pale cells can reach it.".to_owned()
        }
        Shading::Range { area, .. } => {
            ramp(ui, Ramp::costs(), "0", number(choice.budget));
            format!("{} in reach of the start.", cells(*area))
        }
        Shading::Corridor(None) => "The route has no path, so it has no corridor.".to_owned(),
        Shading::Corridor(Some(_)) => {
            ramp(ui, Ramp::excess(), "best", format!("+{}%", number(editor.tab().explain.corridor.into())));
            "What the best path through each cell adds.".to_owned()
        }
        Shading::FirstSource { claims, .. } => claim_entries(ui, claims),
        Shading::Regions { regions, ranks } => {
            let mut largest: Vec<_> = ranks
                .iter()
                .zip(regions.areas())
                .filter(|(rank, _)| (**rank as usize) < MOST_ENTRIES)
                .collect();
            largest.sort_unstable();
            for (&rank, &area) in largest {
                legend_entry(ui, region_colour(rank as usize), &cells(area.into()));
            }
            match regions.count() {
                0 => "The unit can stand nowhere.".to_owned(),
                1 => "The unit can go everywhere that it fits.".to_owned(),
                many => format!("{} regions, with no way between them.", count(many as u64)),
            }
        }
        Shading::Fit(_) => fit_entry(ui, editor),
        Shading::Overestimates { heuristic, area: 0, .. } => {
            format!("{} never overestimates the cost to this goal.", heuristic.label())
        }
        Shading::Overestimates { heuristic, area, top, .. } => {
            ramp(ui, Ramp::excess(), "just over", format!("+{}%", number(*top)));
            format!("{} overestimates in {}.", heuristic.label(), cells(*area))
        }
    };
    if covers_all(choice.overlay) {
        legend_entry(ui, OUT_OF_REACH, "Out of reach");
    }
    note(ui, remark);
}

fn claim_entries(ui: &mut Ui, claims: &[Claim]) -> String {
    let reached = claims.iter().map(|claim| claim.area).sum::<u64>();
    for (index, claim) in claims.iter().enumerate().take(MOST_ENTRIES) {
        let percent = 100.0 * claim.area as f64 / reached.max(1) as f64;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        legend_entry(ui, inks::class(index), &format!("{percent:.1}%  {}", claim.name));
    }
    match claims.len() {
        ..=1 => "Add a route or a goal to share the map out.".to_owned(),
        2..=MOST_ENTRIES => format!("Shares of the {} in reach.", cells(reached)),
        all => format!("And {} more, in the same colours again.", all - MOST_ENTRIES),
    }
}

fn fit_entry(ui: &mut Ui, editor: &Editor) -> String {
    let footprint = editor.tab().selected_unit().rules.footprint;
    legend_entry(ui, inks::TOO_TIGHT, "Open, but too tight");
    if footprint.is_one_cell() {
        "The unit takes one cell, so it fits on all that are open.".to_owned()
    } else {
        format!("The unit is {footprint}. {}", footprint.explanation())
    }
}

/// A number of cells in words.
pub fn cells(amount: u64) -> String {
    format!("{} {}", count(amount), if amount == 1 { "cell" } else { "cells" })
}
