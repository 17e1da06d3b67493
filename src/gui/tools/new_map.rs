//! The body of the New map dialog.

use egui::{DragValue, Slider, Ui, vec2};
use strum::VariantArray;

use super::resize::size_fields;
use crate::{
    edit::{Generator, Recipe},
    editor::{Severity, tools::NewMap},
    gui::{Icon, canvas::MapPreview, theme::space, widgets},
};

pub const WIDTH: f32 = 680.0;
const CHOICES_WIDTH: f32 = 250.0;
const PREVIEW_HEIGHT: f32 = 320.0;
const REFRESH: std::time::Duration = std::time::Duration::from_millis(100);

pub fn show(ui: &mut Ui, new_map: &mut NewMap, preview: &mut MapPreview) {
    let mut generator = new_map.generator;
    let choices = Generator::VARIANTS.iter().map(|&each| (each, each.label(), each.description()));
    if widgets::segmented(ui, &mut generator, choices).changed() {
        new_map.choose(generator);
    }
    ui.add_space(space::S);
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(CHOICES_WIDTH);
            settings(ui, new_map);
        });
        new_map.poll();
        picture(ui, new_map, preview);
    });
}

fn settings(ui: &mut Ui, new_map: &mut NewMap) {
    size_fields(ui, &mut new_map.sides);
    if let Some(label) = new_map.generator.amount_label() {
        widgets::row(ui, "Seed", |ui| {
            ui.add(DragValue::new(&mut new_map.seed).speed(0.1)).accessible_name("Seed");
            if widgets::button(ui, Icon::Dices, "Shuffle").clicked() {
                new_map.shuffle();
            }
        });
        widgets::slider(ui, label, Slider::new(&mut new_map.amount, 0.0..=1.0).fixed_decimals(2));
    }
    if new_map.generator.has_passages() {
        widgets::slider(ui, "Passages", Slider::new(&mut new_map.passage, 1..=Recipe::MAX_PASSAGE));
    }
    ui.add_space(space::S);
    widgets::note(ui, new_map.generator.description());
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
        preview.show(ui, map, vec2(ui.available_width(), PREVIEW_HEIGHT));
    } else {
        ui.allocate_space(vec2(ui.available_width(), PREVIEW_HEIGHT));
    }
}
