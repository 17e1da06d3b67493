//! The starts, waypoints and goals on the canvas.

use egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};

use super::{inks, paths::shown_routes};
use crate::{
    editor::{
        Editor,
        routes::{Placement, Stop},
    },
    grid::{Cell, Footprint},
    gui::{
        Icon,
        canvas::{Canvas, Pointer, Transform},
        theme::{self, space},
    },
};

/// A stop of a route, where it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker {
    pub route: usize,
    pub stop: Stop,
    pub cell: Cell,
}

impl Marker {
    /// The one that a press would take hold of: the selected route's, if it has one there.
    pub fn under(pointer: &Pointer, editor: &Editor) -> Option<Self> {
        let distance = |marker: &Self| pointer.transform.centre(marker.cell).distance(pointer.position);
        shown_routes(editor).rev().find_map(|route| {
            let near = Self::of(editor, route)
                .filter(|marker| distance(marker) <= marker.radius(editor, &pointer.transform) + 1.0);
            near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
        })
    }

    fn of(editor: &Editor, route: usize) -> impl Iterator<Item = Self> {
        let stops = editor.map().routes().get(route).into_iter().flat_map(Stop::all);
        stops.map(move |(stop, cell)| Self { route, stop, cell })
    }

    fn radius(self, editor: &Editor, transform: &Transform) -> f32 {
        let is_selected = editor.tab().selected_route().is_some_and(|(index, _)| index == self.route);
        let scale = match (is_selected, self.stop) {
            (true, Stop::Start | Stop::Goal(_)) => 1.0,
            (true, Stop::Waypoint(_)) => 0.85,
            (false, _) => 0.7,
        };
        (transform.zoom() * 0.3).clamp(9.0, 12.0) * scale
    }
}

pub fn paint(canvas: &Canvas, editor: &Editor) {
    let tab = editor.tab();
    if let Some((_, route)) = tab.selected_route() {
        let footprint = tab.selected_unit().rules.footprint;
        route.stops().for_each(|cell| paint_footprint(canvas, cell, footprint));
    }
    let pointed = match (tab.held_stop(), canvas.pointer) {
        (Some((route, stop)), _) => Marker::of(editor, route).find(|marker| marker.stop == stop),
        (None, Some(pointer)) if tab.placement().is_none() => Marker::under(&pointer, editor),
        _ => None,
    };
    for marker in shown_routes(editor).flat_map(|route| Marker::of(editor, route)) {
        let radius = marker.radius(editor, &canvas.transform) + f32::from(Some(marker) == pointed) * 1.5;
        paint_stop(
            canvas,
            canvas.transform.centre(marker.cell),
            radius,
            marker.stop,
            inks::route(marker.route),
        );
    }
    if let Some(Marker { route, stop, cell }) = pointed {
        let words =
            format!("{}: {} at {cell}", editor.map().routes()[route].name, stop.to_string().to_lowercase());
        canvas.tag(canvas.transform.centre(cell) - vec2(0.0, space::XL), Align2::CENTER_BOTTOM, words);
    } else if let Some((placement, cell)) =
        tab.placement().zip(canvas.pointer.and_then(|pointer| pointer.cell()))
    {
        let words = match placement {
            Placement::Route => "Start",
            Placement::Waypoint => "Waypoint",
            Placement::Goal => "Goal",
        };
        let target = canvas.transform.cell_rect(cell).expand(space::XS);
        canvas.outlined_rect(target, theme::HIGHLIGHT);
        canvas.tag(target.center_top() - vec2(0.0, space::L), Align2::CENTER_BOTTOM, words);
    }
}

/// A start is a ring, a waypoint a numbered disc and a goal a flag, so that shape tells them apart.
fn paint_stop(canvas: &Canvas, centre: Pos2, radius: f32, stop: Stop, colour: Color32) {
    let painter = &canvas.painter;
    painter.circle(centre, radius, colour, (1.5, theme::OUTLINE));
    let write = |text: String, font| painter.text(centre, Align2::CENTER_CENTER, text, font, theme::OUTLINE);
    match stop {
        Stop::Start => _ = painter.circle(centre, radius * 0.38, theme::HIGHLIGHT, (1.5, theme::OUTLINE)),
        Stop::Waypoint(index) => _ = write((index + 1).to_string(), theme::bold_font((radius * 1.3).round())),
        Stop::Goal(_) => {
            _ = write(Icon::Flag.unicode().to_string(), theme::icon_font((radius * 1.3).round()))
        }
    }
}

/// The room that a unit larger than a cell takes at a stop.
fn paint_footprint(canvas: &Canvas, cell: Cell, footprint: Footprint) {
    let (transform, zoom) = (&canvas.transform, canvas.transform.zoom());
    match footprint {
        _ if footprint.is_one_cell() => {}
        Footprint::Square(side) => {
            let covered = Rect::from_min_size(transform.cell_rect(cell).min, Vec2::splat(side as f32 * zoom));
            canvas.outlined_rect(covered, theme::HIGHLIGHT);
        }
        Footprint::Round(radius) => {
            for stroke in [(3.0, theme::OUTLINE.gamma_multiply(0.7)), (1.0, theme::HIGHLIGHT)] {
                canvas.painter.circle_stroke(transform.centre(cell), radius as f32 * zoom, stroke);
            }
        }
    }
}
