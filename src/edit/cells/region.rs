//! Sets of cells.

use std::ops::Range;

use super::{Bounds, Point, Turn, build, overlay, raise, rows, shifted, store, values};
use crate::{
    grid::{Cell, Rect, Size},
    map::{Chunk, Layer, TerrainId},
};

/// Any set of a map's cells. A clone copies one pointer.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    pub(in crate::edit) mask: Layer<bool>,
}

impl Region {
    pub fn empty(size: Size) -> Self {
        Self { mask: Layer::filled(size, false) }
    }

    pub fn all(size: Size) -> Self {
        Self { mask: Layer::filled(size, true) }
    }

    /// The cells in one run of columns for each row from `top` down. What lies off the map is left out.
    pub(super) fn from_runs(size: Size, top: i32, runs: &[Range<i32>]) -> Self {
        let mut mask = Layer::filled(size, false);
        let filled = || runs.iter().filter(|run| !run.is_empty());
        let (left, right) = (filled().map(|run| run.start).min(), filled().map(|run| run.end).max());
        let min = Point::new(left.unwrap_or(0), top);
        let max = Point::new(right.unwrap_or(0) - 1, top + runs.len() as i32 - 1);
        for index in mask.chunks_in(Bounds { min, max }.clipped(size)) {
            let rect = mask.chunk_rect(index);
            let width = rect.width() as usize;
            let columns = |y: u32| {
                let run = usize::try_from(y as i32 - top).ok().and_then(|row| runs.get(row));
                let place = |x: i32| (x - rect.left as i32).clamp(0, width as i32) as usize;
                run.map_or(0..0, |run| place(run.start)..place(run.end.max(run.start)))
            };
            if rect.rows().all(|y| columns(y).len() == width) {
                mask.chunks_mut()[index] = Chunk::Uniform(true);
            } else if rect.rows().any(|y| !columns(y).is_empty()) {
                mask.chunks_mut()[index] = build(rect, false, |y, _, row| row[columns(y)].fill(true));
            }
        }
        Self { mask }
    }

    /// The whole of each chunk in which `layer` may be above 0.
    pub(in crate::edit) fn around(layer: &Layer<u8>) -> Self {
        let mut mask = Layer::filled(layer.size(), false);
        for (around, chunk) in mask.chunks_mut().iter_mut().zip(layer.chunks()) {
            *around = Chunk::Uniform(!chunk.is_same(&Chunk::Uniform(0)));
        }
        Self { mask }
    }

    /// The size of the map that it lies on.
    pub const fn size(&self) -> Size {
        self.mask.size()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.mask.get(cell).unwrap_or(false)
    }

    /// Whether each cell belongs to it.
    pub const fn mask(&self) -> &Layer<bool> {
        &self.mask
    }

    /// The number of cells in it.
    pub fn count(&self) -> usize {
        let in_chunk = |(index, chunk): (usize, &Chunk<bool>)| match chunk {
            Chunk::Uniform(inside) => usize::from(*inside) * self.mask.chunk_rect(index).area(),
            Chunk::Dense(cells) => rows(self.mask.chunk_rect(index))
                .map(|(_, span)| usize::from(cells[span].iter().map(|&inside| u8::from(inside)).sum::<u8>()))
                .sum(),
        };
        self.mask.chunks().iter().enumerate().map(in_chunk).sum()
    }

    /// The smallest rectangle that holds it.
    pub fn bounds(&self) -> Rect {
        self.mask.chunks().iter().enumerate().fold(Rect::default(), |bounds, (index, chunk)| {
            let rect = self.mask.chunk_rect(index);
            match chunk {
                Chunk::Uniform(false) => bounds,
                Chunk::Uniform(true) => bounds.union(rect),
                Chunk::Dense(_) if bounds.union(rect) == bounds => bounds,
                Chunk::Dense(cells) => rows(rect).fold(bounds, |bounds, (y, span)| {
                    let row = &cells[span];
                    let cell = |x: usize| Cell::new(rect.left + x as u32, y);
                    let ends =
                        row.iter().position(|&inside| inside).zip(row.iter().rposition(|&inside| inside));
                    ends.map_or(bounds, |(first, last)| bounds.union(Rect::spanning(cell(first), cell(last))))
                }),
            }
        })
    }

    /// For each terrain id, whether any of its cells has it.
    pub fn terrains(&self, terrain: &Layer<TerrainId>) -> [bool; 256] {
        let mut found = [false; 256];
        for (index, (mask, ids)) in self.mask.chunks().iter().zip(terrain.chunks()).enumerate() {
            match (mask, ids) {
                (Chunk::Uniform(false), _) => {}
                (Chunk::Uniform(true), Chunk::Uniform(id)) => found[id.index()] = true,
                _ => {
                    let (mask, ids) = (values(mask), values(ids));
                    for place in rows(terrain.chunk_rect(index)).flat_map(|(_, span)| span) {
                        if mask[place] {
                            found[ids[place].index()] = true;
                        }
                    }
                }
            }
        }
        found
    }

    pub fn add(&mut self, other: &Self) {
        raise(&mut self.mask, &other.mask);
    }

    pub fn subtract(&mut self, other: &Self) {
        other.fill(&mut self.mask, false);
    }

    pub fn intersect(&mut self, other: &Self) {
        self.mask = other.cut_out(&self.mask);
    }

    /// Keeps only the cells that have this terrain.
    pub fn keep_terrain(&mut self, terrain: &Layer<TerrainId>, kept: TerrainId) {
        for (index, ids) in terrain.chunks().iter().enumerate() {
            let chunk = match (&self.mask.chunks()[index], ids) {
                (Chunk::Uniform(false), _) => continue,
                (_, Chunk::Uniform(id)) if *id == kept => continue,
                (_, Chunk::Uniform(_)) => Chunk::Uniform(false),
                (mask, Chunk::Dense(ids)) => {
                    let mask = values(mask);
                    build(terrain.chunk_rect(index), false, |_, span, row| {
                        for (cell, (&inside, &id)) in
                            row.iter_mut().zip(mask[span.clone()].iter().zip(&ids[span]))
                        {
                            *cell = inside & (id == kept);
                        }
                    })
                }
            };
            store(&mut self.mask, index, chunk);
        }
    }

    /// Gives each of its cells this value.
    pub(in crate::edit) fn fill<T: Copy + PartialEq>(&self, layer: &mut Layer<T>, value: T) {
        overlay(layer, &Layer::filled(self.size(), value), &self.mask);
    }

    /// A layer with the values of `layer` in this region, and the default elsewhere.
    pub(in crate::edit) fn cut_out<T: Copy + PartialEq + Default>(&self, layer: &Layer<T>) -> Layer<T> {
        let mut cut = Layer::filled(self.size(), T::default());
        overlay(&mut cut, layer, &self.mask);
        cut
    }

    pub(in crate::edit) fn shifted(&self, size: Size, offset: Point) -> Self {
        Self { mask: shifted(&self.mask, size, offset, false) }
    }

    pub(in crate::edit) fn turned(&self, turn: Turn) -> Self {
        Self { mask: turn.layer(&self.mask) }
    }
}
