//! The dialogs that come before some edits.

use egui::{Context, Grid, Key, TextEdit, Ui, Vec2, vec2};
use strum::VariantArray;

use super::{cursor::on_screen, new_map, size_fields};
use crate::{
    edit::{Anchor, Bounds, Reshape},
    editor::{Editor, Severity, tools::ToolsDialog},
    gui::{
        Icon,
        canvas::MapPreview,
        theme::{self, space},
        widgets,
    },
    map::{Map, TerrainId},
};

const WIDTH: f32 = 380.0;
const PREVIEW_HEIGHT: f32 = 190.0;
/// The most routes that a warning names one by one.
const MOST_NAMED: usize = 30;

#[derive(Default)]
pub struct Dialogs {
    preview: MapPreview,
}

impl Dialogs {
    pub fn show(&mut self, ctx: &Context, editor: &mut Editor) {
        let Some((dialog, map)) = editor.tools_dialog() else { return *self = Self::default() };
        let width = if matches!(dialog, ToolsDialog::NewMap(_)) { new_map::WIDTH } else { WIDTH };
        // Enter confirms, unless it is meant for a field or for the button that has the focus.
        let entered = ctx.memory(|memory| memory.focused().is_none())
            && ctx.input(|input| input.key_pressed(Key::Enter));
        let (mut confirmed, mut cancelled) = (false, false);
        let dismissed = widgets::dialog(ctx, &dialog.title(map), width, |ui| {
            self.body(ui, dialog, map);
            widgets::dialog_buttons(ui, |ui| {
                let ready = dialog.is_ready(map);
                let button = ui.add_enabled(ready, |ui: &mut Ui| widgets::primary_button(ui, verb(dialog)));
                confirmed = button.clicked() || entered && ready;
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
                size_fields::show(ui, sides);
                widgets::row(ui, "Anchor", |ui| anchor_grid(ui, anchor));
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
            Some(Ok(reshape)) => self.consequences(ui, reshape, map),
            Some(Err(error)) => drop(widgets::message(ui, Severity::Error, error.to_string())),
            None => {}
        }
    }

    /// The new edge drawn around the old map, and the routes that it would cut off.
    fn consequences(&mut self, ui: &mut Ui, reshape: Reshape, map: &Map) {
        let Reshape::Resize { size, offset } = reshape else { return };
        let (panel, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), PREVIEW_HEIGHT), egui::Sense::hover());
        ui.painter().rect_filled(panel, theme::RADIUS, theme::colours(ui).backdrop);
        let in_cells = |bounds: Bounds| {
            let corner = egui::pos2(bounds.min.x as f32, bounds.min.y as f32);
            egui::Rect::from_min_size(corner, vec2(bounds.width() as f32, bounds.height() as f32))
        };
        let kept = Bounds::at(-offset, size);
        let (old, new) = (in_cells(Bounds::at(Default::default(), map.size())), in_cells(kept));
        let both = old.union(new);
        let scale = (panel.shrink(space::M).size() / both.size()).min_elem();
        let fit = egui::emath::RectTransform::from_to(
            both,
            egui::Rect::from_center_size(panel.center(), both.size() * scale),
        );
        let background =
            map.palette().get(TerrainId::default()).map(|terrain| theme::colour32(terrain.colour));
        ui.painter().rect_filled(fit.transform_rect(new), 0, background.unwrap_or_default());
        let mut canvas = self.preview.paint(ui, map, fit.transform_rect(old));
        canvas.painter = ui.painter_at(panel);
        let edge = on_screen(&canvas, kept);
        let dimmed = (panel.size().max_elem(), theme::colours(ui).backdrop.gamma_multiply(0.65));
        canvas.painter.rect_stroke(edge, 0, dimmed, egui::StrokeKind::Outside);
        canvas.outlined_rect(edge, theme::HIGHLIGHT);

        let lost = reshape.lost_routes(map);
        if !lost.is_empty() {
            let more = if lost.len() > MOST_NAMED {
                format!(" and {} more", lost.len() - MOST_NAMED)
            } else {
                String::new()
            };
            let (which, names) = (
                if lost.len() == 1 { "This route" } else { "These routes" },
                lost[..lost.len().min(MOST_NAMED)].join(", "),
            );
            widgets::message(
                ui,
                Severity::Warning,
                format!("{which} would be cut off and removed: {names}{more}."),
            );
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

fn anchor_grid(ui: &mut Ui, anchor: &mut [Anchor; 2]) {
    const PLACES: [[(Icon, &str); 3]; 3] = [
        [(Icon::ArrowUpLeft, "Top left"), (Icon::ArrowUp, "Top"), (Icon::ArrowUpRight, "Top right")],
        [(Icon::ArrowLeft, "Left"), (Icon::Dot, "Middle"), (Icon::ArrowRight, "Right")],
        [
            (Icon::ArrowDownLeft, "Bottom left"),
            (Icon::ArrowDown, "Bottom"),
            (Icon::ArrowDownRight, "Bottom right"),
        ],
    ];
    Grid::new("anchor").min_col_width(0.0).spacing(Vec2::splat(space::XS)).show(ui, |ui| {
        for (row, &down) in PLACES.into_iter().zip(Anchor::VARIANTS) {
            for ((icon, name), &across) in row.into_iter().zip(Anchor::VARIANTS) {
                if widgets::icon_toggle(ui, icon, name, *anchor == [across, down]).clicked() {
                    *anchor = [across, down];
                }
            }
            ui.end_row();
        }
    });
}

fn heir_list(ui: &mut Ui, map: &Map, removed: TerrainId, heir: &mut TerrainId) {
    let others =
        map.palette().iter().filter(|&(id, _)| id != removed).map(|(id, terrain)| (id, &terrain.name, ""));
    widgets::row(ui, "Its cells become", |ui| widgets::combo(ui, "Its cells become", heir, others));
}
