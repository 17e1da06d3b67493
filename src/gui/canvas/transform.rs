//! Between the map and the screen.

use egui::{Pos2, pos2};

use crate::{
    editor::View,
    grid::{Cell, Rect, Size},
};

/// Places a map in a rectangle of the screen. A *point* of the map is measured in cells from its top-left
/// corner, in `f64` because a huge map seen closely is millions of pixels wide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    viewport: egui::Rect,
    size: Size,
    /// Where the map's top-left corner lies on the screen.
    origin: [f64; 2],
    zoom: f64,
}

impl Transform {
    pub fn new(viewport: egui::Rect, size: Size, view: &View) -> Self {
        Self::centred(viewport, size, view.centre(), view.zoom())
    }

    /// Shows the whole map, as large as it goes.
    pub fn fitting(viewport: egui::Rect, size: Size) -> Self {
        let [width, height] = [size.width(), size.height()].map(f64::from);
        let zoom = (f64::from(viewport.width()) / width).min(f64::from(viewport.height()) / height);
        Self::centred(viewport, size, [width / 2.0, height / 2.0], zoom.max(f64::EPSILON))
    }

    fn centred(viewport: egui::Rect, size: Size, centre: [f64; 2], zoom: f64) -> Self {
        let origin = [0, 1].map(|axis| f64::from(viewport.center()[axis]) - centre[axis] * zoom);
        Self { viewport, size, origin, zoom }
    }

    pub const fn viewport(&self) -> egui::Rect {
        self.viewport
    }

    pub const fn map_size(&self) -> Size {
        self.size
    }

    /// The side of a cell on the screen.
    pub const fn zoom(&self) -> f32 {
        self.zoom as f32
    }

    pub fn to_screen(&self, [x, y]: [f64; 2]) -> Pos2 {
        pos2((self.origin[0] + x * self.zoom) as f32, (self.origin[1] + y * self.zoom) as f32)
    }

    /// The point at a position of the screen, which may lie outside the map.
    pub fn to_map(&self, position: Pos2) -> [f64; 2] {
        [0, 1].map(|axis| (f64::from(position[axis]) - self.origin[axis]) / self.zoom)
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.to_screen([f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5])
    }

    pub fn cell_rect(&self, cell: Cell) -> egui::Rect {
        self.rect(Rect::spanning(cell, cell))
    }

    pub fn rect(&self, cells: Rect) -> egui::Rect {
        let corner = |x: u32, y: u32| self.to_screen([x.into(), y.into()]);
        egui::Rect::from_min_max(corner(cells.left, cells.top), corner(cells.right, cells.bottom))
    }

    /// The map's cells that are at least partly in sight.
    pub fn visible(&self) -> Rect {
        let [left, top] = self.to_map(self.viewport.min).map(|edge| edge as u32);
        let [right, bottom] = self.to_map(self.viewport.max).map(|edge| edge.ceil() as u32);
        Rect { left, top, right, bottom }.intersection(self.size.rect())
    }
}
