//! The extent of an infinite map, which is that of its chunks.

use quick_xml::events::BytesStart;
use serde::Deserialize;

use crate::grid::{Size, SizeError};

/// The box around the chunks that have been added, in tiles.
pub(in super::super) struct Bounds {
    low: [i64; 2],
    high: [i64; 2],
}

#[derive(Deserialize)]
struct JsonChunk {
    x: i32,
    y: i32,
    width: u32,
    height: u32,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { low: [i64::MAX; 2], high: [i64::MIN; 2] }
    }
}

impl Bounds {
    pub fn add(&mut self, corner: [i32; 2], sides: [u32; 2]) {
        for axis in 0..2 {
            self.low[axis] = self.low[axis].min(corner[axis].into());
            self.high[axis] = self.high[axis].max(i64::from(corner[axis]) + i64::from(sides[axis]));
        }
    }

    /// Passes over what is not a chunk, for the map's reader to complain of.
    pub fn add_json(&mut self, chunk: &[u8]) {
        if let Ok(JsonChunk { x, y, width, height }) = serde_json::from_slice(chunk) {
            self.add([x, y], [width, height]);
        }
    }

    /// Like [`add_json`](Self::add_json), in one pass over the attributes, as there may be millions of chunks.
    pub fn add_xml(&mut self, chunk: &BytesStart) {
        let (mut x, mut y, mut width, mut height) = (None, None, None, None);
        for attribute in chunk.attributes().with_checks(false).flatten() {
            match attribute.key.0 {
                "x" => x = attribute.value.parse().ok(),
                "y" => y = attribute.value.parse().ok(),
                "width" => width = attribute.value.parse().ok(),
                "height" => height = attribute.value.parse().ok(),
                _ => {}
            }
        }
        if let (Some(x), Some(y), Some(width), Some(height)) = (x, y, width, height) {
            self.add([x, y], [width, height]);
        }
    }

    /// The top-left tile.
    pub const fn corner(&self) -> [i64; 2] {
        self.low
    }

    pub fn size(&self) -> Result<Size, SizeError> {
        let side = |axis: usize| self.high[axis].saturating_sub(self.low[axis]).max(0) as u64;
        Size::new(side(0), side(1))
    }
}
