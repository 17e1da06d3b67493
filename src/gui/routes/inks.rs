//! The colours of routes and searches. They lie on the map, so they are the same in both themes.

use egui::Color32;

use crate::{gui::theme, worker::Shade};

/// Bright hues that terrains seldom have, with neighbours in the list differing in lightness too.
const ROUTES: [Color32; 8] = [
    Color32::from_rgb(0xff, 0x7a, 0x2f),
    Color32::from_rgb(0x4c, 0xe0, 0xff),
    Color32::from_rgb(0xf8, 0x62, 0xc4),
    Color32::from_rgb(0xff, 0xe0, 0x4a),
    Color32::from_rgb(0xa9, 0x8b, 0xff),
    Color32::from_rgb(0xb8, 0xf5, 0x4e),
    Color32::from_rgb(0xff, 0x5a, 0x62),
    Color32::from_rgb(0x5c, 0xf0, 0xc0),
];

/// The cheapest path, beside one that is dearer.
pub const CHEAPEST: Color32 = theme::HIGHLIGHT;

/// Around the parent of the cell under the pointer.
pub const PARENT: Color32 = ROUTES[1];

/// The opacity of what was found for an earlier state of the map.
pub const STALE: f32 = 0.55;

/// The colour of the route in this place of the list.
pub const fn route(index: usize) -> Color32 {
    ROUTES[index % ROUTES.len()]
}

/// All are light enough for dark figures to read on them.
pub const fn shade(shade: Shade) -> Color32 {
    match shade {
        Shade::Unseen => Color32::TRANSPARENT,
        Shade::Frontier => Color32::from_rgba_unmultiplied_const(0xff, 0xe4, 0x5c, 235),
        Shade::Visited => Color32::from_rgba_unmultiplied_const(0x9c, 0x9c, 0xff, 150),
        Shade::FrontierFromGoal => Color32::from_rgba_unmultiplied_const(0xe8, 0xff, 0xff, 235),
        Shade::VisitedFromGoal => Color32::from_rgba_unmultiplied_const(0xff, 0x9e, 0xb4, 150),
    }
}
