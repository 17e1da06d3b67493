//! Flips and rotations.

use strum::VariantArray;

use super::{build, chunks::SIDE, read_chunk};
use crate::{
    grid::{Rect, Size},
    map::{Chunk, Layer},
};

/// A way to lay a grid back onto a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Turn {
    /// Left and right change places.
    FlipHorizontally,
    /// Top and bottom change places.
    FlipVertically,
    Clockwise,
    Anticlockwise,
    Half,
}

impl Turn {
    /// What it does to `object`, as in "Rotate map clockwise".
    pub fn describe(self, object: &str) -> String {
        match self {
            Self::FlipHorizontally => format!("Flip {object} horizontally"),
            Self::FlipVertically => format!("Flip {object} vertically"),
            Self::Clockwise => format!("Rotate {object} clockwise"),
            Self::Anticlockwise => format!("Rotate {object} anticlockwise"),
            Self::Half => format!("Rotate {object} by a half-turn"),
        }
    }

    pub const fn inverse(self) -> Self {
        match self {
            Self::Clockwise => Self::Anticlockwise,
            Self::Anticlockwise => Self::Clockwise,
            own_inverse => own_inverse,
        }
    }

    /// Whether rows become columns.
    pub const fn transposes(self) -> bool {
        matches!(self, Self::Clockwise | Self::Anticlockwise)
    }

    pub const fn size(self, size: Size) -> Size {
        if self.transposes() { size.transposed() } else { size }
    }

    /// Where a position ends up, on a map whose far corner was at `[right, bottom]`.
    pub fn position<T: std::ops::Sub<Output = T>>(self, [x, y]: [T; 2], [right, bottom]: [T; 2]) -> [T; 2] {
        match self {
            Self::FlipHorizontally => [right - x, y],
            Self::FlipVertically => [x, bottom - y],
            Self::Clockwise => [bottom - y, x],
            Self::Anticlockwise => [y, right - x],
            Self::Half => [right - x, bottom - y],
        }
    }

    /// Where a rectangle on a map of this size ends up.
    pub fn rect(self, rect: Rect, size: Size) -> Rect {
        let [a, b] = [[rect.left, rect.top], [rect.right, rect.bottom]]
            .map(|corner| self.position(corner, [size.width(), size.height()]));
        Rect { left: a[0].min(b[0]), top: a[1].min(b[1]), right: a[0].max(b[0]), bottom: a[1].max(b[1]) }
    }

    pub(in crate::edit) fn layer<T: Copy + PartialEq + Default>(self, layer: &Layer<T>) -> Layer<T> {
        let mut turned = Layer::filled(self.size(layer.size()), T::default());
        for index in 0..turned.chunks().len() {
            let rect = turned.chunk_rect(index);
            turned.chunks_mut()[index] = match read_chunk(layer, self.inverse().rect(rect, turned.size())) {
                Chunk::Dense(source) => self.chunk(&source, rect),
                uniform => uniform,
            };
        }
        turned
    }

    /// Turns one chunk's worth of values into the chunk for `rect`.
    fn chunk<T: Copy + PartialEq>(self, source: &[T], rect: Rect) -> Chunk<T> {
        let last = [rect.width() as i32 - 1, rect.height() as i32 - 1];
        let offset = |x: i32, y: u32| {
            let [x, y] = self.inverse().position([x, (y - rect.top) as i32], last);
            y as isize * SIDE as isize + x as isize
        };
        let stride = offset(1, rect.top) - offset(0, rect.top);
        build(rect, source[0], |y, _, row| {
            let start = offset(0, y);
            for (x, cell) in row.iter_mut().enumerate() {
                *cell = source[(start + x as isize * stride) as usize];
            }
        })
    }
}
