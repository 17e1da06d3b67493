//! Buttons and their tooltips.

use egui::{
    Align2, Button, Context, Key, Modifiers, Response, RichText, Role, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::{icon, key_cap, note};
use crate::gui::{Icon, theme};

/// Adds the usual tooltip: a name, its keys if it has any, and a sentence.
pub fn tooltip(response: Response, name: &str, keys: &str, hint: &str) -> Response {
    let contents = |ui: &mut Ui| {
        ui.set_max_width(ui.spacing().tooltip_width);
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal(|ui| {
            ui.strong(name);
            if !keys.is_empty() {
                key_cap(ui, keys);
            }
        });
        if !hint.is_empty() {
            note(ui, hint);
        }
    };
    response.on_hover_ui(contents).on_disabled_hover_ui(contents)
}

pub fn button(ui: &mut Ui, symbol: Icon, text: &str) -> Response {
    ui.add(Button::new((icon(symbol), text))).accessible_name(text)
}

/// The one button of a dialog or panel that most people want.
pub fn primary_button(ui: &mut Ui, text: &str) -> Response {
    let label = RichText::new(text).color(theme::HIGHLIGHT);
    ui.add(Button::new(label).fill(theme::colours(ui).accent).min_size(vec2(0.0, theme::ROW_HEIGHT)))
}

/// A dialog's primary button, which Enter presses too unless a field or another button has the focus.
pub struct Confirm {
    hears_enter: bool,
}

impl Confirm {
    /// Made before the dialog's fields, since Enter takes the focus from the one that it was meant for.
    pub fn new(ctx: &Context) -> Self {
        Self { hears_enter: ctx.memory(|memory| memory.focused().is_none()) }
    }

    /// Tells whether it was pressed.
    pub fn show(&self, ui: &mut Ui, text: &str, is_ready: bool) -> bool {
        let clicked = ui.add_enabled(is_ready, |ui: &mut Ui| primary_button(ui, text)).clicked();
        let entered = || ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        clicked || (is_ready && self.hears_enter && entered())
    }
}

/// An icon alone. Its name is its tooltip, and what a screen reader says.
pub fn icon_button(ui: &mut Ui, symbol: Icon, name: &str) -> Response {
    tooltip(square_button(ui, symbol, name, None, theme::ROW_HEIGHT), name, "", "")
}

/// An icon that is lit while `on`.
pub fn icon_toggle(ui: &mut Ui, symbol: Icon, name: &str, on: bool) -> Response {
    tooltip(square_button(ui, symbol, name, Some(on), theme::ROW_HEIGHT), name, "", "")
}

pub(super) fn square_button(ui: &mut Ui, symbol: Icon, name: &str, on: Option<bool>, side: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    response.widget_info(|| WidgetInfo {
        selected: on,
        ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), name)
    });
    let (colours, visuals) = (theme::colours(ui), ui.style().interact(&response));
    let (fill, ink) = match on {
        Some(true) => (colours.selected, colours.accent_text),
        _ if response.hovered() => (colours.hovered, colours.strong),
        _ => (egui::Color32::TRANSPARENT, colours.text),
    };
    ui.painter().rect(rect, theme::RADIUS, fill, visuals.bg_stroke, StrokeKind::Inside);
    let font = theme::icon_font((side * theme::ICON_SIZE / theme::ROW_HEIGHT).floor());
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, symbol.unicode(), font, ink);
    response
}
