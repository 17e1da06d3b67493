//! Rows and columns that line up down a panel.

use egui::{
    Align, Color32, Id, Label, Layout, Response, RichText, Role, Sense, Slider, StrokeKind, Ui, UiBuilder,
    WidgetInfo, WidgetText, vec2,
};

use super::figure;
use crate::gui::theme::{self, ROW_HEIGHT, space};

/// A label in the left column, and anything in the right.
pub fn row<R>(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    labelled_row(ui, label, |ui, _| contents(ui))
}

/// A row whose one input takes the label as its name for screen readers.
pub fn field(ui: &mut Ui, label: &str, input: impl FnOnce(&mut Ui) -> Response) -> Response {
    labelled_row(ui, label, |ui, label| input(ui).labelled_by(label))
}

/// A row with a slider that fills it.
pub fn slider(ui: &mut Ui, label: &str, slider: Slider<'_>) -> Response {
    const VALUE_WIDTH: f32 = 58.0;
    field(ui, label, |ui| {
        ui.spacing_mut().slider_width = (ui.available_width() - VALUE_WIDTH).max(VALUE_WIDTH / 2.0);
        ui.add(slider)
    })
}

/// A label on the left and a figure at the right edge.
pub fn value_row(ui: &mut Ui, label: &str, value: impl Into<String>) -> Response {
    let value = figure(value).color(theme::colours(ui).strong);
    row(ui, label, |ui| ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(value)).inner)
}

/// A row of a list, lit while selected, that can be clicked anywhere outside its own buttons.
/// `contents` runs from left to right.
pub fn list_row(ui: &mut Ui, name: &str, selected: bool, contents: impl FnOnce(&mut Ui)) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), selected, name));
    let colours = theme::colours(ui);
    let fill = match (selected, response.contains_pointer()) {
        (true, _) => colours.selected,
        (false, true) => colours.control,
        (false, false) => Color32::TRANSPARENT,
    };
    let outline = ui.style().interact(&response).bg_stroke;
    ui.painter().rect(rect, theme::RADIUS, fill, outline, StrokeKind::Inside);
    let inside = UiBuilder::new().max_rect(rect.shrink2(vec2(space::S, 0.0)));
    let mut inside = ui.new_child(inside.layout(Layout::left_to_right(Align::Center)));
    inside.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    inside.spacing_mut().item_spacing.x = 6.0;
    contents(&mut inside);
    response
}

fn labelled_row<R>(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui, Id) -> R) -> R {
    let column = vec2((ui.available_width() * 0.34).clamp(70.0, 120.0).round(), ROW_HEIGHT);
    let row = |ui: &mut Ui| {
        let label = ui.allocate_ui_with_layout(column, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(column);
            ui.add(Label::new(RichText::new(label).weak()).truncate()).id
        });
        contents(ui, label.inner)
    };
    ui.horizontal(row).inner
}

/// A table's cell of a fixed width, so that columns stand still as their figures change.
pub fn column<R>(ui: &mut Ui, width: f32, align: Align, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let layout = if align == Align::Max { Layout::right_to_left } else { Layout::left_to_right };
    let size = vec2(width, ui.spacing().interact_size.y);
    let cell = |ui: &mut Ui| {
        ui.set_min_size(size);
        contents(ui)
    };
    ui.allocate_ui_with_layout(size, layout(Align::Center), cell).inner
}

pub fn text_column(ui: &mut Ui, width: f32, align: Align, text: impl Into<WidgetText>) -> Response {
    column(ui, width, align, |ui| ui.add(Label::new(text.into()).truncate()))
}
