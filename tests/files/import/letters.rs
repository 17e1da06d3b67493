//! Text maps, Moving AI maps, and new prices for Wayfield's own.

use wayfield::{Cell, grid::Moves};

use super::support::*;

#[test]
fn a_maze_reads_however_it_is_typed() {
    for text in [
        "S.#\n..E",
        "2 3\nS . #\n. . E\n",
        "My first maze\r\n\r\n2 3\r\n  s . #  \r\n\r\n  * * e\r\n",
        "S,.,#\n.,.,E\n",
        "S\t.\t#\r.\u{a0}.\u{a0}E\r",
    ] {
        let map = open("maze.txt", text, "").unwrap();
        assert_eq!(costs(&map), [[1.0, 1.0, X], [1.0; 3]], "{text:?}");
        assert_eq!(
            map.routes()[0].stops().collect::<Vec<_>>(),
            [Cell::new(0, 0), Cell::new(2, 1)],
            "{text:?}"
        );
    }
}

#[test]
fn faults_in_a_maze_are_placed() {
    assert_refused("a.txt", "S . x #\n. . . E\n", &["line 1, column 5", "`x` is not a cell"]);
    assert_refused("a.txt", "S..\n.E\n", &["line 2", "2 cells"]);
    assert_refused("a.txt", "3 3\nS..\n..E\n", &["line 1", "3 rows", "2 follow"]);
    assert_refused("a.txt", "2 4\nS..\n..E\n", &["line 2", "4 wide"]);
    assert_refused("a.txt", "S..\nS.E\n", &["line 2", "0,0 and 0,1"]);
}

#[test]
fn prices_name_a_terrain_or_its_symbol() {
    assert_eq!(read("a.txt", "S#E", "#=5 ground=2"), [[2.0, 5.0, 2.0]]);
    let ron = r#"(version: 1, rows: [".~"],
        terrains: [(symbol: '.', name: "floor", cost: 1), (symbol: '~', name: "water", cost: "blocked")])"#;
    assert_eq!(read("a.ron", ron, "water=4 .=2"), [[2.0, 4.0]]);
    assert_eq!(read("a.txt", ron, ""), [[1.0, X]]);
    assert_says(open("a.ron", ron, "lava=4"), &["a.ron", "`lava`", "`floor`, `water`"]);
}

#[test]
fn moving_ai_letters_have_their_published_meanings() {
    let text = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GSA\r\n@OTW\r\n";
    assert_refused("a.map", text, &["line 5, column 4", "`A`", "--cost"]);
    let map = open("a.map", text, "A=3").unwrap();
    assert_eq!((costs(&map), map.rules().moves), (vec![vec![1.0, 1.0, 1.0, 3.0], vec![X; 4]], Moves::Eight));
    assert_eq!(read("a.map", text, "*=1 W=9 trees=4")[1], [X, X, 4.0, 9.0]);
}

#[test]
fn a_moving_ai_map_must_match_its_header() {
    let file = |rows: &str| format!("type octile\nheight 2\nwidth 2\nmap\n{rows}");
    assert_refused("a.map", file("..\n"), &["line 5", "1 of its 2 rows"]);
    assert_refused("a.map", file("..\n.\n"), &["line 6", "1 cell"]);
    assert_refused("a.map", file("..\n..\n..\n"), &["line 7", "only 2 rows"]);
    assert_refused("a.map", "type octile\nheight two\n", &["line 2", "`two`"]);
}

#[test]
fn a_saved_map_is_known_without_its_extension_and_with_any_line_end() {
    let saved = open("maze.txt", "S#E", "").unwrap().to_ron().unwrap();
    for line_end in ["\n", "\r\n", "\r"] {
        assert_eq!(read("maze.ron.bak", saved.replace('\n', line_end), ""), [[1.0, X, 1.0]], "{line_end:?}");
    }
}
