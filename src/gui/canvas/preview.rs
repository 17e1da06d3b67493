//! A small picture of a whole map.

use egui::{Rect, Sense, Ui, Vec2};

use super::{
    Canvas, Transform,
    terrain::{Inks, TerrainLayer},
};
use crate::{gui::theme, map::Map};

/// Shows any map, whatever its size, and notices by itself when it is given another.
#[derive(Default)]
pub struct MapPreview {
    terrain: TerrainLayer,
}

impl MapPreview {
    /// Takes up `size` and fits the map in it. The canvas is for drawing more on top.
    pub fn show(&mut self, ui: &mut Ui, map: &Map, size: Vec2) -> Canvas {
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        ui.painter().rect_filled(rect, theme::RADIUS, theme::colours(ui).backdrop);
        self.paint(ui, map, rect.shrink(theme::space::S))
    }

    pub fn paint(&mut self, ui: &Ui, map: &Map, rect: Rect) -> Canvas {
        let transform = Transform::fitting(rect, map.size());
        let canvas = Canvas { painter: ui.painter_at(rect), transform, pane: 0, pointer: None, tab: None };
        self.terrain.paint(&canvas, map, Inks::new(map.palette(), true));
        canvas
    }
}
