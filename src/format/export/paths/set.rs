//! Routes as every path writer sees them: which points, and where those lie.

use super::{Coordinates, PathOptions, SolvedRoute};
use crate::{
    format::export::{
        conventions::{CELL_AXES, frame_or_unit, rules_text, world_axes},
        syntax::tidy,
    },
    grid::{Cell, Size},
    map::{Map, WorldFrame, YAxis},
    search::Point,
};

#[derive(Clone, Copy)]
pub struct PathSet<'a> {
    pub map: &'a Map,
    pub routes: &'a [SolvedRoute],
    pub options: PathOptions,
}

impl<'a> PathSet<'a> {
    pub fn is_list(self) -> bool {
        self.options.listed || self.routes.len() != 1
    }

    /// The routes that have something to draw.
    pub fn with_paths(self) -> impl Iterator<Item = &'a SolvedRoute> {
        self.routes.iter().filter(|route| !route.answer.path.points.is_empty())
    }

    pub fn points(self, route: &SolvedRoute) -> Vec<Point> {
        if self.options.turning_points { turning_points(route) } else { route.answer.path.points.clone() }
    }

    /// For formats that give world positions beside cells, and so need none when there is no frame.
    pub fn extra_placement(self) -> Option<Placement> {
        let wanted = self.options.coordinates == Coordinates::World;
        self.map.frame().filter(|_| wanted).map(|frame| Placement::in_world(frame.clone(), self.map.size()))
    }

    /// For formats with one position a point. A map with no frame takes their own way of y.
    pub fn placement(self, y_axis: YAxis) -> Placement {
        let frame = (self.options.coordinates == Coordinates::World).then(|| frame_or_unit(self.map, y_axis));
        Placement { frame, size: self.map.size() }
    }

    pub fn rules_legend(self) -> String {
        let sentence = |route: &SolvedRoute| {
            let whose = route.profile.as_ref().map(|profile| format!(" for {profile}")).unwrap_or_default();
            format!("Rules{whose}: {}.", rules_text(route.unit.rules))
        };
        let mut sentences: Vec<_> = self.routes.iter().map(sentence).collect();
        sentences.sort();
        sentences.dedup();
        sentences.join(" ")
    }
}

/// Turns cells into the positions that a file holds.
#[derive(Clone)]
pub struct Placement {
    /// `None` for plain columns and rows.
    pub frame: Option<WorldFrame>,
    size: Size,
}

impl Placement {
    pub const fn in_world(frame: WorldFrame, size: Size) -> Self {
        Self { frame: Some(frame), size }
    }

    pub fn position(&self, cell: Cell) -> [f64; 2] {
        let Some(frame) = &self.frame else { return [cell.x.into(), cell.y.into()] };
        let side = frame.cell_size[0].min(frame.cell_size[1]);
        frame.centre(cell, self.size).map(|value| tidy(value, side))
    }

    /// The length of a route's path, in the unit of the positions.
    pub fn length(&self, route: &SolvedRoute) -> f64 {
        let path = &route.answer.path;
        self.frame
            .as_ref()
            .map_or_else(|| path.length(), |frame| tidy(frame.length(path.cells()), frame.cell_size[0]))
    }

    pub fn axes(&self) -> String {
        self.frame.as_ref().map_or_else(|| CELL_AXES.to_owned(), world_axes)
    }
}

pub fn turning_points(route: &SolvedRoute) -> Vec<Point> {
    let points = &route.answer.path.points;
    let mut waypoints = route.query.waypoints.iter().peekable();
    let mut kept = Vec::new();
    for (index, point) in points.iter().enumerate() {
        let is_waypoint = std::iter::from_fn(|| waypoints.next_if_eq(&&point.cell)).count() > 0;
        let neighbours = index.checked_sub(1).map(|before| points[before]).zip(points.get(index + 1));
        if is_waypoint || neighbours.is_none_or(|(before, after)| turns(before.cell, point.cell, after.cell))
        {
            kept.push(*point);
        }
    }
    kept
}

/// Doubling back counts as a turn.
fn turns(before: Cell, at: Cell, after: Cell) -> bool {
    let offset =
        |from: Cell, to: Cell| (i64::from(to.x) - i64::from(from.x), i64::from(to.y) - i64::from(from.y));
    let ((in_x, in_y), (out_x, out_y)) = (offset(before, at), offset(at, after));
    in_x * out_y != in_y * out_x || in_x * out_x + in_y * out_y < 0
}
