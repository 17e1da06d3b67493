//! The list of terrains, with the chosen one's name, colour and cost below it.

use egui::{Align, DragValue, Label, Layout, RichText, ScrollArea, Sides, Ui};

use super::colour::colour_field;
use crate::{
    editor::{Editor, tools::ToolsCommand},
    gui::{
        Icon,
        theme::{self, space},
        widgets,
    },
    map::{Cost, Palette, Terrain, TerrainId},
};

/// The height that the list leaves for the fields below it.
const FIELDS_HEIGHT: f32 = 4.5 * theme::ROW_HEIGHT;

#[derive(Default)]
pub struct PalettePanel {
    /// The terrain that was chosen when the list was last scrolled to show it.
    revealed: Option<TerrainId>,
}

impl PalettePanel {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        header(ui, editor);
        let height = (ui.available_height() - FIELDS_HEIGHT).max(theme::ROW_HEIGHT);
        ScrollArea::vertical().max_height(height).show(ui, |ui| self.list(ui, editor));
        ui.separator();
        let id = editor.tab().tools.toolbox.terrain;
        let Some(old) = editor.map().palette().get(id) else { return };
        let mut terrain = old.clone();
        ui.push_id((editor.tab().id(), id), |ui| {
            ui.spacing_mut().item_spacing.x = space::S;
            ui.horizontal(|ui| {
                colour_field(ui, &mut terrain.colour);
                name_field(ui, editor.map().palette(), &mut terrain.name);
            });
            cost_fields(ui, &mut terrain.cost);
        });
        if terrain != *old {
            editor.change_terrain(id, terrain);
        }
    }

    fn list(&mut self, ui: &mut Ui, editor: &mut Editor) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (chosen, mut clicked) = (editor.tab().tools.toolbox.terrain, None);
        for (id, terrain) in editor.map().palette().iter() {
            let key = ToolsCommand::TERRAIN_KEYS.get(id.index()).copied().unwrap_or_default();
            let row = widgets::list_row(ui, &terrain.name, id == chosen, |ui| {
                if ui.is_rect_visible(ui.max_rect()) {
                    terrain_row(ui, key, terrain);
                }
            });
            if id == chosen && self.revealed.replace(id) != Some(id) {
                row.scroll_to_me(None);
            }
            let cost = if terrain.cost.is_blocked() {
                "Blocked.".to_owned()
            } else {
                format!("Costs {}.", terrain.cost)
            };
            let role = if id == TerrainId::default() { " The eraser paints this terrain." } else { "" };
            if widgets::tooltip(row, &terrain.name, key, &(cost + role)).clicked() {
                clicked = Some(id);
            }
        }
        if let Some(id) = clicked {
            editor.choose_terrain(id);
        }
    }
}

fn name_field(ui: &mut Ui, palette: &Palette, name: &mut String) {
    if let Some(typed) = widgets::typed_name(ui, "Terrain name", name, |typed| palette.find(typed).is_some())
    {
        *name = typed;
    }
}

fn header(ui: &mut Ui, editor: &mut Editor) {
    let title =
        |ui: &mut Ui| ui.label(RichText::new("Terrains").font(theme::bold_font(theme::TEXT_SIZE)).strong());
    Sides::new().spacing(0.0).show(ui, title, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let removable = !editor.is_edit_pending() && editor.map().palette().terrains().len() > 1;
        if ui
            .add_enabled(removable, |ui: &mut Ui| widgets::icon_button(ui, Icon::Minus, "Remove terrain…"))
            .clicked()
        {
            editor.ask_to_remove_terrain(editor.tab().tools.toolbox.terrain);
        }
        widgets::command_icon(ui, editor, ToolsCommand::AddTerrain);
    });
}

/// The swatch carries the terrain's key, since a narrow panel has no room for a column of them.
fn terrain_row(ui: &mut Ui, key: &str, terrain: &Terrain) {
    let (rect, _) =
        ui.allocate_exact_size(egui::Vec2::splat(theme::ICON_SIZE + space::XS), egui::Sense::hover());
    let (colour, edge) = (theme::colour32(terrain.colour), theme::colours(ui).strong.gamma_multiply(0.2));
    ui.painter().rect(rect, theme::RADIUS, colour, (1.0, edge), egui::StrokeKind::Inside);
    let font = egui::FontId::proportional(theme::SMALL_TEXT_SIZE - 1.0);
    ui.painter().text(rect.center(), egui::Align2::CENTER_CENTER, key, font, theme::ink_on(colour));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.label(match terrain.cost {
            Cost::BLOCKED => widgets::icon(Icon::Ban).size(theme::SMALL_TEXT_SIZE).weak(),
            cost => widgets::figure(widgets::number(cost.value())).weak(),
        });
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(&terrain.name).show_tooltip_when_elided(false))
        });
    });
}

fn cost_fields(ui: &mut Ui, cost: &mut Cost) {
    let mut blocked = cost.is_blocked();
    if ui
        .checkbox(&mut blocked, "Blocked")
        .on_hover_text("No unit may enter, unless its profile says so.")
        .changed()
    {
        *cost = if blocked { Cost::BLOCKED } else { Cost::ONE };
    } else if !blocked {
        let mut value = cost.value();
        let field = ui.horizontal(|ui| {
            ui.weak("Cost");
            ui.add_sized(egui::vec2(ui.available_width(), theme::ROW_HEIGHT), factor_field(&mut value))
        });
        if field
            .inner
            .accessible_name("Terrain cost")
            .on_hover_text("What a step into it costs. Drag, or click to type.")
            .changed()
        {
            *cost = Cost::new(value).unwrap_or(*cost);
        }
    }
}

/// A field for a cost or a weight. It shows every digit, so that merely visiting it rounds nothing.
pub fn factor_field<T: egui::emath::Numeric + std::fmt::Display>(value: &mut T) -> DragValue<'_> {
    let speed = (value.to_f64() / 100.0).max(Cost::MIN);
    let field =
        DragValue::new(value).range(Cost::MIN..=Cost::MAX).clamp_existing_to_range(false).speed(speed);
    field.custom_formatter(|value, _| T::from_f64(value).to_string())
}
