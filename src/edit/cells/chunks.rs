//! Reading, making and merging whole chunks.

use std::{borrow::Cow, hint::select_unpredictable, ops::Range};

use crate::{
    grid::{Cell, Rect},
    map::{CHUNK_SIDE, Chunk, Layer},
};

pub const SIDE: usize = CHUNK_SIDE as usize;

/// Each row of a chunk that holds the cells of `rect`: its y, and its place among the chunk's values.
pub fn rows(rect: Rect) -> impl Iterator<Item = (u32, Range<usize>)> {
    rect.rows().zip((0..).step_by(SIDE)).map(move |(y, start)| (y, start..start + rect.width() as usize))
}

/// A chunk's values, spelt out if it is uniform.
pub fn values<T: Copy>(chunk: &Chunk<T>) -> Cow<'_, [T]> {
    match chunk {
        Chunk::Uniform(value) => Cow::Owned(vec![*value; SIDE * SIDE]),
        Chunk::Dense(values) => Cow::Borrowed(values),
    }
}

/// Makes the chunk for `rect` from its [`rows`], which start out `blank`. It is uniform whenever it can be.
pub fn build<T: Copy + PartialEq>(
    rect: Rect,
    blank: T,
    mut write_row: impl FnMut(u32, Range<usize>, &mut [T]),
) -> Chunk<T> {
    let mut chunk = Chunk::Uniform(blank);
    let cells = chunk.values_mut();
    for (y, span) in rows(rect) {
        write_row(y, span.clone(), &mut cells[span]);
    }
    let first = cells[0];
    // Without an early exit inside a row, the comparison vectorises.
    let is_flat = |row: &[T]| row.iter().fold(true, |flat, &value| flat & (value == first));
    if rows(rect).all(|(_, span)| is_flat(&cells[span])) { Chunk::Uniform(first) } else { chunk }
}

/// Replaces a chunk, unless its cells are the same: then it stays shared with the history.
pub fn store<T: Copy + PartialEq>(layer: &mut Layer<T>, index: usize, chunk: Chunk<T>) {
    let same = match (&layer.chunks()[index], &chunk) {
        (Chunk::Dense(old), Chunk::Dense(new)) => rows(layer.chunk_rect(index)).all(|(_, span)| {
            old[span.clone()].iter().zip(&new[span]).fold(true, |same, (old, new)| same & (old == new))
        }),
        (old, new) => old.is_same(new),
    };
    if !same {
        layer.chunks_mut()[index] = chunk;
    }
}

/// The cells of any rectangle no larger than a chunk, laid out as a chunk of their own.
pub fn read_chunk<T: Copy + PartialEq>(layer: &Layer<T>, rect: Rect) -> Chunk<T> {
    let first = &layer.chunks()[layer.chunk_index(Cell::new(rect.left, rect.top))];
    match first {
        Chunk::Uniform(_) if layer.chunks_in(rect).all(|index| layer.chunks()[index].is_same(first)) => {
            first.clone()
        }
        Chunk::Dense(_) if rect.left.is_multiple_of(CHUNK_SIDE) && rect.top.is_multiple_of(CHUNK_SIDE) => {
            first.clone()
        }
        _ => {
            let blank = match first {
                Chunk::Uniform(value) => *value,
                Chunk::Dense(values) => values[0],
            };
            build(rect, blank, |y, _, row| layer.read_row(Cell::new(rect.left, y), row))
        }
    }
}

/// Copies `source` onto `target` wherever `mask` is set. All three have one size.
pub fn overlay<T: Copy + PartialEq>(target: &mut Layer<T>, source: &Layer<T>, mask: &Layer<bool>) {
    for (index, (mask, source)) in mask.chunks().iter().zip(source.chunks()).enumerate() {
        let chunk = match mask {
            Chunk::Uniform(false) => continue,
            _ if source.is_same(&target.chunks()[index]) => continue,
            Chunk::Uniform(true) => source.clone(),
            Chunk::Dense(mask) => {
                let (under, over) = (values(&target.chunks()[index]), values(source));
                build(target.chunk_rect(index), under[0], |_, span, row| {
                    let layers = under[span.clone()].iter().zip(&over[span.clone()]).zip(&mask[span]);
                    for (cell, ((&under, &over), &masked)) in row.iter_mut().zip(layers) {
                        *cell = select_unpredictable(masked, over, under);
                    }
                })
            }
        };
        store(target, index, chunk);
    }
}

/// Raises each cell of `target` to its value in `other`. The default value must be the lowest.
pub fn raise<T: Copy + Ord + Default>(target: &mut Layer<T>, other: &Layer<T>) {
    let lowest = Chunk::Uniform(T::default());
    for (index, other) in other.chunks().iter().enumerate().filter(|(_, other)| !other.is_same(&lowest)) {
        let chunk = match (&target.chunks()[index], other) {
            (own, _) if own.is_same(&lowest) => other.clone(),
            (Chunk::Uniform(own), Chunk::Uniform(other)) => Chunk::Uniform(*own.max(other)),
            (own, _) => {
                let (own, other) = (values(own), values(other));
                build(target.chunk_rect(index), T::default(), |_, span, row| {
                    for (cell, (&own, &other)) in
                        row.iter_mut().zip(own[span.clone()].iter().zip(&other[span]))
                    {
                        *cell = own.max(other);
                    }
                })
            }
        };
        store(target, index, chunk);
    }
}
