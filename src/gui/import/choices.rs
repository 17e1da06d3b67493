//! Which level, layers and property of a file to read.

use egui::{ScrollArea, Ui};

use crate::{
    editor::import::Preview,
    format::import::{Choice, SourceFormat, Survey},
    gui::{theme, widgets},
};

const LAYERS_SHOWN: f32 = 4.5;

pub fn show(ui: &mut Ui, preview: &mut Preview, survey: &Survey) {
    if survey.levels.offered.len() > 1
        && let Some(level) = one_of(ui, "Level", &survey.levels, survey.levels.chosen.first())
    {
        preview.choose(|options| options.level = Some(level));
    }
    if survey.layers.offered.len() > 1 {
        widgets::row(ui, "Layers", |ui| layers(ui, preview, survey));
    }
    let property = survey.properties.chosen.first().filter(|_| !survey.needs_choice());
    if survey.properties.offered.len() > usize::from(property.is_some())
        && let Some(property) = one_of(ui, "Cost property", &survey.properties, property)
    {
        preview.choose(|options| options.property = Some(property));
    }
    let label = match survey.format {
        _ if !survey.is_invertible => return,
        SourceFormat::Picture | SourceFormat::Ros => "Swap dark and bright",
        _ => "Swap open and blocked",
    };
    let mut invert = preview.options().invert;
    if ui.checkbox(&mut invert, label).changed() {
        preview.choose(|options| options.invert = invert);
    }
}

/// A drop-down list. Returns a new choice.
fn one_of<'a>(
    ui: &mut Ui,
    label: &str,
    choice: &'a Choice,
    mut chosen: Option<&'a String>,
) -> Option<String> {
    let mut names: Vec<_> = choice.offered.iter().map(|name| (Some(name), name.as_str(), "")).collect();
    names.extend(chosen.is_none().then_some((None, "Choose…", "")));
    let response = widgets::row(ui, label, |ui| widgets::combo(ui, label, &mut chosen, names));
    chosen.filter(|_| response.changed()).cloned()
}

fn layers(ui: &mut Ui, preview: &mut Preview, survey: &Survey) {
    // A layer that is shown only for want of a choice is not ticked.
    let is_undecided = survey.format != SourceFormat::Tiled && survey.needs_choice();
    let mut ticked = if is_undecided { Vec::new() } else { survey.layers.chosen.clone() };
    let list = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        for name in &survey.layers.offered {
            let mut is_ticked = ticked.contains(name);
            let is_last = is_ticked && ticked.len() == 1 && survey.format == SourceFormat::Tiled;
            if ui.add_enabled(!is_last, egui::Checkbox::new(&mut is_ticked, name)).changed() {
                ticked.retain(|each| each != name);
                ticked.extend(is_ticked.then(|| name.clone()));
                preview.choose(|options| options.layers.clone_from(&ticked));
            }
        }
    };
    let height = LAYERS_SHOWN * theme::ROW_HEIGHT;
    let area = ScrollArea::vertical().id_salt("layers").max_height(height).min_scrolled_height(height);
    ui.vertical(|ui| area.auto_shrink([false, true]).show(ui, list));
}
