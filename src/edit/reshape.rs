//! Resizing, cropping, flipping and rotating a whole map.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::{EditError, Point, Selection, Turn, cells::shifted, progress::advance};
use crate::{
    grid::{Cell, Footprint, Rect, Size},
    map::{Layer, Map, Route, TerrainId, WorldFrame, YAxis},
    search::Control,
};

/// Which part of a map stays put along one axis when it is resized.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Anchor {
    Start,
    #[default]
    Middle,
    End,
}

impl Anchor {
    fn offset(self, old: u32, new: u32) -> i32 {
        let growth = new as i32 - old as i32;
        match self {
            Self::Start => 0,
            Self::Middle => growth / 2,
            Self::End => growth,
        }
    }
}

/// A change to where a map's cells lie. Routes go with their cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reshape {
    /// Moves the old cells by `offset`. Each keeps its place in the world, and new cells are background.
    Resize { size: Size, offset: Point },
    /// With `keep_world`, the world frame turns too, so that each cell keeps its world position.
    Turn { turn: Turn, keep_world: bool },
}

impl Reshape {
    pub fn anchored(old: Size, size: Size, [across, down]: [Anchor; 2]) -> Self {
        let offset =
            Point::new(across.offset(old.width(), size.width()), down.offset(old.height(), size.height()));
        Self::Resize { size, offset }
    }

    pub fn crop(selection: &Selection) -> Result<Self, EditError> {
        Ok(Self::Resize { size: selection.size()?, offset: -Point::corner_of(selection.bounds()) })
    }

    /// The routes that have a stop off the reshaped map, and so would be removed.
    pub fn lost_routes(self, map: &Map) -> Vec<&str> {
        let lost = map.routes().iter().filter(|route| self.route(route, map).is_none());
        lost.map(|route| route.name.as_str()).collect()
    }

    pub(super) fn apply(self, map: &mut Map, control: &Control) -> Result<(), EditError> {
        let frame = map.frame().map(|frame| self.frame(frame, map.size()));
        let routes = map.routes().iter().filter_map(|route| self.route(route, map)).collect();
        let terrain = self.layer(map.terrain(), TerrainId::default());
        advance(control, 0.5)?;
        map.replace_cells(terrain, self.layer(map.weights(), 1.0), routes)?;
        if let (Self::Resize { offset, .. }, Some(reference)) = (self, &mut map.reference) {
            reference.offset[0] += offset.x as f32;
            reference.offset[1] += offset.y as f32;
        }
        Ok(map.set_frame(frame)?)
    }

    fn layer<T: Copy + PartialEq + Default>(self, layer: &Layer<T>, blank: T) -> Layer<T> {
        match self {
            Self::Resize { size, offset } => shifted(layer, size, offset, blank),
            Self::Turn { turn, .. } => turn.layer(layer),
        }
    }

    fn route(self, route: &Route, map: &Map) -> Option<Route> {
        let side = match map.unit(route.profile.as_deref()).ok()?.rules.footprint {
            Footprint::Square(side) => side,
            Footprint::Round(_) => 1,
        };
        let mut moved = route.clone();
        for stop in moved.stops_mut() {
            *stop = self.stop(*stop, side, map.size())?;
        }
        Some(moved)
    }

    /// A square unit is placed by its top-left cell, and after a turn another of its cells is that one.
    fn stop(self, stop: Cell, unit_side: u32, old: Size) -> Option<Cell> {
        match self {
            Self::Resize { size, offset } => (Point::from(stop) + offset).within(size),
            Self::Turn { turn, .. } => {
                let unit =
                    Rect { left: stop.x, top: stop.y, right: stop.x + unit_side, bottom: stop.y + unit_side };
                let turned = turn.rect(unit.intersection(old.rect()), old);
                Some(Cell::new(turned.left, turned.top))
            }
        }
    }

    fn frame(self, old: &WorldFrame, old_size: Size) -> WorldFrame {
        let mut frame = old.clone();
        let origin_on =
            |size: Size, y_axis| [0.0, if y_axis == YAxis::Up { size.height().into() } else { 0.0 }];
        match self {
            Self::Resize { size, offset } => {
                let [x, y] = origin_on(size, old.y_axis);
                frame.origin = old.to_world([x - f64::from(offset.x), y - f64::from(offset.y)], old_size);
            }
            Self::Turn { turn, keep_world } => {
                if turn.transposes() {
                    frame.cell_size.reverse();
                }
                if keep_world {
                    (frame.rotation, frame.y_axis) = turned_axes(old, turn);
                    let size = turn.size(old_size);
                    let far_corner = [size.width(), size.height()].map(f64::from);
                    let origin = turn.inverse().position(origin_on(size, frame.y_axis), far_corner);
                    frame.origin = old.to_world(origin, old_size);
                }
            }
        }
        frame
    }
}

/// The rotation and y axis under which a turned map lies in the world as it did before.
fn turned_axes(frame: &WorldFrame, turn: Turn) -> (f64, YAxis) {
    let (quarter_down, mirrored) = match frame.y_axis {
        YAxis::Down => (FRAC_PI_2, YAxis::Up),
        YAxis::Up => (-FRAC_PI_2, YAxis::Down),
    };
    // The angle from the old rows' direction to the new rows'.
    let (angle, y_axis) = match turn {
        Turn::FlipHorizontally => (PI, mirrored),
        Turn::FlipVertically => (0.0, mirrored),
        Turn::Clockwise => (-quarter_down, frame.y_axis),
        Turn::Anticlockwise => (quarter_down, frame.y_axis),
        Turn::Half => (PI, frame.y_axis),
    };
    let rotation = frame.rotation + angle;
    (rotation - TAU * (rotation / TAU).round_ties_even(), y_axis)
}
