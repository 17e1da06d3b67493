//! The status bar: the cell under the pointer, a hint, background work and the zoom.

use std::time::Duration;

use egui::{Align, Label, Layout, RichText, Ui};

use crate::{
    editor::{Editor, Tab, Tasks, View, workspace::WorkspaceCommand},
    grid::Cell,
    gui::{
        Icon,
        area::Areas,
        theme::{self, space},
        widgets::{self, figure, number},
    },
};

/// Work that ends sooner than this is never shown.
const BLINK: Duration = Duration::from_millis(150);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub fn status_bar(ui: &mut Ui, editor: &mut Editor, areas: &mut Areas) {
    ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        zoom(ui, editor);
        tasks(ui, &mut editor.tasks);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            match editor.hovered {
                Some(cell) => cell_facts(ui, editor.tab(), cell),
                None => _ = ui.weak(format!("{} cells", editor.map().size())),
            }
            areas.shown().into_iter().for_each(|area| area.status(ui, editor));
            if let Some(hint) = areas.by_priority().into_iter().find_map(|area| area.hint(editor)) {
                ui.add_space(space::L);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.add(Label::new(RichText::new(hint).weak()))
                });
            }
        });
    });
}

fn zoom(ui: &mut Ui, editor: &mut Editor) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        widgets::command_icon(ui, editor, WorkspaceCommand::Fit);
        widgets::command_icon(ui, editor, WorkspaceCommand::ZoomIn);
        let percent = editor.tab().view.zoom() / View::ACTUAL_SIZE * 100.0;
        let percent = format!("{percent:.*}%", usize::from(percent < 10.0));
        ui.add_sized([44.0, theme::ROW_HEIGHT], Label::new(percent));
        widgets::command_icon(ui, editor, WorkspaceCommand::ZoomOut);
    });
}

fn tasks(ui: &mut Ui, tasks: &mut Tasks) {
    let shown = tasks.running().iter().min_by_key(|task| (task.elapsed() < BLINK, !task.cancellable));
    let Some(task) = shown else { return };
    ui.request_repaint_after(PROGRESS_INTERVAL);
    if task.elapsed() < BLINK {
        return;
    }
    let cancelled =
        task.cancellable && widgets::icon_button(ui, Icon::X, &format!("Cancel: {}", task.name())).clicked();
    widgets::progress(ui, task.progress());
    match tasks.running().len() - 1 {
        0 => ui.label(format!("{}…", task.name())),
        more => ui.label(format!("{}, and {more} more…", task.name())),
    };
    if cancelled {
        tasks.cancel(task.id);
    }
}

fn cell_facts(ui: &mut Ui, tab: &Tab, cell: Cell) {
    let map = tab.map();
    let Some(terrain) = map.terrain().get(cell).and_then(|id| map.palette().get(id)) else { return };
    ui.label(figure(format!("{:<7}", cell.to_string())).size(theme::SMALL_TEXT_SIZE));
    if let Some(frame) = map.frame() {
        // Enough decimals to tell neighbouring cells' centres apart.
        let decimals =
            (1.0 - frame.cell_size[0].min(frame.cell_size[1]).log10()).ceil().clamp(0.0, 9.0) as usize;
        let [x, y] = frame.centre(cell, map.size());
        let world = format!("{x:.decimals$}, {y:.decimals$} {}", frame.unit);
        ui.label(figure(world.trim_end()).size(theme::SMALL_TEXT_SIZE).weak());
    }
    widgets::swatch(ui, theme::colour32(terrain.colour));
    ui.label(&terrain.name);
    let (cost, weight) = (map.cost(cell, &tab.selected_unit()), map.weights().get(cell).unwrap_or(1.0));
    ui.weak(if cost.is_infinite() {
        "blocked".to_owned()
    } else if weight == 1.0 {
        format!("cost {}", number(cost))
    } else {
        format!("cost {} (weight {})", number(cost), number(weight.into()))
    });
}
