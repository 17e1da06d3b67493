//! The part of a map that is in sight.

use crate::grid::{Cell, Size};

/// Where the canvas looks, and how closely. Positions on the map are in cells, and on the screen in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    centre: [f64; 2],
    zoom: f64,
    /// The zoom that shows the whole map.
    fitting_zoom: f64,
    /// Until the user pans or zooms, the view follows the sizes of the window and the map.
    fitted: bool,
}

impl Default for View {
    fn default() -> Self {
        Self { centre: [0.0; 2], zoom: 1.0, fitting_zoom: 1.0, fitted: true }
    }
}

impl View {
    /// The points a cell that count as 100%: the usual size of a tile.
    pub const ACTUAL_SIZE: f64 = 16.0;
    const CLOSEST: f64 = 192.0;
    const CLOSEST_FIT: f64 = 72.0;
    const MARGIN: f64 = 20.0;

    /// The position on the map that lies at the middle of the canvas.
    pub const fn centre(&self) -> [f64; 2] {
        self.centre
    }

    /// The side of a cell, in points.
    pub const fn zoom(&self) -> f64 {
        self.zoom
    }

    /// Shows the whole map.
    pub const fn fit(&mut self) {
        self.fitted = true;
    }

    pub const fn look_at(&mut self, centre: [f64; 2]) {
        (self.centre, self.fitted) = (centre, false);
    }

    /// Brings a cell to the middle, unless the whole map is in sight anyway.
    pub fn reveal(&mut self, cell: Cell) {
        if !self.fitted {
            self.look_at([f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5]);
        }
    }

    /// Slides the map across the screen.
    pub fn pan(&mut self, points: [f64; 2]) {
        self.look_at([0, 1].map(|axis| self.centre[axis] - points[axis] / self.zoom));
    }

    /// Zooms so that a position on the map stays where it is on the screen.
    pub fn zoom_about(&mut self, factor: f64, anchor: [f64; 2]) {
        let zoom = (self.zoom * factor).clamp(self.fitting_zoom.min(Self::ACTUAL_SIZE) / 2.0, Self::CLOSEST);
        self.look_at([0, 1].map(|axis| anchor[axis] + (self.centre[axis] - anchor[axis]) * self.zoom / zoom));
        self.zoom = zoom;
    }

    pub fn zoom_by(&mut self, factor: f64) {
        self.zoom_about(factor, self.centre);
    }

    /// Fits the view to a canvas of this size if it is to fit, and never lets the map leave the canvas.
    pub fn settle(&mut self, map: Size, canvas: [f64; 2]) {
        let sides = [f64::from(map.width()), f64::from(map.height())];
        let [across, down] = [0, 1].map(|axis| (canvas[axis] - 2.0 * Self::MARGIN).max(1.0) / sides[axis]);
        self.fitting_zoom = across.min(down).min(Self::CLOSEST_FIT);
        if self.fitted {
            (self.centre, self.zoom) = (sides.map(|side| side / 2.0), self.fitting_zoom);
        }
        for axis in [0, 1] {
            let slack = (canvas[axis] / 2.0 - 2.0 * Self::MARGIN).max(0.0) / self.zoom;
            self.centre[axis] = self.centre[axis].clamp(-slack, sides[axis] + slack);
        }
    }
}
