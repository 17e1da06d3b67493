//! The share of a path's cost that each terrain makes up.

use egui::{Label, Sides, Ui};

use crate::{
    editor::explain::Breakdown,
    gui::{
        theme::{self, colour32},
        widgets::{figure, note, number, swatch},
    },
};

const MOST_ROWS: usize = 6;

pub fn table(ui: &mut Ui, breakdown: &Breakdown) {
    let total: f64 = breakdown.shares.iter().map(|share| share.cost).sum();
    let percent = |cost: f64| 100.0 * cost / total;
    ui.spacing_mut().interact_size.y = theme::ICON_SIZE;
    let (listed, rest) = breakdown.shares.split_at(breakdown.shares.len().min(MOST_ROWS));
    for share in listed {
        let Some(terrain) = breakdown.palette.get(share.terrain) else { continue };
        let name = |ui: &mut Ui| {
            swatch(ui, colour32(terrain.colour));
            let name = ui.add(Label::new(&terrain.name).truncate());
            name.on_hover_text(format!("{} cells of the path's length", number(share.length)));
        };
        let figures = |ui: &mut Ui| {
            ui.label(figure(format!("{:>3.0}%", percent(share.cost))).color(theme::colours(ui).strong));
            ui.label(figure(number(share.cost)).weak());
        };
        Sides::new().shrink_left().show(ui, name, figures);
    }
    if !rest.is_empty() {
        let cost = rest.iter().map(|share| share.cost).sum();
        note(ui, format!("{} more make up {:.0}%.", rest.len(), percent(cost)));
    }
}
