//! The sheet of every shortcut, made from the list of commands.

use std::collections::BTreeMap;

use egui::{Context, RichText, Sides, Ui};

use crate::{
    editor::{Command, Editor, Menu},
    gui::{
        keys::shortcut_text,
        theme::{self, space},
        widgets,
    },
};

const COLUMNS: usize = 3;

/// What the canvas does that is not a command.
const GESTURES: [(&str, &str); 5] = [
    ("Pan", "Space-drag, middle drag"),
    ("Zoom about the pointer", "Wheel, pinch"),
    ("Move the cell cursor", "Arrow keys"),
    ("Press at the cell cursor", "Enter"),
    ("Abort a drag", "Esc"),
];

type Group = (&'static str, Vec<(String, String)>);

pub(super) fn show(ctx: &Context, editor: &mut Editor) {
    let dismissed = widgets::dialog(ctx, "Keyboard shortcuts", 900.0, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(space::XL + space::M, 0.0);
        ui.columns(COLUMNS, |columns| {
            let mut heights = [0; COLUMNS];
            for group in groups(ctx) {
                let shortest = (0..COLUMNS).min_by_key(|&column| heights[column]).unwrap_or_default();
                heights[shortest] += group.1.len() + 2;
                show_group(&mut columns[shortest], group);
            }
        });
    });
    if dismissed {
        editor.workspace.dialog = None;
    }
}

fn groups(ctx: &Context) -> Vec<Group> {
    let mut specs: Vec<_> = Command::all().into_iter().map(Command::spec).collect();
    specs.sort_by_key(|spec| spec.group);
    let mut menus = BTreeMap::<Menu, Vec<_>>::new();
    for spec in specs {
        if let Some(&shortcut) = spec.shortcuts.first() {
            let label = spec.label.trim_end_matches('…').to_owned();
            menus
                .entry(spec.menu.unwrap_or(Menu::Tools))
                .or_default()
                .push((label, shortcut_text(ctx, shortcut)));
        }
    }
    let gestures = GESTURES.iter().map(|&(what, how)| (what.to_owned(), how.to_owned())).collect();
    menus.into_iter().map(|(menu, rows)| (menu.into(), rows)).chain([("Canvas", gestures)]).collect()
}

fn show_group(ui: &mut Ui, (title, rows): Group) {
    ui.label(RichText::new(title).font(theme::bold_font(theme::TEXT_SIZE)).strong());
    ui.add_space(space::S);
    for (label, keys) in rows {
        let row = Sides::new().height(theme::ROW_HEIGHT).spacing(space::M).shrink_left().truncate();
        row.show(ui, |ui| ui.label(label), |ui| widgets::key_cap(ui, &keys));
    }
    ui.add_space(space::L);
}
