//! The side panel's view inside a watched search: the head of its open list, and the method beside it.

use egui::{Align, RichText, Sides, Ui};

use super::{cell_figures, method};
use crate::{
    editor::{Editor, Severity, routes::Inspector},
    grid::Cell,
    gui::{
        theme::{self, space},
        widgets::{self, count, figure, text_column},
    },
    search::Method,
    worker::{Entry, Recording},
};

const HEAD_ROWS: usize = 5;

/// Returns the cell of the open list's row that the pointer is on.
pub fn section(ui: &mut Ui, editor: &mut Editor) -> Option<Cell> {
    let rules = editor.tab().selected_unit().rules;
    let tab = editor.tab_mut();
    let (inspector, mut pointed) = (tab.routes.inspector.as_mut()?, None);
    widgets::section(ui, "Inside the search", true, |ui| {
        if let Some(rival) = &mut inspector.rival {
            widgets::note(ui, "The method on the right:");
            method::rows(ui, ["Second algorithm", "Second heuristic", "Second weight"], rival, rules);
        }
        warnings(ui, inspector);
        for (recording, method) in (0..inspector.panes()).filter_map(|pane| inspector.run(pane)) {
            pointed = pointed.or(open_list(ui, recording, method));
        }
    });
    let (cell, clicked) = pointed?;
    if clicked {
        tab.view.reveal(cell);
    }
    Some(cell)
}

fn warnings(ui: &mut Ui, inspector: &Inspector) {
    if inspector.is_cut_short() {
        let text =
            "The timeline keeps only the first part of so long a search. The path is that of the whole.";
        widgets::message(ui, Severity::Info, text);
    }
    if let Some(Err(refusal)) = inspector.run(1).and_then(|(recording, _)| recording.outcome()) {
        widgets::message(ui, Severity::Warning, refusal.to_string());
    }
}

/// Returns the cell of the row that the pointer is on, and whether it was clicked.
fn open_list(ui: &mut Ui, recording: &Recording, method: Method) -> Option<(Cell, bool)> {
    let list = recording.trace.open_list(method.algorithm, HEAD_ROWS);
    let waiting = |ui: &mut Ui| ui.weak(format!("{} open", count(list.len as u64)));
    Sides::new().shrink_left().truncate().show(ui, |ui| ui.strong(method::title(method)), waiting);
    let table = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal(|ui| {
            ui.set_max_width(ui.available_width() - space::S);
            ui.add_space(space::S);
            let title = |title: &str| RichText::new(title).small().weak();
            columns(ui, title("Next cell"), cell_figures::names(method).iter().map(|name| title(name)));
        });
        let pointed = list.head.iter().filter_map(|entry| entry_row(ui, entry, method)).last();
        // What lies below stands still while the list grows and shrinks.
        ui.add_space(HEAD_ROWS.saturating_sub(list.head.len()) as f32 * theme::ROW_HEIGHT);
        pointed
    });
    table.inner
}

fn entry_row(ui: &mut Ui, entry: &Entry, method: Method) -> Option<(Cell, bool)> {
    let figures = cell_figures::values(entry, method).map(figure);
    let contents = |ui: &mut Ui| columns(ui, figure(entry.cell.to_string()), figures);
    let row = widgets::list_row(ui, &format!("Open cell {}", entry.cell), false, contents);
    (row.hovered() || row.clicked()).then(|| (entry.cell, row.clicked()))
}

fn columns(ui: &mut Ui, cell: RichText, figures: impl Iterator<Item = RichText>) {
    ui.spacing_mut().item_spacing.x = 0.0;
    let width = ui.available_width();
    text_column(ui, width * 0.31, Align::Min, cell);
    for text in figures {
        text_column(ui, width * 0.23, Align::Max, text);
    }
}
