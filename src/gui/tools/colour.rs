//! A swatch that opens a colour picker.

use egui::{Button, Color32, DragValue, Popup, PopupCloseBehavior, Response, Ui, Vec2, ecolor::HsvaGamma};

use crate::{
    gui::{
        theme::{self, space},
        widgets,
    },
    map::Colour,
};

/// The hue of each column of swatches, in degrees, with more of earth and leaf. A grey column comes first.
const HUES: [f32; 11] = [0.0, 20.0, 35.0, 50.0, 80.0, 115.0, 160.0, 195.0, 215.0, 265.0, 320.0];
/// The saturation and brightness of each row, all soft enough that paths stand out on them.
const TONES: [(f32, f32); 5] = [(0.2, 0.94), (0.38, 0.84), (0.58, 0.76), (0.5, 0.56), (0.45, 0.34)];

pub fn colour_field(ui: &mut Ui, colour: &mut Colour) {
    let opener = swatch(ui, *colour, "Terrain colour", false).on_hover_text("Change the terrain's colour.");
    let popup = Popup::from_toggle_button_response(&opener);
    popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        swatches(ui, colour);
        ui.set_max_width(ui.min_rect().width());
        ui.horizontal(|ui| numbers(ui, colour));
    });
}

fn numbers(ui: &mut Ui, colour: &mut Colour) {
    for (name, channel) in ["Red", "Green", "Blue"].into_iter().zip(&mut colour.0) {
        ui.add(DragValue::new(channel).prefix(format!("{} ", &name[..1]))).accessible_name(name);
    }
    let parse = |typed: &str| format!("#{}", typed.trim_start_matches('#')).parse().ok();
    *colour = widgets::typed(ui, "Colour as text", &colour.to_string(), "#rrggbb", parse).unwrap_or(*colour);
}

fn swatches(ui: &mut Ui, colour: &mut Colour) {
    for (saturation, v) in TONES {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = space::S;
            for (hue, s) in std::iter::once((0.0, 0.0)).chain(HUES.map(|hue| (hue, saturation))) {
                let [red, green, blue, _] =
                    Color32::from(HsvaGamma { h: hue / 360.0, s, v, a: 1.0 }).to_array();
                let offered = Colour([red, green, blue]);
                if swatch(ui, offered, &offered.to_string(), offered == *colour).clicked() {
                    *colour = offered;
                }
            }
        });
    }
}

fn swatch(ui: &mut Ui, colour: Colour, name: &str, chosen: bool) -> Response {
    let edge = (1.0, theme::colours(ui).strong.gamma_multiply(if chosen { 1.0 } else { 0.2 }));
    let button = Button::new("").fill(theme::colour32(colour)).stroke(edge);
    ui.add(button.min_size(Vec2::splat(theme::ROW_HEIGHT))).accessible_name(name)
}
