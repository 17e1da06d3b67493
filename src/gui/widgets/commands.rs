//! Controls that take their name, icon, keys and state from a command, and run it when clicked.

use egui::{Atom, AtomExt, Button, Response, RichText, Ui, Vec2, menu::SubMenuButton};

use super::{buttons::square_button, icon, tooltip};
use crate::{
    editor::{Command, Editor},
    gui::{Icon, icons::icon_of, keys::shortcut_text, theme},
};

/// The command's icon alone, at the height of a row.
pub fn command_icon(ui: &mut Ui, editor: &mut Editor, command: impl Into<Command>) -> Response {
    square(ui, editor, command.into(), theme::ROW_HEIGHT)
}

/// The command's icon alone, at the size of a toolbar's button.
pub fn command_tool(ui: &mut Ui, editor: &mut Editor, command: impl Into<Command>) -> Response {
    square(ui, editor, command.into(), theme::TOOL_SIZE)
}

/// The command's icon and label.
pub fn command_button(ui: &mut Ui, editor: &mut Editor, command: impl Into<Command>) -> Response {
    let command = command.into();
    let label = command.label(editor);
    let mut button =
        icon_of(command).map_or(Button::new(&label), |symbol| Button::new((icon(symbol), &label)));
    if let Some(on) = command.is_checked(editor) {
        button = button.selected(on);
    }
    let response = ui.add_enabled(command.is_enabled(editor), button).accessible_name(&label);
    finish(response, editor, command, &label)
}

/// A row of a menu. A tick takes the icon's place while the command is checked.
pub fn menu_item(ui: &mut Ui, editor: &mut Editor, command: impl Into<Command>) -> Response {
    let command = command.into();
    let (label, colours) = (command.label(editor), theme::colours(ui));
    let symbol: Atom = match (command.is_checked(editor), icon_of(command)) {
        (Some(true), _) => icon(Icon::Check).color(colours.accent_text).into(),
        (_, Some(symbol)) => icon(symbol).color(colours.weak).into(),
        (_, None) => Atom::default(),
    };
    let button = Button::new((symbol.atom_size(Vec2::splat(theme::ICON_SIZE)), &label))
        .right_text(RichText::new(keys(ui, command)).weak());
    let response = ui.add_enabled(command.is_enabled(editor), button).accessible_name(&label);
    if let Some(on) = command.is_checked(editor) {
        ui.accesskit_node_builder(response.id, |node| node.set_toggled(on.into()));
    }
    if response.clicked() {
        editor.run(command);
        ui.close();
    }
    response.on_hover_text(command.spec().hint)
}

/// A row of a menu that opens another.
pub fn submenu(ui: &mut Ui, symbol: Option<Icon>, name: &str, items: impl FnOnce(&mut Ui)) {
    let weak = theme::colours(ui).weak;
    let symbol = symbol.map_or(Atom::default(), |symbol| icon(symbol).color(weak).into());
    let button = Button::new((symbol.atom_size(Vec2::splat(theme::ICON_SIZE)), name));
    let button = SubMenuButton::from_button(button.right_text(icon(Icon::ChevronRight).color(weak)));
    button.ui(ui, items).0.accessible_name(name);
}

fn square(ui: &mut Ui, editor: &mut Editor, command: Command, side: f32) -> Response {
    let (label, symbol) = (command.label(editor), icon_of(command).unwrap_or(Icon::Dot));
    let (enabled, on) = (command.is_enabled(editor), command.is_checked(editor));
    let response = ui.add_enabled(enabled, |ui: &mut Ui| square_button(ui, symbol, &label, on, side));
    finish(response, editor, command, &label)
}

fn finish(response: Response, editor: &mut Editor, command: Command, label: &str) -> Response {
    if response.clicked() {
        editor.run(command);
    }
    let keys = keys(&response.ctx, command);
    tooltip(response, label, &keys, command.spec().hint)
}

fn keys(ctx: &egui::Context, command: Command) -> String {
    command.spec().shortcuts.first().map(|&shortcut| shortcut_text(ctx, shortcut)).unwrap_or_default()
}
