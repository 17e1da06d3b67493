//! The menu bar, made from the list of commands.

use egui::{
    MenuBar, Style, Ui,
    menu::{MenuConfig, menu_style},
    vec2,
};
use strum::IntoEnumIterator;

use super::tabs;
use crate::{
    editor::{Command, Editor, Menu, Spec, workspace::WorkspaceCommand},
    gui::{
        area::Areas,
        theme::{self, space},
        widgets,
    },
};

pub fn menu_bar(ui: &mut Ui, editor: &mut Editor, areas: &mut Areas) {
    ui.add_space((theme::BAR_HEIGHT - theme::ROW_HEIGHT) / 2.0);
    MenuBar::new().style(roomy).config(MenuConfig::new().style(roomy)).ui(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for menu in Menu::iter() {
            ui.menu_button(<&str>::from(menu), |ui| entries(ui, editor, areas, menu));
        }
        ui.add_space(space::L);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            widgets::command_icon(ui, editor, WorkspaceCommand::Palette);
            widgets::command_button(ui, editor, WorkspaceCommand::Samples);
            ui.add_space(space::M);
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| tabs::show(ui, editor));
        });
    });
}

fn roomy(style: &mut Style) {
    menu_style(style);
    style.spacing.button_padding = vec2(space::M, space::XS);
    style.spacing.item_spacing.y = 0.0;
}

fn entries(ui: &mut Ui, editor: &mut Editor, areas: &mut Areas, menu: Menu) {
    let specs = Command::all().into_iter().map(|command| (command, command.spec()));
    let mut entries: Vec<_> = specs.filter(|(_, spec)| spec.menu == Some(menu)).collect();
    entries.sort_by_key(|(_, spec)| spec.group);
    ui.set_min_width(220.0);
    let room = ui.content_rect().height() - 2.0 * theme::BAR_HEIGHT;
    egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
        for (index, group) in entries.chunk_by(|(_, a), (_, b)| a.group == b.group).enumerate() {
            if index > 0 {
                ui.add(egui::Separator::default().spacing(space::M));
            }
            group_entries(ui, editor, group);
            areas.shown().into_iter().for_each(|area| area.menu(ui, editor, menu, group[0].1.group));
        }
    });
}

fn group_entries(ui: &mut Ui, editor: &mut Editor, group: &[(Command, Spec)]) {
    for run in group.chunk_by(|(_, a), (_, b)| a.submenu == b.submenu) {
        let mut items =
            |ui: &mut Ui| run.iter().for_each(|&(command, _)| _ = widgets::menu_item(ui, editor, command));
        match run[0].1.submenu {
            Some(name) => widgets::submenu(ui, None, name, items),
            None => items(ui),
        }
    }
}
