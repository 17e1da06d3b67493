//! The selected route's cost, whether it is the cheapest, and what the search took.

use std::{fmt::Debug, hash::Hash};

use egui::{Color32, Frame, Label, RichText, Sides, Ui};

use super::inks;
use crate::{
    analysis::Excess,
    editor::{
        Editor,
        routes::{RoutesCommand, Standing},
    },
    gui::{
        Icon,
        theme::{self, Colours, space},
        widgets::{self, count, number},
    },
    map::{Map, Route},
    search::Status,
    worker::{Effort, Solution},
};

/// What the card says of a route.
struct Verdict {
    headline: String,
    badge: Option<(String, Color32)>,
    detail: String,
}

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let frame = Frame::new().fill(ui.visuals().faint_bg_color).corner_radius(theme::CARD_RADIUS);
    frame.inner_margin(space::M).show(ui, |ui| {
        ui.set_width(ui.available_width());
        match editor.tab().selected_route() {
            Some((index, route)) => {
                ui.spacing_mut().interact_size.y = 0.0;
                figures(ui, editor, index, route);
            }
            None => widgets::empty_state(ui, Icon::Route, "This map has no route yet.", |ui| {
                widgets::command_button(ui, editor, RoutesCommand::NewRoute);
            }),
        }
    });
    ui.add_space(space::S);
}

/// How strongly to draw what is known of a subject. It dims at once when stale, and comes back gently, so that it
/// does not flicker under a moving brush.
pub fn strength(ctx: &egui::Context, subject: impl Hash + Debug, current: bool) -> f32 {
    let (target, seconds) = if current { (1.0, 0.15) } else { (inks::STALE, 0.0) };
    ctx.animate_value_with_time(egui::Id::unique(("strength", subject)), target, seconds)
}

fn figures(ui: &mut Ui, editor: &Editor, index: usize, route: &Route) {
    let (standing, colours) = (editor.tab().standing(index), theme::colours(ui));
    let Verdict { headline, badge, detail } = verdict(&standing, editor.tab().routes.finish.smooth, colours);
    let strength = strength(ui, index, standing.current);
    let badge = |ui: &mut Ui| {
        ui.multiply_opacity(strength);
        badge.map(|(text, colour)| widgets::badge(ui, text, colour))
    };
    Sides::new().height(theme::ROW_HEIGHT).shrink_left().truncate().show(
        ui,
        |ui| name(ui, index, route),
        badge,
    );
    ui.multiply_opacity(strength);
    ui.add(Label::new(RichText::new(headline).font(theme::bold_font(20.0)).color(colours.strong)).truncate());
    widgets::note(ui, detail);
    ui.add_space(space::XS);
    let found = standing.solution.filter(|solution| solution.answer.path.cost().is_some());
    let effort = standing.effort.filter(|_| standing.solution.is_some());
    let stats = [
        ("Length", found.map(|solution| length(solution, editor.map()))),
        ("Expanded", effort.map(|effort| count(effort.expanded))),
        ("Time", effort.map(|effort| widgets::duration(effort.time))),
    ];
    ui.columns(stats.len(), |columns| {
        for (ui, (name, value)) in columns.iter_mut().zip(stats) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(RichText::new(name).small().weak());
            ui.add(Label::new(value.unwrap_or_else(|| "–".to_owned())).truncate());
        }
    });
}

fn name(ui: &mut Ui, index: usize, route: &Route) {
    widgets::swatch(ui, inks::route(index));
    let unit = route.profile.as_ref().map(|unit| format!(" · {unit}")).unwrap_or_default();
    ui.weak(format!("{}{unit}", route.name));
}

fn length(solution: &Solution, map: &Map) -> String {
    let Some(frame) = map.frame() else { return number(solution.length) };
    let [width, height] = frame.cell_size;
    let length =
        if width == height { solution.length * width } else { frame.length(solution.answer.path.cells()) };
    format!("{} {}", number(length), frame.unit)
}

fn verdict(standing: &Standing, smooth: bool, colours: &Colours) -> Verdict {
    let plain = |headline: &str, detail: &str| Verdict {
        headline: headline.to_owned(),
        badge: None,
        detail: detail.to_owned(),
    };
    let Some(solution) = standing.solution else {
        return standing.failure.map_or(plain("Searching…", " "), |reason| plain("No answer", reason));
    };
    let (badge, colour, detail) = match solution.answer.status {
        Status::NoPath => return plain("No path", "No goal can be reached from the start."),
        Status::StartBlocked => return plain("No path", "The unit cannot stand on the start."),
        Status::GoalBlocked => return plain("No path", "The unit cannot stand on a waypoint or the goal."),
        Status::Partial => {
            ("partial".to_owned(), colours.warning, "It ends as near as it can get.".to_owned())
        }
        Status::Found => quality(solution, standing.effort, smooth, colours),
    };
    let cost = solution.answer.path.cost().unwrap_or_default();
    Verdict { headline: format!("Cost {}", number(cost)), badge: Some((badge, colour)), detail }
}

fn quality(
    solution: &Solution,
    effort: Option<Effort>,
    smooth: bool,
    colours: &Colours,
) -> (String, Color32, String) {
    let (cost, best) = solution.cost().zip(solution.best_cost()).unwrap_or_default();
    let excess = Excess::of(cost, best);
    if !excess.is_none() {
        let detail = format!("{} more than the cheapest, drawn in white.", number(excess.cost));
        (format!("{} dearer", widgets::percent(excess.percent)), colours.warning, detail)
    } else if smooth {
        (
            "smoothed".to_owned(),
            colours.accent_text,
            format!("From cell to cell, the best is {}.", number(best)),
        )
    } else if solution.answer.optimal {
        let algorithm = effort.map_or(solution.answer.algorithm, |effort| effort.algorithm).label();
        ("cheapest".to_owned(), colours.good, format!("Guaranteed by {algorithm}."))
    } else {
        ("cheapest".to_owned(), colours.good, "This time: the method does not promise it.".to_owned())
    }
}
