//! Typed fields.

use egui::{Align2, TextEdit, Ui};

use crate::{gui::theme, map::Cost};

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

/// A field that renames something, to any name that is not empty or taken.
pub fn typed_name(ui: &mut Ui, name: &str, current: &str, is_taken: impl Fn(&str) -> bool) -> Option<String> {
    typed(ui, name, current, "Name", |text| (!text.is_empty() && !is_taken(text)).then(|| text.to_owned()))
}

/// A field for a cost or `blocked`, which may be left empty.
pub fn typed_cost(ui: &mut Ui, name: &str, current: Option<Cost>, placeholder: &str) -> Option<Option<Cost>> {
    let parse = |text: &str| if text.is_empty() { Some(None) } else { text.parse().ok().map(Some) };
    typed(ui, name, &current.map(|cost| cost.to_string()).unwrap_or_default(), placeholder, parse)
}
