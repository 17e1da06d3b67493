//! Sliding a layer's cells, for moving, pasting, cropping and resizing.

use super::{Bounds, Point, build, read_chunk};
use crate::{
    grid::{Cell, Size},
    map::{Chunk, Layer},
};

/// A layer of this size with the cells of `layer` moved by `offset`, and `blank` where they do not reach.
pub fn shifted<T: Copy + PartialEq>(layer: &Layer<T>, size: Size, offset: Point, blank: T) -> Layer<T> {
    let mut moved = Layer::filled(size, blank);
    let covered = Bounds::at(offset, layer.size()).clipped(size);
    for index in moved.chunks_in(covered) {
        let whole = moved.chunk_rect(index);
        let part = whole.intersection(covered);
        let last = Point::from(Cell::new(part.right - 1, part.bottom - 1));
        let source = Bounds::spanning(Point::corner_of(part) - offset, last - offset).clipped(layer.size());
        if part == whole {
            moved.chunks_mut()[index] = read_chunk(layer, source);
        } else if !layer.chunks_in(source).all(|from| layer.chunks()[from].is_same(&Chunk::Uniform(blank))) {
            let columns = (part.left - whole.left) as usize..(part.right - whole.left) as usize;
            moved.chunks_mut()[index] = build(whole, blank, |y, _, row| {
                if part.rows().contains(&y) {
                    layer.read_row(
                        Cell::new(source.left, source.top + y - part.top),
                        &mut row[columns.clone()],
                    );
                }
            });
        }
    }
    moved
}
