//! The dialogs that come before some edits.

use egui::{Context, TextEdit, Ui};

use super::{new_map, resize};
use crate::{
    edit::{Bounds, Reshape},
    editor::{Editor, Severity, tools::ToolsDialog},
    gui::{canvas::MapPreview, widgets},
    map::{Map, TerrainId},
};

const WIDTH: f32 = 380.0;

#[derive(Default)]
pub struct Dialogs {
    preview: MapPreview,
}

impl Dialogs {
    pub fn show(&mut self, ctx: &Context, editor: &mut Editor) {
        let Some((dialog, map)) = editor.tools_dialog() else { return *self = Self::default() };
        let width = if matches!(dialog, ToolsDialog::NewMap(_)) { new_map::WIDTH } else { WIDTH };
        let confirm = widgets::Confirm::new(ctx);
        let (mut confirmed, mut cancelled) = (false, false);
        let dismissed = widgets::dialog(ctx, &dialog.title(map), width, |ui| {
            self.body(ui, dialog, map);
            widgets::dialog_buttons(ui, |ui| {
                confirmed = confirm.show(ui, verb(dialog), dialog.is_ready(map));
                cancelled = ui.button("Cancel").clicked();
            });
        });
        if confirmed {
            editor.confirm_tools_dialog();
        } else if cancelled || dismissed {
            editor.close_tools_dialog();
        }
    }

    fn body(&mut self, ui: &mut Ui, dialog: &mut ToolsDialog, map: &Map) {
        match dialog {
            ToolsDialog::NewMap(choices) => new_map::show(ui, choices, &mut self.preview),
            ToolsDialog::Resize { sides, anchor } => {
                resize::size_fields(ui, sides);
                widgets::row(ui, "Anchor", |ui| resize::anchor_grid(ui, anchor));
            }
            ToolsDialog::Crop(_) => {}
            ToolsDialog::Turn { keep_world, .. } => {
                ui.label("This map has world coordinates. What should become of them?");
                ui.radio_value(keep_world, true, "Cells keep their world positions");
                widgets::note(ui, "The world frame turns too, as a map of a real place needs.");
                ui.radio_value(keep_world, false, "Cells move in the world");
                widgets::note(ui, "The world frame stays, as a game's level needs.");
            }
            ToolsDialog::RemoveTerrain { removed, heir } => heir_list(ui, map, *removed, heir),
            ToolsDialog::Describe(description) => {
                ui.add(TextEdit::multiline(description).desired_width(f32::INFINITY))
                    .accessible_name("Description");
            }
        }
        match dialog.reshape(map) {
            Some(Ok(reshape @ Reshape::Resize { size, offset })) => {
                resize::picture(ui, &mut self.preview, map, Bounds::at(-offset, size));
                resize::lost_routes(ui, &reshape.lost_routes(map));
            }
            Some(Err(error)) => drop(widgets::message(ui, Severity::Error, error.to_string())),
            Some(Ok(Reshape::Turn { .. })) | None => {}
        }
    }
}

const fn verb(dialog: &ToolsDialog) -> &'static str {
    match dialog {
        ToolsDialog::NewMap(_) => "Create",
        ToolsDialog::Resize { .. } => "Resize",
        ToolsDialog::Crop(_) => "Crop",
        ToolsDialog::RemoveTerrain { .. } => "Remove",
        ToolsDialog::Turn { .. } | ToolsDialog::Describe(_) => "Apply",
    }
}

fn heir_list(ui: &mut Ui, map: &Map, removed: TerrainId, heir: &mut TerrainId) {
    let others =
        map.palette().iter().filter(|&(id, _)| id != removed).map(|(id, terrain)| (id, &terrain.name, ""));
    widgets::row(ui, "Its cells become", |ui| widgets::combo(ui, "Its cells become", heir, others));
}
