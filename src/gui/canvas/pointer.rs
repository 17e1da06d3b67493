//! The pointer over the map.

use egui::{Modifiers, PointerButton, Pos2};

use super::Transform;
use crate::grid::Cell;

/// Where the mouse, or the keyboard's cursor, is.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    /// On the screen.
    pub position: Pos2,
    pub modifiers: Modifiers,
    /// The button of the press; the primary one while it only hovers.
    pub button: PointerButton,
    /// Which of the views side by side it is in, from 0.
    pub pane: usize,
    pub transform: Transform,
}

impl Pointer {
    /// In cells from the map's top-left corner. It may lie outside the map.
    pub fn point(&self) -> [f64; 2] {
        self.transform.to_map(self.position)
    }

    /// The cell that it is over, unless it is outside the map.
    pub fn cell(&self) -> Option<Cell> {
        let [x, y] = self.point();
        let cell = Cell::new(x as u32, y as u32);
        (x >= 0.0 && y >= 0.0 && self.transform.map_size().contains(cell)).then_some(cell)
    }

    /// The map's cell that is closest to it.
    pub fn nearest_cell(&self) -> Cell {
        let ([x, y], last) = (self.point(), self.transform.map_size().last_cell());
        Cell::new((x as u32).min(last.x), (y as u32).min(last.y))
    }
}
