//! Tiled's maps.

use serde_json::json;
use wayfield::{Cell, format::import};

use super::{samples::*, support::*};

/// The second has all four flip bits set.
const IDS: [u32; 6] = [1, 0xf000_0002, 3, 4, 0, 2];
const COSTS: [[f64; 3]; 2] = [[1.0, 3.0, X], [0.5, 1.0, 3.0]];

#[test]
fn every_encoding_gives_the_same_cells() {
    let listed =
        IDS.map(|id| if id == 0 { "<tile/>".to_owned() } else { format!(r#"<tile gid="{id}"/>"#) }).concat();
    let plain = [
        layer("csv", &IDS.map(|id| id.to_string()).join(",\r\n")),
        format!(r#"<layer name="xml" width="3" height="2"><data>{listed}</data></layer>"#),
    ];
    for layer in
        plain.into_iter().chain(["", "gzip", "zlib", "zstd"].map(|packing| packed_layer(&IDS, packing)))
    {
        assert_eq!(read("a.tmx", tmx("", TILES, &layer), ""), COSTS, "{layer}");
    }
}

#[test]
fn json_reads_in_old_and_new_form_and_with_outside_tilesets() {
    let property = |name, value| json!([{"name": name, "value": value}]);
    let new = json!({"firstgid": 1, "tiles": [{"id": 1, "properties": property("cost", json!(3))},
        {"id": 2, "properties": property("solid", json!(true))}, {"id": 3, "class": "road", "properties": property("cost", json!(0.5))}]});
    let old = json!({"firstgid": 1, "tileproperties": {"1": {"weight": "3"}, "2": {"collide": true}, "3": {"weight": 0.5}}});
    let outside = |name| json!({"firstgid": 1, "source": name});
    let folder = Folder::new();
    let tileset = folder.write("sets/a.tsx", format!(r#"<tileset><image source="a.png"/>{TILES}</tileset>"#));
    folder.write("b.tsj", new.to_string());
    for tileset in [new, old, outside("sets/a.tsx"), outside("b.tsj")] {
        for data in [json!(IDS), json!(pack(&IDS, "zlib"))] {
            let text = tmj(tileset.clone(), json!([{"type": "group", "layers": [tmj_layer(data)]}]));
            assert_eq!(costs(&folder.open("a.json", text, "").unwrap()), COSTS);
        }
    }
    let linking = |name| tmj(outside(name), json!([tmj_layer(json!(IDS))]));
    assert_says(folder.open("a.tmj", linking("gone.tsx"), ""), &["a.tmj", "tileset", "gone.tsx"]);
    assert_eq!(
        import::files_read(&folder.write("a.tmj", linking("sets/a.tsx"))),
        [tileset.with_extension("png"), tileset]
    );
}

#[test]
fn walls_block_from_any_layer_and_else_the_topmost_price_counts() {
    let layers = layer("low", "3,2,2,0,4,1")
        + &format!(r#"<group name="upper">{}</group>"#, layer("high", "4,4,1,0,2,0"));
    let text = tmx("", TILES, &layers);
    assert_eq!(read("a.tmx", &text, ""), [[X, 0.5, 3.0], [1.0, 3.0, 1.0]]);
    assert_eq!(read("a.tmx", &text, "layer:upper"), [[0.5, 0.5, 1.0], [1.0, 3.0, 1.0]]);
    assert_eq!(read("a.tmx", &text, "road=2 3=blocked high=7"), [[X, 2.0, 7.0], [1.0, X, 1.0]]);
    assert_eq!(read("a.tmx", &text, "0.5=6")[0], [X, 6.0, 3.0]);
    assert_says(open("a.tmx", &text, "layer:roof"), &["`roof`", "`low`", "`high`"]);
    let solid = layer("wall", "1,0,0,0,0,0")
        .replace("<data", r#"<properties><property name="solid" value="true"/></properties><data"#);
    assert_eq!(read("a.tmx", tmx("", "", &(solid + &layer("roof", "1,1,0,0,0,0"))), "")[0], [X, 1.0, 1.0]);
}

#[test]
fn without_costs_classes_and_layers_are_labels() {
    let text = tmx(
        "",
        r#"<tile id="1" class="lava"/>"#,
        &(layer("floor", "1,2,1,5,0,0") + &layer("walls", "0,0,1,0,0,0")),
    );
    assert_refused("a.tmx", &text, &["`floor`, `lava`, `walls`", "--cost"]);
    assert_eq!(read("a.tmx", &text, "walls=blocked lava=9 gid:5=4 *=2"), [[2.0, 9.0, X], [4.0, 1.0, 1.0]]);
}

#[test]
fn the_cost_property_is_chosen_only_where_one_could_be_meant() {
    let tile = |names: [&str; 2]| {
        let properties =
            format!(r#"<property name="{}" value="2"/><property name="{}" value="5"/>"#, names[0], names[1]);
        tmx(
            "",
            &format!(r#"<tile id="0"><properties>{properties}</properties></tile>"#),
            &layer("a", "1,1,1,1,1,1"),
        )
    };
    assert_refused("a.tmx", tile(["foot_cost", "cart_cost"]), &["`cart_cost`, `foot_cost`", "--property"]);
    assert_eq!(read("a.tmx", tile(["foot_cost", "cart_cost"]), "property:foot_cost")[0][0], 2.0);
    assert_eq!(read("a.tmx", tile(["height", "Weight"]), "")[0][0], 5.0);
    assert_eq!(read("a.tmx", tile(["toll", "height"]), "property:toll")[0][0], 2.0);
}

#[test]
fn frames_are_in_the_pixels_of_tiled_objects() {
    let chunk = |x, y, id| format!(r#"<chunk x="{x}" y="{y}" width="2" height="1">{id},0</chunk>"#);
    let layers = format!(
        r#"<layer name="a"><data encoding="csv">{}{}</data></layer>"#,
        chunk(-2, -1, 2),
        chunk(0, 0, 3)
    );
    for (orientation, centre) in [("orthogonal", [8.0, 4.0]), ("isometric", [4.0, 4.0])] {
        let map =
            open("a.tmx", tmx(&format!(r#"orientation="{orientation}" infinite="1""#), TILES, &layers), "")
                .unwrap();
        assert_eq!(costs(&map), [[3.0, 1.0, 1.0, 1.0], [1.0, 1.0, X, 1.0]]);
        assert_eq!(map.frame().unwrap().centre(Cell::new(2, 1), map.size()), centre);
    }
    let shifted = format!(r#"<group offsetx="16" offsety="8">{}</group>"#, layer("b", "3,0,3,0,0,0"));
    assert_eq!(open("a.tmx", tmx("", TILES, &shifted), "").unwrap().frame().unwrap().origin, [16.0, 8.0]);
    assert_eq!(
        read("a.tmx", tmx("", TILES, &(layer("a", "1,1,1,1,1,1") + &shifted)), ""),
        [[1.0; 3], [1.0, X, 1.0]]
    );
}

#[test]
fn faults_are_named() {
    let whole = tmx("", TILES, &layer("a", "1,1,1,1,1,1"));
    assert_refused("a.tmx", tmx(r#"orientation="hexagonal""#, "", ""), &["hexagonal"]);
    assert_refused("a.tmx", &whole[..whole.len() - 20], &["line 7"]);
    assert_refused("a.tmx", whole.replace(">1,1,", ">"), &["layer `a`", "row 1"]);
    assert_refused("a.tmx", whole.replace(">1,1,", ">1,x,"), &["layer `a`", "`x`"]);
    assert_refused("a.tmx", tmx("", TILES, &packed_layer(&[1; 100_000], "zlib")), &["more tiles"]);
    assert_refused("a.tmx", tmx("", "", &"<group>".repeat(10_000)), &["nested"]);
    assert_refused("a.tmx", "<tileset/>", &["not a Tiled map"]);
}

fn priced_tile(id: u32, class: &str, cost: u32) -> String {
    let property = format!(r#"<property name="cost" value="{cost}"/>"#);
    format!(r#"<tile id="{id}" class="{class}"><properties>{property}</properties></tile>"#)
}

#[test]
fn a_class_named_by_a_number_does_not_reprice_that_cost() {
    let tiles = priced_tile(0, "2", 5) + &priced_tile(1, "", 2);
    assert_eq!(read("a.tmx", tmx("", &tiles, &layer("a", "1,2,0,0,0,0")), "")[0], [5.0, 2.0, 1.0]);
}

#[test]
fn a_tile_blocks_through_a_bridge_only_in_a_solid_layer() {
    let tiles = priced_tile(0, "water", 0) + &priced_tile(1, "bridge", 2);
    let solid = layer("deep", "0,1,0,0,0,0")
        .replace("<data", r#"<properties><property name="solid" value="true"/></properties><data"#);
    let layers = layer("river", "1,0,1,0,0,0") + &solid + &layer("bridges", "2,2,0,0,0,0");
    assert_eq!(read("a.tmx", tmx("", &tiles, &layers), "")[0], [2.0, X, X]);
}
