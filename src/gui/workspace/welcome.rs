//! The card that greets a new user. It blocks nothing, and leaves with the first edit or command.

use egui::{Align2, Area, Context, Id, Order, Rect, RichText, Sides, Ui, vec2};

use crate::{
    editor::{Editor, files::FilesCommand, workspace::WorkspaceCommand},
    gui::{
        Icon,
        theme::{self, space},
        widgets,
    },
};

const WIDTH: f32 = 290.0;

pub(super) fn show(ctx: &Context, editor: &mut Editor, canvas: Rect) {
    if !editor.workspace.welcoming {
        return;
    }
    let area = Area::new(Id::unique("welcome")).order(Order::Middle).pivot(Align2::LEFT_TOP);
    let card = area
        .fixed_pos(canvas.left_top() + vec2(space::L, space::L))
        .show(ctx, |ui| widgets::card(ui, |ui| contents(ui, editor)));
    if card.inner || editor.tab().document.version() > 0 {
        editor.end_welcome();
    }
}

/// Returns whether the card was closed.
fn contents(ui: &mut Ui, editor: &mut Editor) -> bool {
    ui.set_width(WIDTH);
    let title = RichText::new("Welcome to Wayfield").font(theme::bold_font(theme::TEXT_SIZE)).strong();
    let close = |ui: &mut Ui| widgets::icon_button(ui, Icon::X, "Close the welcome").clicked();
    let (_, closed) = Sides::new().show(ui, |ui| ui.label(title), close);
    ui.label("Drag across the map to paint, and the routes follow. Drag their ends to move them.");
    ui.add_space(space::S);
    ui.horizontal(|ui| {
        if widgets::primary_button(ui, "Browse samples").clicked() {
            editor.run(WorkspaceCommand::Samples);
        }
        widgets::command_button(ui, editor, FilesCommand::Open);
    });
    closed
}
