//! The side panel's view inside a watched search: the head of its open list, and the method beside it.

use egui::{Align, RichText, Sides, Ui};

use super::method;
use crate::{
    editor::{Editor, Severity, routes::Inspector},
    grid::Cell,
    gui::{
        theme::space,
        widgets::{self, count, figure, number, text_column},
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
    list.head.first()?;
    let table = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal(|ui| {
            ui.set_max_width(ui.available_width() - space::S);
            ui.add_space(space::S);
            columns(ui, ["Next cell", "g", "h", "f"].map(|title| RichText::new(title).small().weak()));
        });
        list.head.iter().filter_map(|entry| entry_row(ui, entry)).last()
    });
    table.inner
}

fn entry_row(ui: &mut Ui, entry: &Entry) -> Option<(Cell, bool)> {
    let [g, h, f] = [entry.g, entry.h, entry.f].map(|value| number(value.into()));
    let contents = |ui: &mut Ui| columns(ui, [entry.cell.to_string(), g, h, f].map(figure));
    let row = widgets::list_row(ui, &format!("Open cell {}", entry.cell), false, contents);
    (row.hovered() || row.clicked()).then(|| (entry.cell, row.clicked()))
}

fn columns(ui: &mut Ui, [cell, figures @ ..]: [RichText; 4]) {
    ui.spacing_mut().item_spacing.x = 0.0;
    let width = ui.available_width();
    text_column(ui, width * 0.31, Align::Min, cell);
    for text in figures {
        text_column(ui, width * 0.23, Align::Max, text);
    }
}
