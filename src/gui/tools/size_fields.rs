//! The fields for a map's width and height.

use egui::{DragValue, Ui};

use crate::{grid::Size, gui::widgets};

pub fn show(ui: &mut Ui, sides: &mut [u32; 2]) {
    for (label, side) in ["Width", "Height"].into_iter().zip(sides) {
        let speed = f64::from(*side).sqrt() / 16.0;
        widgets::field(ui, label, |ui| {
            ui.add(DragValue::new(side).range(1..=Size::MAX_SIDE).speed(speed).suffix(" cells"))
        });
    }
}
