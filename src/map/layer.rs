//! One value per cell, in chunks that are shared until written.

use std::{collections::HashSet, fmt, sync::Arc};

use crate::grid::{Cell, Rect, Size, Tiles};

/// The side of a chunk, in cells.
pub const CHUNK_SIDE: u32 = Tiles::SIDE;
const SIDE: usize = CHUNK_SIDE as usize;

/// A square of a [`Layer`].
#[derive(Clone, Debug)]
pub enum Chunk<T> {
    /// Every cell has this value, and no memory is held.
    Uniform(T),
    /// [`CHUNK_SIDE`] rows of [`CHUNK_SIDE`] values. Those past the map's edge mean nothing.
    Dense(Arc<[T]>),
}

impl<T: Copy + PartialEq> Chunk<T> {
    /// Whether the two are known to be equal without reading their cells.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Uniform(a), Self::Uniform(b)) => a == b,
            (Self::Dense(a), Self::Dense(b)) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }

    /// Where a map cell lies among a dense chunk's values.
    pub const fn offset(cell: Cell) -> usize {
        (cell.y as usize % SIDE) * SIDE + cell.x as usize % SIDE
    }

    /// The values, made dense and unshared first.
    pub fn values_mut(&mut self) -> &mut [T] {
        match self {
            Self::Dense(values) => Arc::make_mut(values),
            Self::Uniform(value) => {
                *self = Self::Dense(std::iter::repeat_n(*value, SIDE * SIDE).collect());
                self.values_mut()
            }
        }
    }

    fn run_equals(&self, offset: usize, run: &[T]) -> bool {
        match self {
            Self::Uniform(value) => all_equal(run, *value),
            Self::Dense(values) => values[offset..offset + run.len()] == *run,
        }
    }
}

/// Has no early exit, so that it vectorises.
fn all_equal<T: Copy + PartialEq>(run: &[T], value: T) -> bool {
    run.iter().fold(true, |equal, &each| equal & (each == value))
}

/// A value for every cell of a map. A clone copies one pointer, and a write copies only the chunks that it
/// changes, so snapshots and undo steps are cheap and [`changed_since`](Self::changed_since) finds an edit
/// without reading cells. Reads and writes outside the map are ignored.
#[derive(Clone)]
pub struct Layer<T> {
    size: Size,
    chunks: Arc<Vec<Chunk<T>>>,
}

impl<T: Copy + PartialEq> Layer<T> {
    /// A layer with one value everywhere.
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, chunks: Arc::new(vec![Chunk::Uniform(value); Tiles(size).count()]) }
    }

    /// The size of the map that it covers.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// A cell's value, or `None` outside the map.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<T> {
        self.size.contains(cell).then(|| match &self.chunks[self.chunk_index(cell)] {
            Chunk::Uniform(value) => *value,
            Chunk::Dense(values) => values[Chunk::<T>::offset(cell)],
        })
    }

    /// Sets one cell.
    pub fn set(&mut self, cell: Cell, value: T) {
        self.write_row(cell, &[value]);
    }

    /// Copies the cells from `start` rightward into `out`.
    pub fn read_row(&self, start: Cell, out: &mut [T]) {
        for (cell, span) in row_pieces(self.size, start, out.len()) {
            match &self.chunks[self.chunk_index(cell)] {
                Chunk::Uniform(value) => out[span].fill(*value),
                Chunk::Dense(values) => {
                    out[span.clone()].copy_from_slice(&values[Chunk::<T>::offset(cell)..][..span.len()]);
                }
            }
        }
    }

    /// Sets the cells from `start` rightward. Chunks that it would not change stay shared.
    pub fn write_row(&mut self, start: Cell, row: &[T]) {
        for (cell, span) in row_pieces(self.size, start, row.len()) {
            let (index, offset, run) = (self.chunk_index(cell), Chunk::<T>::offset(cell), &row[span]);
            if !self.chunks[index].run_equals(offset, run) {
                self.chunks_mut()[index].values_mut()[offset..][..run.len()].copy_from_slice(run);
            }
        }
    }

    /// Sets a whole row while filling the layer from the top down. As each band of chunks is completed, those
    /// that hold a single value give up their memory.
    pub fn append_row(&mut self, y: u32, row: &[T]) {
        self.write_row(Cell::new(0, y), row);
        if y % CHUNK_SIDE == CHUNK_SIDE - 1 {
            for index in self.chunks_in(Rect { top: y, bottom: y.saturating_add(1), ..self.size.rect() }) {
                if let Chunk::Dense(values) = &self.chunks[index]
                    && let first = values[0]
                    && self.chunk_is(index, self.chunk_rect(index), first)
                {
                    self.chunks_mut()[index] = Chunk::Uniform(first);
                }
            }
        }
    }

    /// Sets every cell of a rectangle. Chunks that it covers whole give up their memory.
    pub fn fill(&mut self, rect: Rect, value: T) {
        let run = [value; SIDE];
        for index in self.chunks_in(rect) {
            let whole = self.chunk_rect(index);
            let part = whole.intersection(rect);
            if self.chunk_is(index, part, value) {
                continue;
            }
            let chunk = &mut self.chunks_mut()[index];
            if part == whole {
                *chunk = Chunk::Uniform(value);
                continue;
            }
            let (values, run) = (chunk.values_mut(), &run[..part.width() as usize]);
            for y in part.rows() {
                values[Chunk::<T>::offset(Cell::new(part.left, y))..][..run.len()].copy_from_slice(run);
            }
        }
    }

    /// Passes every value through `change`. Chunks that it would not change stay shared.
    pub fn map_values(&mut self, change: impl Fn(T) -> T) {
        for index in 0..self.chunks.len() {
            let changed = match &self.chunks[index] {
                Chunk::Uniform(value) => Chunk::Uniform(change(*value)),
                Chunk::Dense(values) => Chunk::Dense(values.iter().map(|&value| change(value)).collect()),
            };
            if !same_cells(&self.chunks[index], &changed, self.chunk_rect(index)) {
                self.chunks_mut()[index] = changed;
            }
        }
    }

    /// Whether every cell has this value.
    pub fn is_all(&self, value: T) -> bool {
        (0..self.chunks.len()).all(|index| self.chunk_is(index, self.chunk_rect(index), value))
    }

    /// The chunks, row by row.
    pub fn chunks(&self) -> &[Chunk<T>] {
        &self.chunks
    }

    /// The chunks, for work on many cells at once.
    pub fn chunks_mut(&mut self) -> &mut [Chunk<T>] {
        Arc::make_mut(&mut self.chunks).as_mut_slice()
    }

    /// Which of [`chunks`](Self::chunks) holds a cell of the map.
    pub const fn chunk_index(&self, cell: Cell) -> usize {
        Tiles(self.size).index(cell)
    }

    /// The map's cells that a chunk holds.
    pub fn chunk_rect(&self, index: usize) -> Rect {
        Tiles(self.size).rect(index)
    }

    /// The indices of the chunks that a rectangle touches.
    pub fn chunks_in(&self, rect: Rect) -> impl Iterator<Item = usize> + use<T> {
        Tiles(self.size).under(rect)
    }

    /// The indices of the chunks that may differ from `earlier`: all of them if its size differs.
    pub fn changed_since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = usize> + 'a {
        let resized = self.size != earlier.size;
        let untouched = !resized && Arc::ptr_eq(&self.chunks, &earlier.chunks);
        let count = if untouched { 0 } else { self.chunks.len() };
        (0..count).filter(move |&index| resized || !self.chunks[index].is_same(&earlier.chunks[index]))
    }

    /// The bytes that this layer holds and `other` does not share.
    pub fn bytes_beyond(&self, other: &Self) -> usize {
        if Arc::ptr_eq(&self.chunks, &other.chunks) {
            return 0;
        }
        let dense: HashSet<*const T> = (self.changed_since(other))
            .filter_map(|index| match &self.chunks[index] {
                Chunk::Dense(values) => Some(values.as_ptr()),
                Chunk::Uniform(_) => None,
            })
            .collect();
        size_of_val(self.chunks()) + dense.len() * SIDE * SIDE * size_of::<T>()
    }

    fn chunk_is(&self, index: usize, part: Rect, value: T) -> bool {
        same_cells(&self.chunks[index], &Chunk::Uniform(value), part)
    }
}

impl<T: Copy + PartialEq> PartialEq for Layer<T> {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
            && (self.changed_since(other))
                .all(|index| same_cells(&self.chunks[index], &other.chunks[index], self.chunk_rect(index)))
    }
}

/// Leaves the cells out, since they may run to millions.
impl<T> fmt::Debug for Layer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layer").field("size", &self.size).finish_non_exhaustive()
    }
}

/// Whether two chunks agree on `part`, a rectangle of the map that lies within them.
fn same_cells<T: Copy + PartialEq>(a: &Chunk<T>, b: &Chunk<T>, part: Rect) -> bool {
    match (a, b) {
        (Chunk::Uniform(a), Chunk::Uniform(b)) => a == b,
        (Chunk::Dense(values), other) | (other, Chunk::Dense(values)) => part.rows().all(|y| {
            let offset = Chunk::<T>::offset(Cell::new(part.left, y));
            other.run_equals(offset, &values[offset..][..part.width() as usize])
        }),
    }
}

/// Cuts a run of cells at chunk borders and the map's edge: each piece's first cell and its place in the run.
fn row_pieces(size: Size, start: Cell, len: usize) -> impl Iterator<Item = (Cell, std::ops::Range<usize>)> {
    let len = if size.contains(start) { len.min((size.width() - start.x) as usize) } else { 0 };
    let mut done = 0;
    std::iter::from_fn(move || {
        (done < len).then(|| {
            let cell = Cell::new(start.x + done as u32, start.y);
            let span = done..len.min(done + SIDE - cell.x as usize % SIDE);
            done = span.end;
            (cell, span)
        })
    })
}
