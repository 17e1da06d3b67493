//! What each path format holds.

use serde::Deserialize;
use serde_json::{Value, json};
use strum::VariantArray;
use wayfield::{
    Cell, Map, Size, Status,
    format::export::{Coordinates, Export, PathFormat, PathOptions, SolvedRoute},
    map::WorldFrame,
};

use super::fixtures::*;

fn parsed(map: &Map, routes: &[SolvedRoute], format: PathFormat, options: PathOptions) -> Value {
    serde_json::from_str(&Export::paths(map, routes, format, options).to_text().unwrap()).unwrap()
}

fn json_of(map: &Map, route: SolvedRoute, options: PathOptions) -> Value {
    parsed(map, &[route], PathFormat::Json, options)
}

fn cells_in(record: &Value) -> Vec<(u64, u64)> {
    let points = record["points"].as_array().unwrap().iter();
    points.map(|point| (point["x"].as_u64().unwrap(), point["y"].as_u64().unwrap())).collect()
}

#[test]
fn json_has_the_documented_keys() {
    let map = oblong(None);
    let wanted = json!({
        "status": "found", "cost": 5.0, "length": 2.0, "optimal": true, "algorithm": "astar",
        "heuristic": "manhattan", "expanded": 9,
        "axes": "x is the column and y the row, from 0 at the top left; y grows down",
        "rules": {"moves": 4, "corners": "never", "step": "enter", "diagonal": "sqrt2", "size": 1, "radius": 0.0},
        "points": [{"x": 0, "y": 0, "cost": 0.0}, {"x": 1, "y": 0, "cost": 2.0}, {"x": 2, "y": 0, "cost": 5.0}],
    });
    assert_eq!(json_of(&map, route(&map, "", &CELLS[..3]), PathOptions::default()), wanted);
}

#[test]
fn no_path_has_no_cost_and_no_points() {
    let map = oblong(None);
    let routes = [route(&map, "", &[])];
    let text = path_text(&map, &routes, PathFormat::Json);
    let record: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(
        (&record["status"], record.get("cost"), &record["points"]),
        (&json!("no-path"), None, &json!([]))
    );
    assert!(!text.contains("null") && !text.contains("-0"));
    assert_eq!(path_text(&map, &routes, PathFormat::Text), "no path\n");
    assert_eq!(path_text(&map, &routes, PathFormat::Csv), "x,y,cost\n");
    let drawing = Export::paths(&map, &routes, PathFormat::Svg, PathOptions::default());
    assert_eq!(drawing.losses(), ["The route has no path to write (no-path)."]);
}

#[test]
fn a_frame_changes_positions_and_length_but_not_cost() {
    let map = oblong(Some(turned()));
    let record = json_of(&map, route(&map, "a", &CELLS), PathOptions::default());
    let points = record["points"].as_array().unwrap().iter();
    let positions: Vec<_> =
        points.map(|point| ["world_x", "world_y"].map(|key| point[key].as_f64().unwrap())).collect();
    assert_eq!(positions, TURNED_POSITIONS);
    assert_eq!([&record["cost"], &record["length"], &record["length_in_cells"]], [13.5, 0.6, 6.0]);

    let in_cells = PathOptions { coordinates: Coordinates::Cell, ..PathOptions::default() };
    let record = json_of(&map, route(&map, "a", &CELLS), in_cells);
    assert_eq!((&record["length"], record["points"][0].get("world_x")), (&json!(6.0), None));
}

#[test]
fn turning_points_keep_ends_waypoints_and_reversals() {
    let (map, options) = (oblong(None), PathOptions { turning_points: true, ..PathOptions::default() });
    let mut plain = route(&map, "", &CELLS);
    let record = json_of(&map, plain.clone(), options);
    assert_eq!(cells_in(&record), [(0, 0), (2, 0), (2, 1), (4, 1), (4, 2)]);
    assert_eq!(record["points"][3]["cost"], 12.5);

    plain.query.waypoints = vec![Cell::new(0, 0), Cell::new(3, 1)];
    assert_eq!(cells_in(&json_of(&map, plain, options)), [(0, 0), (2, 0), (2, 1), (3, 1), (4, 1), (4, 2)]);

    let back = route(&map, "", &[(0, 0), (1, 0), (2, 0), (1, 0), (0, 0)]);
    assert_eq!(cells_in(&json_of(&map, back, options)), [(0, 0), (2, 0), (0, 0)]);
}

#[test]
fn csv_has_a_row_for_each_point() {
    let map = oblong(Some(utm()));
    assert_eq!(
        path_text(&map, &[route(&map, "a", &CELLS[..2])], PathFormat::Csv),
        "x,y,cost,world_x,world_y\n0,0,0,559015,4380075\n1,0,2,559045,4380075\n"
    );
}

#[test]
fn csv_names_are_never_formulas() {
    let map = oblong(None);
    let text = path_text(&map, &awkward_routes(&map), PathFormat::Csv);
    let rows = csv::Reader::from_reader(text.as_bytes()).into_records();
    let names: Vec<_> = rows.step_by(CELLS.len()).map(|row| row.unwrap()[3].to_owned()).collect();
    assert_eq!(names[0], "'=1+1");
    assert_eq!(names[1..], AWKWARD_NAMES[1..]);
}

#[test]
fn ron_and_json_lists_load_into_a_games_own_types() {
    #[derive(Debug, Deserialize, PartialEq)]
    struct Step {
        x: u32,
        y: u32,
        world_x: f64,
    }
    #[derive(Debug, Deserialize, PartialEq)]
    struct Journey {
        name: String,
        cost: f64,
        points: Vec<Step>,
    }
    #[derive(Debug, Deserialize, PartialEq)]
    struct Journeys {
        routes: Vec<Journey>,
    }
    let map = oblong(Some(utm()));
    let routes = awkward_routes(&map);
    let loaded: Journeys = ron::from_str(&path_text(&map, &routes, PathFormat::Ron)).unwrap();
    assert_eq!(loaded, serde_json::from_str(&path_text(&map, &routes, PathFormat::Json)).unwrap());
    assert!(loaded.routes.iter().map(|route| &route.name).eq(AWKWARD_NAMES));
    let one: Journey = ron::from_str(&path_text(&map, &routes[..1], PathFormat::Ron)).unwrap();
    assert_eq!((one.cost, &one.points[6]), (13.5, &Step { x: 4, y: 2, world_x: 559_135.0 }));
}

#[test]
fn text_marks_the_path() {
    let map = oblong(None);
    let text = |route| path_text(&map, &[route], PathFormat::Text);
    assert_eq!(text(route(&map, "", &CELLS)), "S * * # .\n. # * * *\n. . # # E\n");
    assert_eq!(text(route(&map, "", &CELLS[..1])), "S . . # .\n. # . . .\n. . # # .\n");
    assert_eq!(
        text(route(&map, "", &[(0, 0), (2, 0), (2, 1), (4, 1), (4, 2)])),
        text(route(&map, "", &CELLS))
    );

    let mut partial = route(&map, "", &CELLS[..3]);
    (partial.answer.status, partial.query.goals) = (Status::Partial, vec![Cell::new(3, 0)]);
    assert_eq!(text(partial), "S * * E .\n. # . . .\n. . # # .\n");
}

#[test]
fn geojson_names_its_coordinate_system() {
    let system = |frame| {
        let map = oblong(Some(frame));
        let collection =
            parsed(&map, &[route(&map, "", &CELLS)], PathFormat::GeoJson, PathOptions::default());
        collection["crs"]["properties"]["name"].as_str().map(str::to_owned)
    };
    assert_eq!(system(utm()).unwrap(), "urn:ogc:def:crs:EPSG::32613");
    assert_eq!(system(WorldFrame { epsg: Some(4326), ..utm() }), None);
    assert!(system(turned()).unwrap().starts_with("LOCAL_CS"));
}

#[test]
fn godot_points_follow_two_zero_handles() {
    let map = oblong(Some(pixels()));
    let text = path_text(&map, &[route(&map, AWKWARD_NAMES[1], &CELLS[2..4])], PathFormat::Godot);
    assert!(text.starts_with(
        "[gd_resource type=\"Curve2D\" format=3]\n\n[resource]\nresource_name = \"<a&b>\\\"\"\n"
    ));
    assert!(
        text.contains("PackedVector2Array(0, 0, 0, 0, 4, 30, 0, 0, 0, 0, 4, 42)\n}\npoint_count = 2\n"),
        "{text}"
    );

    let list = path_text(&map, &awkward_routes(&map), PathFormat::Godot);
    assert!(list.contains(r#""two\u000alines: \\ # {x}": SubResource("Curve2D_3"),"#), "{list}");
}

#[test]
fn godot_says_when_its_vectors_are_too_coarse() {
    let losses = |frame| {
        let map = oblong(Some(frame));
        Export::paths(&map, &[route(&map, "", &CELLS)], PathFormat::Godot, PathOptions::default())
            .losses()
            .to_vec()
    };
    assert!(losses(utm()).is_empty());
    let fine = WorldFrame { cell_size: [0.1; 2], ..utm() };
    assert_eq!(losses(fine), ["Godot's 32-bit vectors move positions by up to 0.25."]);
}

#[test]
fn the_picture_has_the_path_in_its_cells_and_nowhere_else() {
    let map = oblong(None);
    let picture = |cells| {
        let mut png = Vec::new();
        Export::paths(&map, &[route(&map, "", cells)], PathFormat::Png, PathOptions::default())
            .write(&mut png)
            .unwrap();
        image::load_from_memory(&png).unwrap().into_rgb8()
    };
    let (plain, drawn) = (picture(&[]), picture(&CELLS));
    let scale = plain.width() / 5;
    assert_eq!(plain.height(), 3 * scale);
    for Cell { x, y } in map.size().rect().cells() {
        let centre = (x * scale + scale / 2, y * scale + scale / 2);
        assert_eq!(plain[centre] != drawn[centre], CELLS.contains(&(x, y)), "{x},{y}");
    }
}

#[test]
fn every_format_takes_odd_routes_on_odd_maps() {
    for (width, height) in [(1, 1), (1, 5000), (5000, 1)] {
        let map = Map::from_costs(Size::new(width, height).unwrap(), &vec![1.0; (width * height) as usize])
            .unwrap();
        let far = map.size().last_cell();
        let routes = [
            route(&map, "one", &[(0, 0)]),
            route(&map, "", &[]),
            route(&map, "far", &[(0, 0), (far.x, far.y)]),
        ];
        for &format in PathFormat::VARIANTS {
            for routes in [&routes[..], &routes[..1], &routes[1..2], &[]] {
                let mut bytes = Vec::new();
                Export::paths(&map, routes, format, PathOptions::default()).write(&mut bytes).unwrap();
                assert!(!bytes.is_empty() || routes.is_empty(), "{format}");
            }
        }
    }
}
