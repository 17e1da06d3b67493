//! LDtk's projects and simple exports.

use serde_json::json;

use super::{
    samples::{ldtk, ldtk_layer, ldtk_level},
    support::*,
};

#[test]
fn a_lone_value_is_a_wall_and_others_need_prices() {
    let layers = [
        ldtk_layer("Walls", 1, [4, 8], &[1, 0, 0, 0, 0, 0, 0, 1]),
        ldtk_layer("Ground", 2, [2, 16], &[1, 2]),
    ];
    let text = ldtk(json!({"levels": [ldtk_level("One", &layers)]}));
    assert_refused("a.ldtk", &text, &["`Walls`, `Ground`", "--layer"]);
    assert_eq!(Folder::new().survey("a.ldtk", &text, "").layers.offered, ["Walls", "Ground"]);
    assert_says(open("a.ldtk", &text, "layer:Ground"), &["`water`, `mud`", "--cost"]);
    assert_eq!(read("a.ldtk", &text, "layer:Ground mud=3 2=blocked"), [[3.0, X]]);
    assert_eq!(
        read("a.ldtk", &text, "layer:Ground layer:Walls mud=3 water=5"),
        [[X, 3.0, 5.0, 5.0], [3.0, 3.0, 5.0, X]]
    );
    let walls = open("a.ldtk", &text, "layer:Walls").unwrap();
    assert_eq!(costs(&walls)[0], [X, 1.0, 1.0, 1.0]);
    assert_eq!(walls.frame().map(|frame| (frame.cell_size, frame.origin)), Some(([8.0; 2], [64.0, -32.0])));
}

#[test]
fn levels_may_be_in_worlds_and_in_files_of_their_own() {
    let level = |name, values| ldtk_level(name, &[ldtk_layer("Walls", 1, [2, 8], values)]);
    let outside = json!({"identifier": "Two", "layerInstances": null, "externalRelPath": "a/Two.ldtkl"});
    let text = ldtk(
        json!({"levels": [], "worlds": [{"identifier": "Day", "levels": [level("One", &[0, 1]), outside]},
        {"identifier": "Night", "levels": [level("One", &[1, 1])]}]}),
    );
    let folder = Folder::new();
    assert_says(folder.open("a.ldtk", &text, "level:Two"), &["Two.ldtkl", "missing"]);
    assert_says(folder.open("a.ldtk", &text, "level:Three"), &["`One`, `Two`, `Night/One`"]);
    folder.write("a/Two.ldtkl", level("Two", &[1, 0]).to_string());
    for (flags, row) in [("", [1.0, X]), ("level:Two", [X, 1.0]), ("level:Night/One", [X, X])] {
        assert_eq!(costs(&folder.open("a.ldtk", &text, flags).unwrap()), [row]);
    }
}

#[test]
fn a_simple_export_opens_by_its_level_or_as_a_table() {
    let (folder, table) = (Folder::new(), "0,1,\n0,0");
    folder.write("Collisions.csv", table);
    let level =
        json!({"identifier": "One", "uniqueIdentifer": "", "x": 0, "y": 0, "width": 36, "height": 36});
    let map = folder.open("data.json", level.to_string(), "").unwrap();
    assert_eq!((costs(&map), map.frame().unwrap().cell_size), (vec![vec![1.0, X], vec![1.0; 2]], [18.0; 2]));
    assert_eq!(costs(&folder.open("Collisions.csv", table, "invert").unwrap()), costs(&map));
    assert!(folder.survey("Collisions.csv", table, "").notes[0].contains("data.json"));
}
