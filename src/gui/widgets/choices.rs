//! One of several values.

use egui::{Align2, Button, ComboBox, Rect, Response, Ui, style::WidgetVisuals, vec2};

use super::containers::raise_when_new;
use crate::gui::{
    Icon,
    theme::{self, space},
};

/// A few short choices side by side, each as `(value, label, hint)`. The response tells of a change.
pub fn segmented<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, impl AsRef<str>, impl AsRef<str>)>,
) -> Response {
    let (trough, mut changed) = (ui.painter().add(egui::Shape::Noop), false);
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        changed = choose(ui, value, choices);
    };
    let size = vec2(0.0, theme::ROW_HEIGHT);
    let mut response =
        ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(egui::Align::Center), buttons).response;
    ui.painter()
        .set(trough, egui::Shape::rect_filled(response.rect, theme::RADIUS, theme::colours(ui).control));
    if changed {
        response.mark_changed();
    }
    response
}

/// A drop-down list of `(value, label, hint)`, as wide as there is room for, up to 240 points. Its name is
/// for screen readers, and must be unique in its panel. The response tells of a change.
pub fn combo<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, impl AsRef<str>, impl AsRef<str>)>,
) -> Response {
    let choices: Vec<_> = choices.into_iter().collect();
    let current = choices.iter().find(|(choice, ..)| choice == value).map(|(_, label, _)| label.as_ref());
    let width = ui.available_width().min(240.0);
    let list = ComboBox::from_id_salt(name).selected_text(current.unwrap_or_default().to_owned());
    let mut changed = false;
    let entries = |ui: &mut Ui| {
        raise_when_new(ui);
        changed = choose(ui, value, choices);
        // egui closes the list after a click, but not after a choice made with the keyboard.
        if changed {
            ui.close();
        }
    };
    let show = |ui: &mut Ui| list.width(width).truncate().icon(chevron).show_ui(ui, entries).response;
    let mut response = ui.allocate_ui(vec2(width, theme::ROW_HEIGHT), show).inner.accessible_name(name);
    if changed {
        response.mark_changed();
    }
    response
}

/// A button for each choice. Returns whether the value changed.
fn choose<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, impl AsRef<str>, impl AsRef<str>)>,
) -> bool {
    let mut chosen = None;
    for (choice, label, hint) in choices {
        let mut response = ui.add(Button::selectable(*value == choice, label.as_ref()));
        if !hint.as_ref().is_empty() {
            response = response.on_hover_text(hint.as_ref());
        }
        if response.clicked() && *value != choice {
            chosen = Some(choice);
        }
    }
    chosen.map(|choice| *value = choice).is_some()
}

fn chevron(ui: &Ui, rect: Rect, _: &WidgetVisuals, _open: bool) {
    let (font, centre) = (theme::icon_font(theme::TEXT_SIZE), rect.center() + vec2(space::XS, 0.0));
    ui.painter().text(
        centre,
        Align2::CENTER_CENTER,
        Icon::ChevronDown.unicode(),
        font,
        theme::colours(ui).weak,
    );
}
