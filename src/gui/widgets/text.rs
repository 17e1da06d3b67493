//! Words and icons.

use egui::{Color32, FontId, Label, Response, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use crate::{
    editor::Severity,
    gui::{
        Icon,
        theme::{self, space},
    },
};

pub fn icon(icon: Icon) -> RichText {
    RichText::new(icon.unicode()).font(theme::icon_font(theme::ICON_SIZE))
}

/// Text whose digits are all as wide, so that columns line up and a changing value stands still.
pub fn figure(text: impl Into<String>) -> RichText {
    RichText::new(text).monospace()
}

/// A line or two of explanation, in small quiet type.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).small().weak()).wrap())
}

/// A word on a tinted pill, such as "cheapest" in the theme's `good`.
pub fn badge(ui: &mut Ui, text: impl Into<String>, colour: Color32) -> Response {
    pill(ui, text.into(), colour, colour.gamma_multiply(0.14))
}

/// A shortcut, drawn as a key.
pub fn key_cap(ui: &mut Ui, keys: &str) -> Response {
    let colours = theme::colours(ui);
    pill(ui, keys.to_owned(), colours.text, colours.weak.gamma_multiply(0.16))
}

fn pill(ui: &mut Ui, text: String, ink: Color32, fill: Color32) -> Response {
    let galley = ui.painter().layout_no_wrap(text, FontId::proportional(theme::SMALL_TEXT_SIZE), ink);
    let (rect, response) = ui.allocate_exact_size(galley.size() + vec2(space::L, space::S), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, galley.text()));
    ui.painter().rect_filled(rect, theme::RADIUS, fill);
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, ink);
    response
}

/// Wrapped text behind the icon of its severity.
pub fn message(ui: &mut Ui, severity: Severity, text: impl Into<String>) -> Response {
    let colours = theme::colours(ui);
    let (symbol, colour) = match severity {
        Severity::Info => (Icon::Info, colours.accent_text),
        Severity::Warning => (Icon::TriangleAlert, colours.warning),
        Severity::Error => (Icon::CircleAlert, colours.bad),
    };
    let line = |ui: &mut Ui| {
        ui.label(icon(symbol).color(colour));
        ui.add(Label::new(text.into()).wrap())
    };
    ui.horizontal_top(line).inner
}

/// Stands where there is nothing yet, and says what to do. `actions` may add a button.
pub fn empty_state(ui: &mut Ui, symbol: Icon, text: &str, actions: impl FnOnce(&mut Ui)) {
    ui.vertical_centered(|ui| {
        ui.add_space(space::M);
        ui.label(icon(symbol).size(22.0).weak());
        ui.label(RichText::new(text).weak());
        ui.add_space(space::XS);
        actions(ui);
        ui.add_space(space::S);
    });
}

/// A line on the row above it, with a gap that sets it apart from the row below.
pub fn explanation(ui: &mut Ui, text: impl Into<String>) {
    note(ui, text);
    ui.add_space(space::S);
}
