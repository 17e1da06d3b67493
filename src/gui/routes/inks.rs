//! The colours of routes and searches. They lie on the map, so they are the same in both themes.

use egui::Color32;

use crate::{gui::theme, map::Colour, worker::Shade};

/// The cheapest path, beside one that is dearer.
pub const CHEAPEST: Color32 = theme::HIGHLIGHT;

/// Around the parent of the cell under the pointer.
pub const PARENT: Color32 = route(1);

/// Behind a figure in a cell.
pub const PLATE: Color32 = Color32::from_rgba_unmultiplied_const(0xff, 0xff, 0xff, 215);

/// The opacity of what was found for an earlier state of the map.
pub const STALE: f32 = 0.55;

/// The colour of the route in this place of the list.
pub const fn route(index: usize) -> Color32 {
    theme::colour32(Colour::for_route(index))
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
