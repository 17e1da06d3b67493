//! The body of the New map dialog.

use egui::{Align2, DragValue, ScrollArea, Slider, TextEdit, TextStyle, Ui, vec2};
use strum::VariantArray;

use super::resize::size_fields;
use crate::{
    edit::{Generator, Recipe},
    editor::{
        Severity,
        tools::{MapChoices, MapKind, NewMap},
    },
    gui::{Icon, canvas::MapPreview, theme::space, widgets},
};

pub const WIDTH: f32 = 680.0;
const CHOICES_WIDTH: f32 = 250.0;
const PREVIEW_HEIGHT: f32 = 320.0;
const TEXT_HEIGHT: f32 = 210.0;
const TYPING_HINT: &str =
    "S is the start, E the goal, # a wall and . open ground. A table of costs will do too.";
const REFRESH: std::time::Duration = std::time::Duration::from_millis(100);

pub fn show(ui: &mut Ui, new_map: &mut NewMap, preview: &mut MapPreview) {
    let generated =
        Generator::VARIANTS.iter().map(|&each| (MapKind::Generated(each), each.label(), each.description()));
    let mut kind = new_map.choices.kind;
    if widgets::segmented(ui, &mut kind, generated.chain([(MapKind::Typed, "Typed", TYPING_HINT)])).changed()
    {
        new_map.choices.choose(kind);
    }
    ui.add_space(space::S);
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(CHOICES_WIDTH);
            match new_map.choices.kind {
                MapKind::Generated(generator) => settings(ui, generator, &mut new_map.choices),
                MapKind::Typed => text_field(ui, &mut new_map.choices.text),
            }
            state(ui, new_map);
        });
        new_map.poll();
        picture(ui, new_map, preview);
    });
}

fn settings(ui: &mut Ui, generator: Generator, choices: &mut MapChoices) {
    size_fields(ui, &mut choices.sides);
    if let Some(label) = generator.amount_label() {
        widgets::row(ui, "Seed", |ui| {
            ui.add(DragValue::new(&mut choices.seed).speed(0.1)).accessible_name("Seed");
            if widgets::button(ui, Icon::Dices, "Shuffle").clicked() {
                choices.shuffle();
            }
        });
        widgets::slider(ui, label, Slider::new(&mut choices.amount, 0.0..=1.0).fixed_decimals(2));
    }
    if generator.has_passages() {
        widgets::slider(ui, "Passages", Slider::new(&mut choices.passage, 1..=Recipe::MAX_PASSAGE));
    }
    ui.add_space(space::S);
    widgets::note(ui, generator.description());
}

/// Long rows scroll, since wrapped ones would not line up.
fn text_field(ui: &mut Ui, text: &mut String) {
    let font = TextStyle::Monospace.resolve(ui.style());
    let mut unwrapped = |ui: &Ui, text: &dyn egui::TextBuffer, _| {
        ui.painter().layout_no_wrap(text.as_str().to_owned(), font.clone(), ui.visuals().text_color())
    };
    let field = TextEdit::multiline(text).layouter(&mut unwrapped).min_size(vec2(CHOICES_WIDTH, TEXT_HEIGHT));
    let scrolled = ScrollArea::both().max_height(TEXT_HEIGHT).min_scrolled_height(TEXT_HEIGHT);
    scrolled.show(ui, |ui| ui.add(field.desired_width(CHOICES_WIDTH)).accessible_name("Map as text"));
    widgets::note(ui, TYPING_HINT);
}

fn state(ui: &mut Ui, new_map: &NewMap) {
    if new_map.is_generating() {
        ui.ctx().request_repaint_after(REFRESH);
    }
    if let Some(done) = new_map.progress() {
        widgets::field(ui, "Generating", |ui| widgets::progress(ui, Some(done)));
    }
    if let Some(problem) = new_map.problem() {
        widgets::message(ui, Severity::Error, problem);
    }
}

fn picture(ui: &mut Ui, new_map: &NewMap, preview: &mut MapPreview) {
    if let Some(map) = new_map.preview() {
        let canvas = preview.show(ui, map, vec2(ui.available_width(), PREVIEW_HEIGHT));
        if let Some(route) = map.routes().first().filter(|_| new_map.choices.kind == MapKind::Typed) {
            for (cell, letter) in route.goals.iter().map(|&goal| (goal, "E")).chain([(route.start, "S")]) {
                canvas.tag(canvas.transform.centre(cell), Align2::CENTER_CENTER, letter);
            }
        }
    } else {
        ui.allocate_space(vec2(ui.available_width(), PREVIEW_HEIGHT));
    }
}
