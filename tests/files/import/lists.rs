//! Lists of queries, and other programs' paths.

use wayfield::{Cell, Size, format::import};

use super::support::*;

fn queries(name: &str, text: &str) -> Result<Vec<(Cell, Cell)>, String> {
    import::read_queries(&Folder::new().write(name, text), Size::new(5, 4).unwrap())
        .map_err(|error| error.to_string())
}

fn path(text: &str) -> Result<Vec<[i64; 2]>, String> {
    import::read_path(&Folder::new().write("path", text)).map_err(|error| error.to_string())
}

#[test]
fn queries_are_found_by_column_name() {
    for (name, text) in [
        ("q.csv", "from_x,from_y,to_x,to_y\n0,1,4,3\n"),
        ("q.csv", "\u{feff}Trips\r\n\r\nnote;To X;To Y;From X;From Y\r\n\"a;\nb\";4;3,0;0;1\r\n;;;;\r\n"),
        ("q.txt", "from_x  from_y to_x to_y\n 0  1 4.0 3\n"),
        ("q.csv", "0, 1, 4, 3"),
        ("q.scen", "version 1\n0\tmy maps/a.map\t5\t4\t0\t1\t4\t3\t4.8\n"),
        ("q.txt", "version 1.0\r\n0 a.map 5 4 0 1 4 3 4.83\r\n"),
    ] {
        assert_eq!(queries(name, text), Ok(vec![(Cell::new(0, 1), Cell::new(4, 3))]), "{text:?}");
    }
}

#[test]
fn a_bad_query_is_named_by_its_line() {
    let csv = |rows: &str| queries("q.csv", &format!("from_x,from_y,to_x,to_y\r\n0,0,0,0\r\n\r\n{rows}"));
    assert_says(csv("0,0,5,0"), &["q.csv", "line 4", "5,0 is outside"]);
    assert_says(csv("-1,0,0,0"), &["line 4", "-1,0 is outside"]);
    assert_says(csv("0,0.5,0,0"), &["line 4", "`from_y`", "`0.5`"]);
    assert_says(csv("0,0,0"), &["line 4", "`to_y` has no value"]);
    assert_says(queries("q.csv", "a,b,c,d\n0,0,0,0"), &["line 1", "`from_x`"]);
    assert_says(queries("q.scen", "version 1\n0 a.map 9 9 0 0 1 1 2"), &["line 2", "9×9", "5×4"]);
    assert_says(queries("q.scen", "version 1\n0 a.map 5 4 0"), &["line 2", "nine columns"]);
}

#[test]
fn paths_come_as_json_or_csv() {
    for text in [
        r#"{"status": "found", "points": [{"x": 0, "y": 2, "cost": 0}, {"x": -1, "y": 2}]}"#,
        r#"{"routes": [{"Points": [{"X": 0.0, "Y": 2}, {"X": -1, "Y": 2}]}]}"#,
        "[[0, 2], [-1, 2]]",
        "cost,Y,X,route\n0,2,0,a\n1,2,-1,a\n",
        "0;2\n-1;2\n",
    ] {
        assert_eq!(path(text), Ok(vec![[0, 2], [-1, 2]]), "{text}");
    }
    assert_says(path("x,y,route\n0,0,a\n0,0,b\n"), &["line 3", "several routes"]);
    assert_says(path(r#"{"points": [{"x": 0, "y": 0}, {"x": 0.5, "y": 0}]}"#), &["point 2", "whole numbers"]);
    assert_says(path(r#"{"status": "no-path", "points": []}"#), &["no points"]);
}
