//! Where a map lies in the world.

use crate::grid::{Cell, Size};

/// The way world y grows, as seen on the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum YAxis {
    /// With the rows, as in Tiled and Godot.
    #[default]
    Down,
    /// Against the rows, as in ROS and GIS.
    Up,
}

/// Turns cells into world coordinates. It changes exported positions and lengths, never costs.
#[derive(Clone, Debug, PartialEq)]
pub struct WorldFrame {
    /// A cell's width and height, in world units.
    pub cell_size: [f64; 2],
    /// The world position of the map's outer corner: top-left with y down, bottom-left with y up.
    pub origin: [f64; 2],
    /// The way world y grows.
    pub y_axis: YAxis,
    /// The map's turn about the origin, in radians from world x towards world y.
    pub rotation: f64,
    /// The name of the world unit, such as `m` or `px`; empty when unknown.
    pub unit: String,
    /// The EPSG code of the coordinate system.
    pub epsg: Option<u32>,
    /// The coordinate system as the text of a `.prj` file, which may have no EPSG code.
    pub projection: Option<String>,
}

impl Default for WorldFrame {
    fn default() -> Self {
        Self {
            cell_size: [1.0; 2],
            origin: [0.0; 2],
            y_axis: YAxis::Down,
            rotation: 0.0,
            unit: String::new(),
            epsg: None,
            projection: None,
        }
    }
}

impl WorldFrame {
    /// The world position of a point given in cells from the top-left corner of a map of this size.
    pub fn to_world(&self, [x, y]: [f64; 2], size: Size) -> [f64; 2] {
        let (along, across) = (x * self.cell_size[0], self.flip(y, size) * self.cell_size[1]);
        let (sin, cos) = self.rotation.sin_cos();
        [self.origin[0] + along * cos - across * sin, self.origin[1] + along * sin + across * cos]
    }

    /// The inverse of [`to_world`](Self::to_world).
    pub fn to_map(&self, [x, y]: [f64; 2], size: Size) -> [f64; 2] {
        let (dx, dy) = (x - self.origin[0], y - self.origin[1]);
        let (sin, cos) = self.rotation.sin_cos();
        [
            (dx * cos + dy * sin) / self.cell_size[0],
            self.flip((dy * cos - dx * sin) / self.cell_size[1], size),
        ]
    }

    /// The world position of a cell's centre.
    pub fn centre(&self, cell: Cell, size: Size) -> [f64; 2] {
        self.to_world([f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5], size)
    }

    /// The cell that holds a world position, if the map covers it. A point on a border belongs to the cell
    /// further from the origin.
    pub fn cell_at(&self, world: [f64; 2], size: Size) -> Option<Cell> {
        // Keeps 0.3 / 0.1 = 2.9999… on the border where its author put it.
        const NUDGE: f64 = 1e-9;
        let [x, y] = self.to_map(world, size);
        let (x, from_origin) = ((x + NUDGE).floor(), (self.flip(y, size) + NUDGE).floor());
        let y = self.flip(from_origin + 0.5, size).floor();
        let cell = (x >= 0.0 && y >= 0.0).then(|| Cell::new(x as u32, y as u32))?;
        size.contains(cell).then_some(cell)
    }

    /// The world length of the line through these cells' centres.
    pub fn length(&self, cells: impl IntoIterator<Item = Cell>) -> f64 {
        let mut cells = cells.into_iter();
        let Some(mut last) = cells.next() else { return 0.0 };
        cells.fold(0.0, |length, cell| {
            let (dx, dy) = (f64::from(cell.x.abs_diff(last.x)), f64::from(cell.y.abs_diff(last.y)));
            last = cell;
            length + (dx * self.cell_size[0]).hypot(dy * self.cell_size[1])
        })
    }

    pub(super) fn is_valid(&self) -> bool {
        self.cell_size.iter().all(|side| side.is_normal() && *side > 0.0)
            && self.origin.iter().chain([&self.rotation]).all(|value| value.is_finite())
    }

    fn flip(&self, y: f64, size: Size) -> f64 {
        match self.y_axis {
            YAxis::Down => y,
            YAxis::Up => f64::from(size.height()) - y,
        }
    }
}
