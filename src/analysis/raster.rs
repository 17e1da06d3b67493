//! A number for some of a map's cells.

use crate::{
    grid::{Cell, Size},
    search::{Cancelled, Control},
};

/// A finite number for each cell that an analysis has something to say about.
#[derive(Clone, Debug, PartialEq)]
pub struct Raster {
    size: Size,
    /// Row by row; infinite where there is no number.
    values: Vec<f32>,
}

impl Raster {
    pub(super) fn empty(size: Size) -> Self {
        Self { size, values: vec![f32::INFINITY; size.area()] }
    }

    /// Gives each cell the lower of its number and `value`'s.
    pub(super) fn lower(&mut self, control: &Control, value: impl Fn(Cell) -> f64) -> Result<(), Cancelled> {
        for (y, row) in (0..).zip(self.values.chunks_mut(self.size.width() as usize)) {
            control.check()?;
            (0..).zip(row).for_each(|(x, known)| *known = known.min(value(Cell::new(x, y)) as f32));
        }
        Ok(())
    }

    /// A cell's number, if it has one.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<f32> {
        let value = self.size.contains(cell).then(|| self.values[self.size.index(cell)]);
        value.filter(|value| value.is_finite())
    }

    /// The numbers, row by row, leaving out the cells that have none.
    pub fn values(&self) -> impl Iterator<Item = f32> {
        self.values.iter().copied().filter(|value| value.is_finite())
    }
}
