//! The piece of a tile that a layer is asked to colour.

use egui::{Color32, ColorImage};

use crate::grid::{Cell, Rect};

/// A rectangle of texels to colour, each of which stands for a square of cells. They start transparent.
pub struct Patch {
    cells: Rect,
    stride: u32,
    image: ColorImage,
}

impl Patch {
    pub(super) fn new(cells: Rect, stride: u32) -> Self {
        let texels = [cells.width(), cells.height()].map(|side| side.div_ceil(stride) as usize);
        Self { cells, stride, image: ColorImage::filled(texels, Color32::TRANSPARENT) }
    }

    pub(super) fn into_image(self) -> ColorImage {
        self.image
    }

    /// The cells covered, all within the map.
    pub const fn cells(&self) -> Rect {
        self.cells
    }

    /// The cells along a texel's side: a power of two.
    pub const fn stride(&self) -> u32 {
        self.stride
    }

    /// Each row of texels, with the first row of cells that it covers.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = (u32, &mut [Color32])> {
        let width = self.image.width();
        self.cells.rows().step_by(self.stride as usize).zip(self.image.pixels_mut().chunks_mut(width))
    }

    /// Colours each texel as the cell in its middle.
    pub fn fill(&mut self, mut colour: impl FnMut(Cell) -> Color32) {
        let (cells, stride) = (self.cells, self.stride);
        for (top, row) in self.rows_mut() {
            let y = (top + stride / 2).min(cells.bottom - 1);
            for (left, texel) in cells.columns().step_by(stride as usize).zip(row) {
                *texel = colour(Cell::new((left + stride / 2).min(cells.right - 1), y));
            }
        }
    }
}
