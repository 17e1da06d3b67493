use serde_json::json;
use wayfield::{
    Cell,
    format::import,
    map::{Expectation, Route},
};

use super::shell::{LEVEL, Shell};

#[test]
fn the_exit_code_says_whether_every_expectation_holds() {
    let shell = Shell::with(&[("level.ron", LEVEL)]);
    let passing = shell.run("check level.ron");
    assert_eq!(passing.code, 0);
    assert!(passing.out.contains("3 of 3 expectations hold"), "{}", passing.out);

    let failing = shell.run("check level.ron --cost grass=2 --format json").json(1);
    let holds: Vec<_> =
        failing["routes"].as_array().unwrap().iter().map(|route| route["holds"].clone()).collect();
    assert_eq!(holds, [false, true, true]);
}

#[test]
fn another_program_s_path_is_judged() {
    let [dear, illegal] = ["x,y\n0,0\n1,0\n2,0\n3,0\n4,0\n", "x,y\n0,1\n1,1\n2,1\n3,1\n"];
    let shell = Shell::with(&[("level.ron", LEVEL), ("dear.csv", dear), ("illegal.csv", illegal)]);
    let verdict =
        |file: &str, code| shell.run(&format!("check level.ron --path {file} --format json")).json(code);

    assert_eq!(shell.run("solve level.ron -o own.json").code, 0);
    assert_eq!(verdict("own.json", 0)["cost"], 8.0);
    let dear = verdict("dear.csv", 1);
    assert_eq!(
        [&dear["legal"], &dear["cost"], &dear["best_cost"]],
        [&json!(true), &json!(12.0), &json!(8.0)]
    );
    let illegal = verdict("illegal.csv", 1);
    assert_eq!(
        [&illegal["legal"], &illegal["illegal_step"]["to"]],
        [&json!(false), &json!({"x": 2, "y": 1})]
    );
}

#[test]
fn a_change_to_the_source_is_checked_under_the_painting_as_well() {
    let shell = Shell::with(&[("level.txt", "S . # . E\n")]);
    let path = |name: &str| shell.0.path().join(name);
    let mut map = import::open(&path("level.txt"), &Default::default()).unwrap();
    map.set_terrain(Cell::new(2, 0), map.terrain_named("ground").unwrap()).unwrap();
    map.set_route(Some(0), Route { expectation: Some(Expectation::Reachable), ..map.routes()[0].clone() })
        .unwrap();
    map.save(path("level.ron")).unwrap();
    assert_eq!(shell.run("check level.ron --format json").json(0).get("reimported"), None);

    std::fs::write(path("level.txt"), "S . # # E\n").unwrap();
    let results = shell.run("check level.ron --format json").json(1);
    assert_eq!([&results["failed"], &results["reimported"]["failed"]], [0, 1]);
    assert!(shell.run("check level.ron").out.contains("level.txt since it was imported"));
    assert_eq!([shell.run("solve level.ron").code, shell.run("solve level.ron --reimport").code], [0, 1]);
    assert_eq!(shell.run("info level.ron --reimport --format json").json(0)["blocked_cells"], 1);

    std::fs::write(path("level.txt"), "S . # ? E\n").unwrap();
    shell.assert_refuses("check level.ron", &["source has changed", "level.txt", "line 1"]);
    std::fs::remove_file(path("level.txt")).unwrap();
    let alone = shell.run("check level.ron");
    assert!(alone.code == 0 && alone.err.contains("is missing"), "{}", alone.err);
}
