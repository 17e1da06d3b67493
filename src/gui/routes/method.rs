//! The Search section: the result, and the choice of how to get it.

use egui::{Checkbox, Slider, SliderClamping, Ui};
use strum::VariantArray;

use super::{result, rules};
use crate::{
    editor::{Command, Editor, routes::RoutesCommand},
    grid::Rules,
    gui::{theme::space, widgets},
    search::{Algorithm, Heuristic, Method},
};

pub fn section(ui: &mut Ui, editor: &mut Editor) {
    widgets::section(ui, "Search", true, |ui| {
        result::show(ui, editor);
        let unit_rules = editor.tab().selected_unit().rules;
        rows(ui, ["Algorithm", "Heuristic", "Weight"], &mut editor.tab_mut().routes.method, unit_rules);
        rules::rows(ui, editor);
        widgets::fold(ui, "Path options", |ui| {
            for command in [RoutesCommand::Nearest, RoutesCommand::FewestTurns, RoutesCommand::Smooth] {
                option(ui, editor, command.into());
            }
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::S;
            widgets::command_button(ui, editor, RoutesCommand::Watch);
            widgets::command_icon(ui, editor, RoutesCommand::Compare);
            widgets::command_icon(ui, editor, RoutesCommand::CompareAll);
        });
        ui.add_space(space::S);
    });
}

/// The algorithm, heuristic and weight under these names, each with its explanation.
pub fn rows(ui: &mut Ui, [algorithm, heuristic, weight]: [&str; 3], method: &mut Method, rules: Rules) {
    let algorithms = Algorithm::VARIANTS.iter().map(|&each| (each, each.label(), each.explanation()));
    widgets::row(ui, "Algorithm", |ui| widgets::combo(ui, algorithm, &mut method.algorithm, algorithms));
    widgets::explanation(ui, method.algorithm.explanation());
    if method.algorithm.uses_heuristic() {
        let heuristics = Heuristic::VARIANTS.iter().map(|&each| (each, each.label(), each.explanation()));
        widgets::row(ui, "Heuristic", |ui| widgets::combo(ui, heuristic, &mut method.heuristic, heuristics));
        widgets::explanation(ui, heuristic_note(*method, rules));
    }
    if method.algorithm.uses_weight() {
        let slider =
            Slider::new(&mut method.weight, 0.0..=5.0).clamping(SliderClamping::Never).max_decimals(2);
        widgets::slider(ui, weight, slider);
        method.weight = method.weight.max(0.0);
        widgets::explanation(ui, "Above 1, it expands fewer cells but may miss the cheapest path.");
    }
}

fn heuristic_note(method: Method, rules: Rules) -> String {
    let stays_exact = !method.algorithm.uses_weight() && method.is_exact(rules);
    if stays_exact && !method.heuristic.is_safe(rules) {
        let safe = Heuristic::Auto.resolved(rules).label();
        format!("It can overestimate, so this algorithm uses {safe} instead. Choose A* to see it at work.")
    } else {
        method.heuristic.explanation().to_owned()
    }
}

/// A method in a few words: `Dijkstra`, `A* with Octile × 1.5`.
pub fn title(method: Method) -> String {
    let mut title = method.algorithm.label().to_owned();
    if method.algorithm.uses_heuristic() && method.heuristic != Heuristic::Auto {
        title += &format!(" with {}", method.heuristic.label());
    }
    if method.algorithm.uses_weight() && method.weight != 1.0 {
        title += &format!(" × {}", widgets::number(method.weight));
    }
    title
}

fn option(ui: &mut Ui, editor: &mut Editor, command: Command) {
    let (spec, mut on) = (command.spec(), command.is_checked(editor) == Some(true));
    if ui.add(Checkbox::new(&mut on, spec.label)).changed() {
        editor.run(command);
    }
    widgets::explanation(ui, spec.hint);
}
