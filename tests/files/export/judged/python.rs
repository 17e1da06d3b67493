//! NumPy, PyYAML and Python's XML parser.

use serde::de::DeserializeOwned;
use tempfile::{TempDir, tempdir};
use wayfield::{
    format::export::{Export, FieldFormat, FieldPart, MapFormat, PathFormat, PathOptions},
    map::WorldFrame,
};

use super::{output, program};
use crate::export::fixtures::*;

/// Runs a script in `folder` and returns its variable `result`.
fn python<T: DeserializeOwned>(folder: &TempDir, script: &str) -> T {
    let interpreter = std::env::var_os("WAYFIELD_PYTHON").unwrap_or("python3".into());
    let script = format!("import json, math, numpy, yaml\n{script}\nprint(json.dumps(result))");
    serde_json::from_str(&output(program(interpreter, folder).args(["-X", "utf8", "-c", &script]))).unwrap()
}

#[test]
#[ignore = "needs NumPy and PyYAML"]
fn judged_numpy_reads_maps_and_fields_as_rows_by_columns() {
    let (map, folder) = (oblong(None), tempdir().unwrap());
    let (unit, field) = (map.default_unit(), field_of(&map));
    for (name, map_format, field_format) in
        [("npy", MapFormat::Npy, FieldFormat::Npy), ("csv", MapFormat::Csv, FieldFormat::Csv)]
    {
        saved(&Export::map(&map, &unit, map_format), folder.path(), &format!("map.{name}"));
        saved(
            &Export::field(&map, &field, FieldPart::Cost, field_format),
            folder.path(),
            &format!("cost.{name}"),
        );
        saved(
            &Export::field(&map, &field, FieldPart::Flow, field_format),
            folder.path(),
            &format!("flow.{name}"),
        );
    }
    let field_costs = FIELD_COSTS.map(|row| row.map(|cost| if cost.is_finite() { cost } else { 0.0 }));
    let flow = [[0, 5, 5, -1, 3], [7, -1, 7, 5, 5], [7, 5, -1, -1, 7]].map(|row| row.map(f64::from));
    for load in ["numpy.load(name + '.npy')", "numpy.loadtxt(name + '.csv', delimiter=',')"] {
        let script = format!(
            "result = [numpy.nan_to_num({load}, posinf=0).tolist() for name in ['map', 'cost', 'flow']]"
        );
        assert_eq!(python::<[[[f64; 5]; 3]; 3]>(&folder, &script), [COSTS, field_costs, flow]);
    }
}

#[test]
#[ignore = "needs NumPy and PyYAML"]
fn judged_ros_poses_lie_on_the_right_pixels_of_the_ros_map() {
    // The rule of Nav2's map server: undo the origin's pose, then count rows from the bottom.
    const SCRIPT: &str = "
map = yaml.safe_load(open('a: #1.yaml'))
_, size, _, pixels = open(map['image'], 'rb').read().split(b'\\n', 3)
image = numpy.frombuffer(pixels, numpy.uint8).reshape([int(side) for side in size.split()][::-1])
x, y, yaw = map['origin']
result = []
for pose in yaml.safe_load(open('path.yaml'))['poses']:
    position, turn = pose['pose']['position'], pose['pose']['orientation']
    assert all(type(value) is float for value in [*position.values(), *turn.values(), map['resolution']])
    local = complex(position['x'] - x, position['y'] - y) / numpy.exp(1j * yaw) / map['resolution']
    column, row = local.real - 0.5, len(image) - local.imag - 0.5
    assert abs(column - round(column)) + abs(row - round(row)) < 1e-6
    heading = round(math.degrees(2 * math.atan2(turn['z'], turn['w']) - yaw)) % 360
    result.append([round(column), round(row), int(image[round(row), round(column)]), heading])";
    let tiny = WorldFrame { cell_size: [1e-5; 2], origin: [-1e-5, 0.0], rotation: -2.5, ..turned() };
    for frame in [Some(turned()), Some(utm()), Some(tiny), None] {
        let (map, folder) = (oblong(frame), tempdir().unwrap());
        saved(&Export::map(&map, &map.default_unit(), MapFormat::Ros), folder.path(), "a: #1.yaml");
        let routes = [route(&map, AWKWARD_NAMES[3], &CELLS)];
        saved(
            &Export::paths(&map, &routes, PathFormat::Ros, PathOptions::default()),
            folder.path(),
            "path.yaml",
        );
        let wanted = [
            [0, 0, 0, 0],
            [1, 0, 10, 0],
            [2, 0, 20, 270],
            [2, 1, 30, 0],
            [3, 1, 15, 0],
            [4, 1, 0, 270],
            [4, 2, 0, 270],
        ];
        assert_eq!(python::<[[u32; 4]; 7]>(&folder, SCRIPT), wanted);
    }
}

#[test]
#[ignore = "needs NumPy and PyYAML"]
fn judged_awkward_names_and_short_paths_leave_yaml_and_svg_whole() {
    let (map, folder) = (oblong(Some(turned())), tempdir().unwrap());
    let mut routes = awkward_routes(&map);
    routes.extend([route(&map, "one\u{1}\u{85}\u{2028}", &CELLS[..1]), route(&map, "none", &[])]);
    for (name, format) in [("paths.yaml", PathFormat::Ros), ("paths.svg", PathFormat::Svg)] {
        saved(&Export::paths(&map, &routes, format, PathOptions::default()), folder.path(), name);
    }
    let lengths = "result = [len(path['poses']) for path in yaml.safe_load_all(open('paths.yaml'))]";
    assert_eq!(python::<Vec<usize>>(&folder, lengths), [7, 7, 7, 7, 7, 1, 0]);

    let drawing = "
from xml.etree import ElementTree
groups = ElementTree.parse('paths.svg').findall('{*}g')
result = [[group.findtext('{*}title'), group.find('{*}polyline').get('points')] for group in groups]";
    let lines: Vec<[String; 2]> = python(&folder, drawing);
    assert_eq!(lines[..5], AWKWARD_NAMES.map(|name| [name, "0.5,0.5 2.5,0.5 2.5,1.5 4.5,1.5 4.5,2.5"]));
    assert_eq!(lines[5..], [["one\u{fffd}\u{85}\u{2028}", "0.5,0.5"]]);
}
