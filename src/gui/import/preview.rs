//! The dialog that shows a file as it will be read.

use egui::{Align, Context, Layout, Ui, vec2};

use super::{choices, prices};
use crate::{
    editor::{Editor, Severity, import::Preview},
    format::import::Survey,
    gui::{canvas::MapPreview, theme::space, widgets},
    map::{Cost, ImportOptions},
};

const WIDTH: f32 = 880.0;
const PICTURE_SHARE: f32 = 0.44;
const PICTURE_HEIGHT: f32 = 320.0;

pub fn dialog(ctx: &Context, editor: &mut Editor, picture: &mut MapPreview) {
    let Some(preview) = editor.import.preview_mut() else { return };
    let verb = if preview.target.is_some() { "Re-import" } else { "Import" };
    let (mut accepted, mut cancelled) = (false, false);
    let confirm = widgets::Confirm::new(ctx);
    let dismissed = widgets::dialog(ctx, &format!("{verb} {}", preview.name()), WIDTH, |ui| {
        contents(ui, preview, picture);
        open_questions(ui, preview);
        let is_ready = preview.error().is_none()
            && preview.reading().is_some_and(|reading| reading.finished_map().is_some());
        widgets::dialog_buttons(ui, |ui| {
            accepted = confirm.show(ui, verb, is_ready);
            cancelled = ui.button("Cancel").clicked();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| shortcuts(ui, preview));
        });
    });
    if accepted {
        editor.accept_import();
    } else if cancelled || dismissed {
        editor.cancel_import();
    }
}

fn contents(ui: &mut Ui, preview: &mut Preview, picture: &mut MapPreview) {
    let Some((survey, values)) =
        preview.reading().map(|reading| (reading.survey.clone(), reading.values.clone()))
    else {
        if preview.error().is_none() {
            ui.allocate_ui(vec2(ui.available_width(), PICTURE_HEIGHT), |ui| {
                ui.centered_and_justified(|ui| ui.weak("Reading the file…"))
            });
        }
        return;
    };
    let width = ui.available_width() * PICTURE_SHARE;
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(width);
            picture.show(ui, survey.map(), vec2(width, PICTURE_HEIGHT));
            ui.label(summary(&survey));
            survey.notes.iter().for_each(|note| _ = widgets::note(ui, note));
        });
        ui.add_space(space::M);
        ui.vertical(|ui| {
            let top = ui.cursor().top();
            choices::show(ui, preview, &survey);
            prices::table(ui, preview, &values, PICTURE_HEIGHT - (ui.cursor().top() - top));
        });
    });
}

fn summary(survey: &Survey) -> String {
    let (map, format) = (survey.map(), survey.format.to_string());
    let mut parts = vec![format[..1].to_uppercase() + &format[1..], format!("{} cells", map.size())];
    if let Some(frame) = map.frame() {
        let [width, height] = frame.cell_size.map(widgets::number);
        let side = if width == height { width } else { format!("{width}×{height}") };
        parts.push(format!("{side} {} a cell", if frame.unit.is_empty() { "units" } else { &frame.unit }));
        parts.extend(frame.epsg.map(|code| format!("EPSG:{code}")));
    }
    parts.extend(survey.properties.chosen.iter().map(|name| format!("costs from {name}")));
    parts.join("  ·  ")
}

fn open_questions(ui: &mut Ui, preview: &Preview) {
    let survey = preview.reading().map(|reading| &reading.survey);
    let (severity, text) = match (preview.error(), survey.map_or(0, |survey| survey.unpriced().len())) {
        (Some(error), _) => (Severity::Error, error.to_owned()),
        _ if survey.is_some_and(Survey::needs_choice) => (
            Severity::Warning,
            "The file could be read in several ways. Choose what holds the costs.".to_owned(),
        ),
        (None, 0) => return,
        (None, 1) => {
            (Severity::Warning, "The file gives no cost for one value. Give it one, or block it.".to_owned())
        }
        (None, many) => (
            Severity::Warning,
            format!("The file gives no cost for {many} values. Give each one, or block it."),
        ),
    };
    widgets::message(ui, severity, text);
}

/// Buttons that make many choices at once.
fn shortcuts(ui: &mut Ui, preview: &mut Preview) {
    if preview
        .reading()
        .is_some_and(|reading| !reading.survey.needs_choice() && !reading.survey.unpriced().is_empty())
    {
        for (label, cost) in [("The rest cost 1", Cost::ONE), ("Block the rest", Cost::BLOCKED)] {
            if ui.button(label).clicked() {
                preview.price_the_rest(cost);
            }
        }
    }
    if *preview.options() != ImportOptions::default() && ui.button("Reset choices").clicked() {
        preview.choose(|options| *options = ImportOptions::default());
    }
    if preview.is_reading() {
        widgets::progress(ui, None);
    }
}
