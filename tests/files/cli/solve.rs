use serde_json::json;

use super::shell::{LEVEL, Shell};

#[test]
fn the_json_holds_every_cell_and_its_cost() {
    let ran = Shell::with(&[]).pipe("1,9,3\n", "solve - --from 0,0 --to 2,0 --algorithm astar --stats");
    let answer = ran.json(0);
    let expected = json!({
        "status": "found", "cost": 12.0, "length": 2.0, "optimal": true, "algorithm": "astar", "heuristic": "manhattan",
        "points": [{"x": 0, "y": 0, "cost": 0.0}, {"x": 1, "y": 0, "cost": 9.0}, {"x": 2, "y": 0, "cost": 12.0}],
    });
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&answer[key], value, "{key}"));
    let stats: serde_json::Value = serde_json::from_str(&ran.err).unwrap();
    assert!(["load_ms", "prepare_ms", "search_ms", "write_ms"].iter().all(|key| stats[key].is_f64()));
}

#[test]
fn flags_override_the_route_and_its_profile() {
    let shell = Shell::with(&[("level.ron", LEVEL)]);
    for (flags, cost) in [
        ("", 8.0),
        ("--route Hop", 3.5),
        ("--profile frog", 3.5),
        ("--route Haul --size 1", 7.0),
        ("--route Hop --to 2,0", 1.5),
        ("--cost mud=2", 5.0),
        ("--moves 8 --diagonal 1 --corners always", 4.0),
        ("--via 2,0 --step average", 12.0),
        ("--from 0,0 --to 4,0 0,2 --to 3,2", 2.0),
        ("--world --from -0.75,-0.75 --to 1.25,-0.75", 4.0),
    ] {
        assert_eq!(shell.run(&format!("solve level.ron {flags}")).json(0)["cost"], cost, "{flags}");
    }
}

#[test]
fn no_route_exits_1_and_says_why() {
    let shell = Shell::with(&[("split.csv", "1,1,0,1\n")]);
    for (flags, status) in [
        ("--from 0,0 --to 3,0", "no-path"),
        ("--from 2,0 --to 3,0", "start-blocked"),
        ("--from 0,0 --to 2,0", "goal-blocked"),
    ] {
        let answer = shell.run(&format!("solve split.csv {flags}")).json(1);
        assert_eq!(
            (&answer["status"], &answer["points"], answer.get("cost")),
            (&json!(status), &json!([]), None)
        );
    }
    let nearest = shell.run("solve split.csv --from 0,0 --to 3,0 --nearest").json(1);
    assert_eq!((&nearest["status"], &nearest["points"][1]["x"]), (&json!("partial"), &json!(1)));
}

#[test]
fn the_format_follows_the_flag_or_the_extension() {
    let shell = Shell::with(&[("maze.txt", "S . #\n# . E\n")]);
    assert_eq!(shell.run("solve maze.txt --format text").out, "S * #\n# * E\n");
    assert_eq!(shell.run("solve maze.txt --format TXT").out, "S * #\n# * E\n");
    assert_eq!(shell.run("solve maze.txt -o path.CSV").code, 0);
    assert!(shell.read("path.CSV").starts_with("x,y,cost"));
}

#[test]
fn a_grid_with_no_projection_can_be_given_one() {
    let shell = Shell::with(&[(
        "grid.asc",
        "ncols 2\nnrows 1\nxllcorner 600000\nyllcorner 3400000\ncellsize 30\n1 1\n",
    )]);
    let placed = shell.run("solve grid.asc --from 0,0 --to 1,0 --epsg 32613 --format geojson").json(0);
    assert_eq!(placed["crs"]["properties"]["name"], "urn:ogc:def:crs:EPSG::32613");
}

#[test]
fn bad_input_exits_2_with_file_place_and_cause() {
    let shell = Shell::with(&[("level.ron", LEVEL), ("ragged.csv", "1,1\n1,1\n1\n"), ("plain.csv", "1,1\n")]);
    shell.assert_refuses("solve ragged.csv --from 0,0 --to 1,1", &["ragged.csv", "line 3"]);
    shell.assert_refuses("solve level.ron --to 5,0", &["level.ron", "--to 5,0", "outside"]);
    shell.assert_refuses("solve level.ron --to -1,0", &["--to -1,0", "outside", "--world"]);
    shell.assert_refuses("solve level.ron --route Fly", &["`Fly`", "Walk, Hop, Haul"]);
    shell.assert_refuses("solve level.ron --size 2 --radius 2", &["not both"]);
    shell.assert_refuses("solve level.ron -o level.ron", &["level.ron", "not overwritten", "--force"]);
    shell.assert_refuses("solve plain.csv", &["plain.csv", "--from"]);
    shell.assert_refuses("solve plain.csv --world --from 0,0 --to 1,0", &["world frame"]);
    shell.assert_refuses("solve missing.csv", &["missing.csv"]);
    shell.assert_refuses("slove level.ron", &["slove", "--help"]);
    assert_eq!(shell.read("level.ron"), LEVEL);
}
