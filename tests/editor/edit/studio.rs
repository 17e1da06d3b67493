//! A document with a pointer, and maps to try it on.

use std::collections::BTreeSet;

use fastrand::Rng;
use wayfield::{
    Cell, Map, Size,
    edit::{
        Action, Area, Bounds, Combine, Document, Figure, Keys, Point, Region, Request, Tool, ToolEvent,
        ToolOptions, Toolbox,
    },
    map::{Palette, TerrainId},
};

pub use super::pictures::{drawn, picture};

pub const GRASS: TerrainId = TerrainId(0);
pub const ROAD: TerrainId = TerrainId(1);
pub const FOREST: TerrainId = TerrainId(2);
pub const WALL: TerrainId = TerrainId(7);

pub const PLAIN: Keys = Keys { shift: false, command: false, alt: false };
pub const SHIFT: Keys = Keys { shift: true, ..PLAIN };
pub const COMMAND: Keys = Keys { command: true, ..PLAIN };
pub const ALT: Keys = Keys { alt: true, ..PLAIN };

pub struct Studio {
    pub document: Document,
    pub toolbox: Toolbox,
    pub options: ToolOptions,
}

impl Studio {
    /// Paints walls with a tip of one cell.
    pub fn new(map: Map) -> Self {
        let mut toolbox = Toolbox::default();
        toolbox.terrain = WALL;
        Self {
            document: Document::new(map),
            toolbox,
            options: ToolOptions { brush_size: 1, ..ToolOptions::default() },
        }
    }

    pub fn map(&self) -> &Map {
        self.document.map()
    }

    pub fn send(&mut self, event: ToolEvent<'_>) {
        match self.toolbox.handle(event, &mut self.options, &mut self.document).unwrap() {
            Some(Request::Perform(name, action)) => action.perform(&name, &mut self.document).unwrap(),
            Some(Request::Capture(bounds)) => panic!("unexpected capture of {bounds:?}"),
            None => {}
        }
    }

    /// Presses at the first point and moves through the others, leaving the button down.
    pub fn hold(&mut self, tool: Tool, keys: Keys, path: &[(i32, i32)]) {
        self.options.tool = tool;
        let path: Vec<Point> = path.iter().map(|&(x, y)| Point::new(x, y)).collect();
        self.send(ToolEvent::Press(path[0], keys));
        path[1..].chunks(1).for_each(|point| self.send(ToolEvent::Drag(point, keys)));
    }

    pub fn drag(&mut self, tool: Tool, keys: Keys, path: &[(i32, i32)]) {
        self.hold(tool, keys, path);
        self.send(ToolEvent::Release);
    }

    pub fn perform(&mut self, action: Action) {
        action.perform("Action", &mut self.document).unwrap();
    }

    pub fn select(&mut self, from: (i32, i32), to: (i32, i32)) {
        let bounds = Bounds::spanning(Point::new(from.0, from.1), Point::new(to.0, to.1));
        self.perform(Action::Select {
            area: Area::Filled(Figure::Rectangle, bounds),
            combine: Combine::Replace,
        });
    }

    pub fn steps(&self) -> Vec<&str> {
        self.document.history().steps().collect()
    }

    pub fn selected(&self) -> usize {
        self.document.selection().map_or(0, |selection| selection.count())
    }

    /// The terrains' symbols, with a space between rows.
    pub fn picture(&self) -> String {
        picture(self.map())
    }
}

pub fn size(width: u32, height: u32) -> Size {
    Size::new(width.into(), height.into()).unwrap()
}

pub fn blank(width: u32, height: u32) -> Map {
    Map::new(size(width, height), Palette::default())
}

/// Grass with other terrains and weights scattered over it. It often crosses a chunk's border.
pub fn random_map(rng: &mut Rng) -> Map {
    let (long, short) = (rng.u32(1..300), rng.u32(1..24));
    let mut map = if rng.bool() { blank(long, short) } else { blank(short, long) };
    let clutter = rng.f32() * 0.6;
    for cell in map.size().rect().cells() {
        if rng.f32() < clutter {
            map.set_terrain(cell, TerrainId(rng.u8(..8))).unwrap();
            map.set_weight(cell, f32::from(rng.u8(1..4))).unwrap();
        }
    }
    map
}

pub fn random_cell(size: Size, rng: &mut Rng) -> Cell {
    Cell::new(rng.u32(..size.width()), rng.u32(..size.height()))
}

/// A point on the map or a little way off it.
pub fn random_point(size: Size, rng: &mut Rng) -> Point {
    Point::new(rng.i32(-4..size.width() as i32 + 4), rng.i32(-4..size.height() as i32 + 4))
}

pub fn cells_of(region: &Region) -> BTreeSet<Cell> {
    region.size().rect().cells().filter(|&cell| region.contains(cell)).collect()
}
