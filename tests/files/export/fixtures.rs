//! A small oblong map, with paths whose positions are worked out by hand.

use std::{
    f64::consts::FRAC_PI_2,
    path::{Path as FilePath, PathBuf},
};

use wayfield::{
    Algorithm, Answer, Cell, Heuristic, Map, Query, Size, Status,
    format::export::{Export, PathFormat, PathOptions, SolvedRoute},
    map::{WorldFrame, YAxis},
    plan::Planner,
    search::{Control, Field, Flow, Path, Point},
};

pub const AWKWARD_NAMES: [&str; 5] = ["=1+1", "<a&b>\"", "山路", "two\nlines: \\ # {x}", "null"];
/// Five columns of three rows, with 0 for blocked.
pub const COSTS: [[f64; 5]; 3] =
    [[1.0, 2.0, 3.0, 0.0, 1.0], [1.0, 0.0, 4.0, 2.5, 1.0], [9.0, 1.0, 0.0, 0.0, 1.0]];
pub const CELLS: [(u32, u32); 7] = [(0, 0), (1, 0), (2, 0), (2, 1), (3, 1), (4, 1), (4, 2)];

pub fn oblong(frame: Option<WorldFrame>) -> Map {
    let mut map = Map::from_costs(Size::new(5, 3).unwrap(), COSTS.as_flattened()).unwrap();
    map.set_frame(frame).unwrap();
    map
}

/// Cells of 30 m in UTM zone 13 north, where the centre of cell 0,0 is 559,015 east and 4,380,075 north.
pub fn utm() -> WorldFrame {
    WorldFrame {
        cell_size: [30.0; 2],
        origin: [559_000.0, 4_380_000.0],
        y_axis: YAxis::Up,
        unit: "m".to_owned(),
        epsg: Some(32613),
        ..WorldFrame::default()
    }
}

/// A quarter turn, so that columns run north and rows east.
pub fn turned() -> WorldFrame {
    WorldFrame { cell_size: [0.1; 2], origin: [2.0, -3.0], rotation: FRAC_PI_2, epsg: None, ..utm() }
}

/// Where [`CELLS`] lie in the [`turned`] frame.
pub const TURNED_POSITIONS: [[f64; 2]; 7] =
    [[1.75, -2.95], [1.75, -2.85], [1.75, -2.75], [1.85, -2.75], [1.85, -2.65], [1.85, -2.55], [1.95, -2.55]];

/// Tiles of 8 × 12 pixels, offset as those of an infinite Tiled map may be.
pub fn pixels() -> WorldFrame {
    WorldFrame {
        cell_size: [8.0, 12.0],
        origin: [-16.0, 24.0],
        unit: "px".to_owned(),
        ..WorldFrame::default()
    }
}

/// A route through these cells; with none, one that has no path.
pub fn route(map: &Map, name: &str, cells: &[(u32, u32)]) -> SolvedRoute {
    let unit = map.default_unit();
    let mut points: Vec<Point> = Vec::new();
    for &cell in cells {
        let cell = Cell::from(cell);
        points
            .push(Point { cell, cost: points.last().map_or(0.0, |last| last.cost + map.cost(cell, &unit)) });
    }
    let answer = Answer {
        status: if cells.is_empty() { Status::NoPath } else { Status::Found },
        path: Path { points },
        optimal: true,
        algorithm: Algorithm::Astar,
        heuristic: Heuristic::Manhattan,
        expanded: 9,
    };
    let query = Query::new(*cells.first().unwrap_or(&(0, 0)), *cells.last().unwrap_or(&(4, 2)));
    SolvedRoute { name: name.to_owned(), profile: None, query, unit, answer }
}

pub fn awkward_routes(map: &Map) -> Vec<SolvedRoute> {
    AWKWARD_NAMES.iter().map(|name| route(map, name, &CELLS)).collect()
}

pub fn path_text(map: &Map, routes: &[SolvedRoute], format: PathFormat) -> String {
    Export::paths(map, routes, format, PathOptions::default()).to_text().unwrap()
}

pub fn saved(export: &Export<'_>, folder: &FilePath, name: &str) -> PathBuf {
    let path = folder.join(name);
    export.save(&path, &[]).unwrap();
    path
}

/// Each cell's cost for the map's own unit, row by row.
pub fn costs_of(map: &Map) -> Vec<f64> {
    let unit = map.default_unit();
    map.size().rect().cells().map(|cell| map.cost(cell, &unit)).collect()
}

#[track_caller]
pub fn assert_close(found: &[f64], wanted: &[f64], tolerance: f64) {
    let close =
        |(found, wanted): (&f64, &f64)| found == wanted || (found - wanted).abs() <= tolerance * wanted.abs();
    assert!(
        found.len() == wanted.len() && found.iter().zip(wanted).all(close),
        "{found:?}\nis not\n{wanted:?}"
    );
}

/// The field that spreads from cell 0,0.
pub fn field_of(map: &Map) -> Field {
    let planner = Planner::new(map, map.default_unit());
    Field::new(planner.grid(), &[Cell::new(0, 0)], Flow::Outward, &Control::default()).unwrap()
}

/// The costs in the field of the [`oblong`] map.
pub const FIELD_COSTS: [[f64; 5]; 3] =
    [[0.0, 2.0, 5.0, INF, 13.5], [1.0, INF, 9.0, 11.5, 12.5], [10.0, 11.0, INF, INF, 13.5]];
const INF: f64 = f64::INFINITY;
