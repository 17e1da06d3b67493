//! Where a map's old cells lie among its new ones.

use crate::{
    grid::{Cell, Rect, Size},
    map::{Route, WorldFrame},
};

/// Takes a position in old cells to one in new cells, along each axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Placement {
    scale: [f64; 2],
    offset: [f64; 2],
}

impl Placement {
    pub const SAME: Self = Self::shifted([0, 0]);

    pub const fn shifted([x, y]: [i64; 2]) -> Self {
        Self { scale: [1.0; 2], offset: [x as f64, y as f64] }
    }

    /// The one that keeps every place in the world, if the two maps are turned alike and overlap.
    pub fn in_world(old: &WorldFrame, old_size: Size, new: &WorldFrame, new_size: Size) -> Option<Self> {
        let scale = [0, 1].map(|axis| old.cell_size[axis] / new.cell_size[axis]);
        let offset = new.to_map(old.to_world([0.0; 2], old_size), new_size);
        let placement =
            Self { scale, offset: if scale == [1.0; 2] { offset.map(f64::round) } else { offset } };
        // Other tiles on the same grid move no cell.
        let is_alike = (old.rotation, old.y_axis) == (new.rotation, new.y_axis)
            && (scale == [1.0; 2] || old_size != new_size);
        (is_alike && !placement.cover(old_size.rect(), new_size).is_empty()).then_some(placement)
    }

    /// Whether each old cell is one new cell.
    pub fn is_shift(self) -> bool {
        self.scale == [1.0; 2]
    }

    /// The new cell under the middle of an old one.
    pub fn cell(self, old: Cell, new_size: Size) -> Option<Cell> {
        let [x, y] = self.middle(old).map(|at| u32::try_from(at.floor() as i64).ok());
        new_size.check(Cell::new(x?, y?)).ok()
    }

    /// The new cells that old ones cover: at least one each way, unless they lie outside.
    pub fn cover(self, old: Rect, new_size: Size) -> Rect {
        let span = |axis: usize, from: u32, to: u32| {
            let [from, to] = [from, to].map(|at| f64::from(at) * self.scale[axis] + self.offset[axis]);
            let middle = f64::midpoint(from, to).floor();
            [from.round().min(middle), to.round().max(middle + 1.0)].map(|at| at as u32)
        };
        let ([left, right], [top, bottom]) = (span(0, old.left, old.right), span(1, old.top, old.bottom));
        Rect { left, top, right, bottom }.intersection(new_size.rect())
    }

    /// Returns whether any stop fell off the map, and was put on its edge.
    pub fn move_route(self, route: &mut Route, new_size: Size) -> bool {
        let (last, mut fell_off) = (new_size.last_cell(), false);
        for stop in route.stops_mut() {
            let [x, y] = self.middle(*stop).map(|at| at as u32);
            fell_off |= self.cell(*stop, new_size).is_none();
            *stop = Cell::new(x.min(last.x), y.min(last.y));
        }
        fell_off
    }

    /// The frame in which the moved cells lie where they did.
    pub fn move_frame(self, old: &WorldFrame, old_size: Size, new_size: Size) -> WorldFrame {
        let frame = WorldFrame {
            cell_size: [0, 1].map(|axis| old.cell_size[axis] / self.scale[axis]),
            ..old.clone()
        };
        let (was, is) = (old.to_world([0.0; 2], old_size), frame.to_world(self.offset, new_size));
        WorldFrame { origin: [0, 1].map(|axis| old.origin[axis] + (was[axis] - is[axis])), ..frame }
    }

    fn middle(self, old: Cell) -> [f64; 2] {
        [(0, old.x), (1, old.y)]
            .map(|(axis, at)| (f64::from(at) + 0.5) * self.scale[axis] + self.offset[axis])
    }
}
