//! Typed fields, folds, table cells and the figures in them.

use std::time::Duration;

use egui::{
    Align, Align2, CollapsingHeader, Label, Layout, Response, RichText, TextEdit, Ui, WidgetText, vec2,
};

use super::{note, number};
use crate::gui::{Icon, theme};

/// A text field whose every usable state is taken as it is typed, so nothing is left to confirm.
/// Text that `parse` refuses shows in red, and gives way to `current` when the field loses the focus.
pub fn typed<T>(
    ui: &mut Ui,
    name: &str,
    current: &str,
    placeholder: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Option<T> {
    let id = ui.make_persistent_id(name);
    let mut text = ui.data_mut(|data| data.remove_temp::<String>(id)).unwrap_or_else(|| current.to_owned());
    let refused = (text.trim() != current && parse(text.trim()).is_none()).then(|| theme::colours(ui).bad);
    let field = TextEdit::singleline(&mut text)
        .id(id)
        .align(Align2::LEFT_CENTER)
        .hint_text(placeholder)
        .text_color_opt(refused);
    let response = ui.add_sized([ui.available_width(), theme::ROW_HEIGHT], field).accessible_name(name);
    let value = response.changed().then(|| parse(text.trim())).flatten();
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text));
    }
    value
}

/// A line on the row above it, with a gap that sets it apart from the row below.
pub fn explanation(ui: &mut Ui, text: impl Into<String>) {
    note(ui, text);
    ui.add_space(theme::space::S);
}

/// Settings that are folded away until wanted.
pub fn fold(ui: &mut Ui, title: &str, body: impl FnOnce(&mut Ui)) {
    let chevron = |ui: &mut Ui, openness: f32, response: &Response| {
        let symbol = if openness > 0.5 { Icon::ChevronDown } else { Icon::ChevronRight };
        let (font, ink) = (theme::icon_font(theme::TEXT_SIZE), theme::colours(ui).weak);
        ui.painter().text(
            response.rect.center() - vec2(theme::space::XS, 0.0),
            Align2::CENTER_CENTER,
            symbol.unicode(),
            font,
            ink,
        );
    };
    CollapsingHeader::new(RichText::new(title).weak()).icon(chevron).show_unindented(ui, body);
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

/// A time to three figures or fewer: `0.04 ms`, `12.5 ms`, `1.2 s`.
pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() * 1e3 {
        ms @ ..1.0 => format!("{ms:.2} ms"),
        ms @ ..100.0 => format!("{ms:.1} ms"),
        ms @ ..1000.0 => format!("{ms:.0} ms"),
        ms => format!("{:.1} s", ms / 1e3),
    }
}

/// A rise or a fall: `+12.5`, `-3`.
pub fn signed(value: f64) -> String {
    format!("{}{}", if value > 0.0 { "+" } else { "" }, number(value))
}

/// A share that is above zero, which never rounds down to it: `0.02%`, `12.5%`.
pub fn percent(value: f64) -> String {
    match value {
        ..0.01 => "<0.01%".to_owned(),
        ..1.0 => format!("{value:.2}%"),
        ..100.0 => format!("{value:.1}%"),
        _ => format!("{}%", number(value.round())),
    }
}
