//! Where each panel goes.

use egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};

use super::{
    App,
    theme::{self, space},
    workspace::{menu_bar, reference_section, status_bar},
};

/// The share of the window's width that the map keeps, whatever the panels want.
const MAP_SHARE: f32 = 0.65;
const NARROWEST_SIDE_PANEL: f32 = 228.0;

pub(super) fn show(app: &mut App, ui: &mut Ui) {
    let colours = theme::colours(ui);
    let frame_bar = theme::bar_frame().fill(colours.frame);
    Panel::top("menus").exact_size(theme::BAR_HEIGHT).frame(frame_bar).show(ui, |ui| {
        menu_bar(ui, &mut app.editor, &mut app.areas);
    });
    Panel::bottom("status").exact_size(theme::STATUS_HEIGHT).frame(frame_bar).show(ui, |ui| {
        status_bar(ui, &mut app.editor, &mut app.areas);
    });
    if app.editor.settings.panels {
        side_panels(app, ui);
    }
    let options = theme::bar_frame().fill(colours.panel);
    Panel::top("options").exact_size(theme::BAR_HEIGHT).frame(options).show(ui, |ui| {
        ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                app.areas.shown().into_iter().for_each(|area| area.options_bar(ui, &mut app.editor));
            });
        });
    });
    app.areas.shown().into_iter().for_each(|area| area.bottom_bar(ui, &mut app.editor));
    let canvas = CentralPanel::no_frame().show(ui, |ui| app.canvas.show(ui, &mut app.editor, &mut app.areas));
    app.workspace.show(ui.ctx(), &mut app.editor, canvas.response.rect);
    app.areas.shown().into_iter().for_each(|area| area.dialogs(ui.ctx(), &mut app.editor));
}

fn side_panels(app: &mut App, ui: &mut Ui) {
    let (width, frame) = (ui.available_width(), Frame::new().fill(theme::colours(ui).panel));
    let left = if width < 1280.0 { 128.0 } else { 156.0 };
    let widest_right = (width * (1.0 - MAP_SHARE) - left).floor().max(NARROWEST_SIDE_PANEL);
    let padded = frame.inner_margin(Margin::same(space::M as i8));
    Panel::left("tools").resizable(false).exact_size(left).frame(padded).show(ui, |ui| {
        app.areas.shown().into_iter().for_each(|area| area.tool_panel(ui, &mut app.editor));
    });
    let right = Panel::right("side").default_size(300.0).size_range(NARROWEST_SIDE_PANEL..=widest_right);
    right.frame(frame).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            reference_section(ui, &mut app.editor, &app.canvas.reference);
            app.areas.shown().into_iter().for_each(|area| area.side_panel(ui, &mut app.editor));
        });
    });
}
