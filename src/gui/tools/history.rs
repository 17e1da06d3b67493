//! The list of steps, to jump through.

use egui::{RichText, ScrollArea, Ui};

use crate::{
    editor::{Editor, tools::ToolsCommand},
    gui::{theme, widgets},
};

const MOST_ROWS_SHOWN: f32 = 10.0;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let buttons = |ui: &mut Ui, editor: &mut Editor| {
        widgets::command_icon(ui, editor, ToolsCommand::Redo);
        widgets::command_icon(ui, editor, ToolsCommand::Undo);
    };
    widgets::section_with(ui, "History", false, editor, buttons, list);
}

fn list(ui: &mut Ui, editor: &mut Editor) {
    let history = editor.tab().document.history();
    let (position, rows) = (history.position(), history.steps().len() + 1);
    let start = if history.dropped() == 0 { "As opened" } else { "Oldest state kept" };
    let mut chosen = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut area = ScrollArea::vertical().max_height(MOST_ROWS_SHOWN * theme::ROW_HEIGHT);
    // The list follows undo, redo and new steps, but may be scrolled in between.
    let (id, state) = (ui.scope_id().with("followed"), (editor.tab().id(), editor.tab().document.revision()));
    if ui.data_mut(|data| data.get_temp(id) != Some(state)) {
        ui.data_mut(|data| data.insert_temp(id, state));
        let first = (position as f32 - MOST_ROWS_SHOWN / 2.0).min(rows as f32 - MOST_ROWS_SHOWN).max(0.0);
        area = area.vertical_scroll_offset(first * theme::ROW_HEIGHT);
    }
    area.min_scrolled_height(MOST_ROWS_SHOWN * theme::ROW_HEIGHT).show_rows(
        ui,
        theme::ROW_HEIGHT,
        rows,
        |ui, shown| {
            let names = std::iter::once(start).chain(history.steps());
            for (row, name) in names.enumerate().take(shown.end).skip(shown.start) {
                let text =
                    if row > position { RichText::new(name).weak().italics() } else { RichText::new(name) };
                if widgets::list_row(ui, name, row == position, |ui| drop(ui.label(text))).clicked() {
                    chosen = Some(row);
                }
            }
        },
    );
    if history.dropped() > 0 {
        ui.add_space(theme::space::S);
        widgets::note(
            ui,
            format!("Older steps dropped to save memory: {}", widgets::count(history.dropped() as u64)),
        );
    }
    if let Some(row) = chosen {
        editor.cancel_pending_edit();
        editor.tab_mut().document.jump(row);
    }
}
