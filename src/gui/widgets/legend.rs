//! What the colours on the map mean.

use egui::{Color32, Mesh, Rect, Response, Sense, Sides, StrokeKind, Ui, Vec2, vec2};

use super::figure;
use crate::gui::theme;

/// A small square of a colour.
pub fn swatch(ui: &mut Ui, colour: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(12.0), Sense::hover());
    let edge = (1.0, theme::colours(ui).strong.gamma_multiply(0.2));
    ui.painter().rect(rect, 3, colour, edge, StrokeKind::Inside);
    response
}

/// A colour and its meaning.
pub fn legend_entry(ui: &mut Ui, colour: Color32, meaning: &str) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = theme::ICON_SIZE;
        ui.horizontal(|ui| {
            swatch(ui, colour);
            ui.small(meaning);
        });
    });
}

/// A ramp from `colour(0.0)` to `colour(1.0)`, with the values at its ends.
pub fn legend_ramp(ui: &mut Ui, colour: impl Fn(f32) -> Color32, low: &str, high: &str) {
    const STEPS: u32 = 32;
    const WIDTH: f32 = 190.0;
    ui.vertical(|ui| {
        ui.set_width(WIDTH);
        let (rect, _) = ui.allocate_exact_size(vec2(WIDTH, 8.0), Sense::hover());
        let mut mesh = Mesh::default();
        for step in 0..STEPS {
            let [from, to] = [step, step + 1].map(|edge| edge as f32 / STEPS as f32);
            let band = Rect::from_min_max(rect.lerp_inside([from, 0.0]), rect.lerp_inside([to, 1.0]));
            mesh.add_colored_rect(band, colour((from + to) / 2.0));
        }
        ui.painter().add(mesh);
        let end = |text| move |ui: &mut Ui| ui.label(figure(text).size(theme::SMALL_TEXT_SIZE).weak());
        Sides::new().height(theme::ICON_SIZE).show(ui, end(low), end(high));
    });
}
