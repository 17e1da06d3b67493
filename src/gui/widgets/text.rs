//! Words, figures and icons.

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

/// A whole number with its thousands marked: `3,120`.
pub fn count(value: u64) -> String {
    let digits = value.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// A cost or length to about four figures: `0.25`, `412.7`, `18,204`.
pub fn number(value: f64) -> String {
    let size = value.abs();
    if value.is_infinite() {
        "∞".to_owned()
    } else if size >= 999.95 {
        format!("{}{}", if value < 0.0 { "-" } else { "" }, count(size.round() as u64))
    } else if size >= 1e-7 {
        let decimals = (3.0 - size.log10().floor()).max(1.0) as usize;
        format!("{value:.decimals$}").trim_end_matches('0').trim_end_matches('.').to_owned()
    } else {
        "0".to_owned()
    }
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

#[cfg(test)]
mod tests {
    use super::{count, number};

    #[test]
    fn figures_are_short_and_grouped() {
        assert_eq!([0, 999, 1_000, 12_345_678].map(count), ["0", "999", "1,000", "12,345,678"]);
        assert_eq!(
            [0.0, 1e-6, 0.25, 1.0, 100.0, 412.68, 1000.0, 9_999.96, -18_204.4].map(number),
            ["0", "0.000001", "0.25", "1", "100", "412.7", "1,000", "10,000", "-18,204"]
        );
    }
}
