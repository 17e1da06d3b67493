//! Rectangles of ground on their way from a map into a grid.

use super::{Cell, Rect};

/// The class of every cell that a unit cannot stand on.
pub(crate) const BLOCKED: u8 = u8::MAX;

/// What each class of ground costs. A cell costs the price of its class times its weight.
pub(crate) type Prices = [f64; 256];

/// The cells that a grid is built from.
pub(crate) trait Ground {
    /// Fills in the cells from `start` rightward. Those that are blocked get the class [`BLOCKED`].
    fn read_row(&self, start: Cell, classes: &mut [u8], weights: &mut [f32]);
}

/// The classes and weights of a rectangle that is not empty, row by row.
pub(super) struct Patch {
    pub rect: Rect,
    pub classes: Vec<u8>,
    pub weights: Vec<f32>,
}

impl Patch {
    pub fn blocked(rect: Rect) -> Self {
        Self { rect, classes: vec![BLOCKED; rect.area()], weights: vec![1.0; rect.area()] }
    }

    pub fn read(ground: &impl Ground, rect: Rect) -> Self {
        let mut patch = Self::blocked(rect);
        for (y, classes, weights) in patch.rows_mut() {
            ground.read_row(Cell::new(rect.left, y), classes, weights);
        }
        patch
    }

    /// Each row's number, classes and weights.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = (u32, &mut [u8], &mut [f32])> {
        let width = self.rect.width() as usize;
        let rows = self.classes.chunks_mut(width).zip(self.weights.chunks_mut(width));
        self.rect.rows().zip(rows).map(|(y, (classes, weights))| (y, classes, weights))
    }
}
