//! The export dialog: choices on the left, what they give on the right.

use egui::{Context, ScrollArea, Ui, vec2};

use super::{choices, sample::SampleView};
use crate::{
    editor::{
        Editor, Severity,
        export::{ExportCommand, Preview},
    },
    gui::{Area, Icon, theme::space, widgets},
};

const WIDTH: f32 = 900.0;
const CHOICES_WIDTH: f32 = 360.0;
const BODY_HEIGHT: f32 = 420.0;

#[derive(Default)]
pub struct ExportArea {
    sample: SampleView,
}

impl Area for ExportArea {
    fn dialogs(&mut self, ctx: &Context, editor: &mut Editor) {
        if !editor.export.is_open() {
            self.sample = SampleView::default();
        } else if editor.file_request().is_none()
            && editor.question().is_none()
            && widgets::dialog(ctx, "Export", WIDTH, |ui| self.body(ui, editor))
        {
            editor.export.close();
        }
    }
}

pub const fn icon(command: ExportCommand) -> Option<Icon> {
    Some(match command {
        ExportCommand::Paths => Icon::Route,
        ExportCommand::Map => Icon::Map,
        ExportCommand::Field => Icon::Wind,
        ExportCommand::Again => Icon::Repeat,
    })
}

impl ExportArea {
    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) {
        let (before, confirm) = (editor.settings.export.clone(), widgets::Confirm::new(ui));
        let column = egui::Layout::top_down(egui::Align::Min);
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(CHOICES_WIDTH, BODY_HEIGHT), column, |ui| {
                ui.set_width(CHOICES_WIDTH);
                choices::show(ui, editor.tabs.active().map(), &mut editor.settings.export);
                if let Some(Ok(preview)) = editor.export.outcome() {
                    remarks(ui, preview);
                }
            });
            ui.add_space(space::M);
            ui.allocate_ui_with_layout(vec2(ui.available_width(), BODY_HEIGHT), column, |ui| {
                self.sample.show(ui, &editor.export);
            });
        });
        if editor.settings.export != before {
            ui.request_repaint();
        }
        widgets::dialog_buttons(ui, |ui| buttons(ui, editor, &confirm));
    }
}

/// What the numbers mean, and what is lost.
fn remarks(ui: &mut Ui, preview: &Preview) {
    ui.add_space(space::S);
    ui.separator();
    ScrollArea::vertical().id_salt("remarks").auto_shrink([false, true]).show(ui, |ui| {
        for loss in &preview.losses {
            widgets::message(ui, Severity::Warning, loss);
        }
        widgets::message(ui, Severity::Info, &preview.legend);
    });
}

fn buttons(ui: &mut Ui, editor: &mut Editor, confirm: &widgets::Confirm) {
    let preview = editor.export_preview().cloned();
    if confirm.show(ui, "Export…", preview.is_some()) {
        editor.export_to_file();
    }
    let can_copy = preview.is_some_and(|preview| preview.suits_clipboard);
    let copy = ui.add_enabled_ui(can_copy, |ui| widgets::button(ui, Icon::Copy, "Copy")).inner;
    if widgets::tooltip(copy, "Copy", "", "Put it on the clipboard, if it is one file of text.").clicked() {
        editor.export_to_clipboard();
    }
    if ui.button("Cancel").clicked() {
        editor.export.close();
    }
    if let Some(Ok(preview)) = editor.export.outcome() {
        let names: Vec<_> = preview.files.iter().map(|file| file.to_string_lossy()).collect();
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.add(egui::Label::new(egui::RichText::new(names.join(" and ")).weak()).truncate());
        });
    }
}
