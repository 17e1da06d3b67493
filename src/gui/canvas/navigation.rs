//! Moving about the map with the wheel, the trackpad and the arrow keys.

use egui::{Event, Key, MouseWheelUnit, Vec2, vec2};

use super::Transform;
use crate::{editor::View, grid::Cell};

const ZOOM_PER_NOTCH: f64 = 1.2;
const POINTS_PER_NOTCH: f32 = 50.0;

pub(super) fn pan(view: &mut View, by: Vec2) {
    view.pan([by.x.into(), by.y.into()]);
}

/// A wheel zooms about `anchor` and a trackpad pans. With Ctrl both zoom, and with Shift both pan sideways.
pub(super) fn scroll(view: &mut View, event: &Event, anchor: [f64; 2], wheel_pans: bool) {
    match *event {
        Event::Zoom(factor) => view.zoom_about(factor.into(), anchor),
        Event::MouseWheel { unit, delta, modifiers, .. } => {
            let trackpad = unit == MouseWheelUnit::Point;
            let points = if trackpad { delta } else { delta * POINTS_PER_NOTCH };
            if modifiers.shift {
                pan(view, vec2(points.x + points.y, 0.0));
            } else if modifiers.command || modifiers.ctrl || !(trackpad || wheel_pans || delta.y == 0.0) {
                view.zoom_about(ZOOM_PER_NOTCH.powf((points.y / POINTS_PER_NOTCH).into()), anchor);
            } else {
                pan(view, points);
            }
        }
        _ => {}
    }
}

/// Where an arrow key takes the keyboard's cursor: one cell on, or ten for a leap.
pub(super) fn step(from: Cell, key: Key, leap: bool, transform: &Transform) -> Option<Cell> {
    let (by, last) = (if leap { 10 } else { 1 }, transform.map_size().last_cell());
    let (dx, dy) = match key {
        Key::ArrowLeft => (-by, 0),
        Key::ArrowRight => (by, 0),
        Key::ArrowUp => (0, -by),
        Key::ArrowDown => (0, by),
        _ => return None,
    };
    Some(Cell::new(
        from.x.saturating_add_signed(dx).min(last.x),
        from.y.saturating_add_signed(dy).min(last.y),
    ))
}

/// Pans just enough to show a cell.
pub(super) fn keep_in_sight(view: &mut View, cell: Cell, transform: &Transform) {
    let (centre, viewport) = (transform.centre(cell), transform.viewport());
    let margin = (transform.zoom() / 2.0).min(viewport.size().min_elem() / 2.0);
    let shift = viewport.shrink(margin).clamp(centre) - centre;
    if shift != Vec2::ZERO {
        pan(view, shift);
    }
}
