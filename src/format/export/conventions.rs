//! The axes and rules that an export states.

use crate::{
    grid::{Footprint, Moves, Rules},
    map::{Map, WorldFrame, YAxis},
};

pub(super) const CELL_AXES: &str = "x is the column and y the row, from 0 at the top left; y grows down";
pub(super) const FRAME_LOSS: &str = "The world frame is left out.";
pub(super) const ROW_ORDER: &str = "Rows run from the top of the map, and columns from its left.";

/// The map's frame or, without one, a unit for each cell with y the way that the format has it.
pub(super) fn frame_or_unit(map: &Map, y_axis: YAxis) -> WorldFrame {
    map.frame().cloned().unwrap_or(WorldFrame { y_axis, ..WorldFrame::default() })
}

pub(super) fn world_axes(frame: &WorldFrame) -> String {
    let unit = if frame.unit.is_empty() { "world units" } else { &frame.unit };
    let system = frame.epsg.map(|code| format!(" (EPSG:{code})")).unwrap_or_default();
    let way = match frame.y_axis {
        YAxis::Down => "down",
        YAxis::Up => "up",
    };
    format!("cell centres in {unit}{system}; y grows {way}")
}

/// The rules that matter, by the names of their command-line flags.
pub(super) fn rules_text(rules: Rules) -> String {
    let diagonals = match rules.moves {
        Moves::Four => String::new(),
        Moves::Eight => format!(", corners {}, diagonal {}", rules.corners, rules.diagonal),
    };
    let footprint = match rules.footprint {
        footprint if footprint.is_one_cell() => String::new(),
        Footprint::Square(side) => format!(", size {side}"),
        Footprint::Round(radius) => format!(", radius {radius}"),
    };
    format!("moves {}{diagonals}, step {}{footprint}", rules.moves, rules.step)
}

/// What a raster format whose y always grows up does to a frame whose y grows down.
pub(super) fn y_down_loss(frame: &WorldFrame) -> Option<String> {
    (frame.y_axis == YAxis::Down).then(|| {
        "The world frame's y grows down, and this format's grows up: the map covers the same area, but \
         mirrored against paths in world coordinates."
            .to_owned()
    })
}

/// ROS takes every length as metres.
pub(super) fn not_metres_loss(frame: &WorldFrame) -> Option<String> {
    let metres =
        ["", "m", "metre", "meter", "metres", "meters"].contains(&frame.unit.to_lowercase().as_str());
    (!metres).then(|| format!("The unit ({}) is left out: ROS takes the same numbers as metres.", frame.unit))
}
