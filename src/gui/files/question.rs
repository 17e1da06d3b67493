//! Shows the question that waits for an answer.

use egui::Context;

use crate::{editor::Editor, gui::widgets};

pub(super) fn show(ctx: &Context, editor: &mut Editor) {
    let Some(question) = editor.question() else { return };
    let mut reply = None;
    let dismissed = widgets::dialog(ctx, &question.title, 440.0, |ui| {
        ui.label(&question.text);
        widgets::dialog_buttons(ui, |ui| {
            for (place, label) in question.labels().chain([question.decline]).enumerate() {
                let button = if place == 0 { widgets::primary_button(ui, label) } else { ui.button(label) };
                if place == 0 && ui.memory(|memory| memory.focused().is_none()) {
                    button.request_focus();
                }
                if button.clicked() {
                    reply = Some(label);
                }
            }
        });
    });
    if let Some(label) = reply.or(dismissed.then_some(question.decline)).map(str::to_owned) {
        editor.reply(&label);
    }
}
