//! Maps come back from each format as they went in, or the export says what changed.

use strum::VariantArray;
use wayfield::{
    Cell, Cost, Map, Rules, Size,
    format::{
        export::{Export, FileFormat, MapFormat},
        import,
    },
    grid::Moves,
    map::{Colour, ImportOptions, Palette, Profile, Route, Terrain, WorldFrame},
};

use super::fixtures::*;

const EXACT: [MapFormat; 7] = [
    MapFormat::Csv,
    MapFormat::Tsv,
    MapFormat::Json,
    MapFormat::Npy,
    MapFormat::Asc,
    MapFormat::Tiled,
    MapFormat::TiledJson,
];

fn round_trip(map: &Map, format: MapFormat) -> Map {
    let folder = tempfile::tempdir().unwrap();
    let name = format!("山 map.{}", format.extensions()[0]);
    let path = saved(&Export::map(map, &map.default_unit(), format), folder.path(), &name);
    import::open(&path, &ImportOptions::default()).unwrap_or_else(|error| panic!("{format}: {error}"))
}

fn losses(map: &Map, format: MapFormat) -> Vec<String> {
    Export::map(map, &map.default_unit(), format).losses().to_vec()
}

fn random_map(random: &mut fastrand::Rng, mut cost: impl FnMut(&mut fastrand::Rng) -> f64) -> Map {
    let size = Size::new(random.u64(1..140), random.u64(1..12)).unwrap();
    let costs: Vec<_> =
        (0..size.area()).map(|_| if random.u8(..5) == 0 { 0.0 } else { cost(random) }).collect();
    Map::from_costs(size, &costs).unwrap()
}

#[test]
fn costs_survive_or_their_change_is_announced() {
    let kinds: [fn(&mut fastrand::Rng) -> f64; 5] = [
        |_| 1.0,
        |random| f64::from(random.u8(1..10)),
        |random| [1e-6, 0.1, 1.0, 1234.56789, 1e9][random.usize(..5)],
        |random| 1.0 + f64::from(random.u8(..100)) / 10.0,
        |random| 0.5 + random.f64() * 20.0,
    ];
    let mut random = fastrand::Rng::with_seed(6);
    for kind in kinds.into_iter().cycle().take(20) {
        let map = random_map(&mut random, kind);
        for &format in MapFormat::VARIANTS.iter().filter(|&&format| format != MapFormat::Picture) {
            let back = round_trip(&map, format);
            assert_eq!(back.size(), map.size(), "{format}");
            let pairs = || costs_of(&back).into_iter().zip(costs_of(&map));
            assert!(pairs().all(|(back, own)| back.is_finite() == own.is_finite()), "{format}");
            let changed = pairs().any(|(back, own)| (back - own).abs() > own * 1e-6);
            let announced = losses(&map, format).iter().any(|loss| loss.starts_with("Costs change"));
            assert_eq!(changed, announced, "{format}");
            assert!(!(changed && EXACT.contains(&format)), "{format}");
        }
    }
}

#[test]
fn rules_survive_or_their_loss_is_announced() {
    let mut map = oblong(None);
    for &format in MapFormat::VARIANTS.iter().filter(|&&format| format != MapFormat::Picture) {
        let read_with = round_trip(&map, format).rules();
        for rules in [read_with, Rules::default(), Rules { moves: Moves::Eight, ..Rules::default() }] {
            map.set_rules(rules).unwrap();
            let announced = losses(&map, format).iter().any(|loss| loss.starts_with("The rules"));
            assert_eq!(announced, rules != read_with, "{format}");
        }
    }
}

#[test]
fn a_map_loses_nothing_to_the_format_that_it_came_from() {
    for &format in MapFormat::VARIANTS.iter().filter(|&&format| format != MapFormat::Picture) {
        assert_eq!(losses(&round_trip(&oblong(Some(utm())), format), format), [""; 0], "{format}");
    }
}

#[test]
fn an_edge_that_counts_up_is_not_a_header_or_an_index() {
    let (row, column) = ([0, 1, 2, 3, 1, 1, 1, 1], [0, 7, 1, 7, 2, 7, 3, 7, 4, 7]);
    for (size, costs) in [(Size::new(4, 2), &row[..]), (Size::new(2, 5), &column[..])] {
        let map = Map::from_costs(size.unwrap(), costs).unwrap();
        assert_eq!(costs_of(&round_trip(&map, MapFormat::Csv)), costs_of(&map));
    }
}

#[test]
fn frames_survive_where_the_format_has_one() {
    let oblong_cells = WorldFrame { cell_size: [30.0, 12.5], ..utm() };
    for (frame, format) in [
        (utm(), MapFormat::Asc),
        (oblong_cells, MapFormat::Asc),
        (turned(), MapFormat::Ros),
        (pixels(), MapFormat::Tiled),
        (pixels(), MapFormat::TiledJson),
    ] {
        let back = round_trip(&oblong(Some(frame.clone())), format);
        assert_eq!(WorldFrame { projection: None, ..back.frame().unwrap().clone() }, frame, "{format}");
    }
}

#[test]
fn tiled_keeps_names_and_colours() {
    let terrain = |(index, name): (u8, &str)| {
        Terrain::new(name, Colour([index, 90, 200]), Cost::new(f64::from(index)).unwrap())
    };
    let palette =
        Palette::new((1..).zip(&AWKWARD_NAMES[..3]).map(|(index, name)| terrain((index, name)))).unwrap();
    let mut map = Map::new(Size::new(3, 2).unwrap(), palette);
    for x in 0..3 {
        map.set_terrain(Cell::new(x, 1), map.terrain_named(AWKWARD_NAMES[x as usize]).unwrap()).unwrap();
    }
    for format in [MapFormat::Tiled, MapFormat::TiledJson] {
        assert_eq!(round_trip(&map, format).palette().terrains(), map.palette().terrains());
    }
}

#[test]
fn tiled_rounds_weights_only_when_there_are_too_many() {
    let mut random = fastrand::Rng::with_seed(7);
    let size = Size::new(600, 440).unwrap();
    let map = Map::from_costs(size, &(0..size.area()).map(|_| 1.0 + random.f32() * 50.0).collect::<Vec<_>>())
        .unwrap();
    assert!(
        losses(&map, MapFormat::Tiled)
            .contains(&"Weights are rounded by up to 0.390625%, to need fewer tiles.".into())
    );
    assert_close(&costs_of(&round_trip(&map, MapFormat::Tiled)), &costs_of(&map), 0.003_906_3);
}

#[test]
fn text_keeps_the_first_routes_ends() {
    let mut map = oblong(None);
    map.set_routes(vec![Route::new("a", Cell::new(0, 2), Cell::new(4, 0))]).unwrap();
    let text = Export::map(&map, &map.default_unit(), MapFormat::Text).to_text().unwrap();
    assert_eq!(text, "3 5\n. . . # E\n. # . . .\nS . # # .\n");
    assert!(round_trip(&map, MapFormat::Text).routes()[0].stops().eq(map.routes()[0].stops()));

    // An `E` on a wall would open it.
    map.set_routes(vec![Route::new("a", Cell::new(0, 2), Cell::new(3, 0))]).unwrap();
    assert!(costs_of(&round_trip(&map, MapFormat::Text))[3].is_infinite());
    assert!(losses(&map, MapFormat::Text).contains(&"Routes are left out: a.".into()));
}

#[test]
fn a_profiles_prices_are_the_ones_written() {
    let mut map = oblong(None);
    let costs = [(map.terrain_named("1").unwrap(), Cost::BLOCKED)].into();
    map.set_profile(None, Profile { name: "boat".into(), costs, ..Profile::default() }).unwrap();
    let text = Export::map(&map, &map.unit(Some("boat")).unwrap(), MapFormat::Csv).to_text().unwrap();
    assert_eq!(text, "0,2,3,0,0\n0,0,4,2.5,0\n9,0,0,0,0\n");
}

#[test]
fn losses_are_listed_exactly() {
    let mut map = Map::new(Size::new(4, 2).unwrap(), Palette::default());
    map.set_terrain(Cell::new(1, 0), map.terrain_named("road").unwrap()).unwrap();
    map.set_weight(Cell::new(2, 0), 1.25).unwrap();
    map.set_weight(Cell::new(3, 0), 40.0).unwrap();
    map.set_routes(vec![Route::new("Raid", Cell::new(0, 0), Cell::new(3, 1))]).unwrap();
    map.set_frame(Some(pixels())).unwrap();
    assert_eq!(
        losses(&map, MapFormat::Ros),
        [
            "Costs change: road 0.5 becomes 1; in 2 weighted cells, at worst 40 becomes 10.9.",
            "Cells of 8 × 12 become squares of 8.",
            "The world frame's y grows down, and this format's grows up: the map covers the same area, but \
             mirrored against paths in world coordinates.",
            "The unit (px) is left out: ROS takes the same numbers as metres.",
            "Terrain names and colours are left out: grass, road.",
            "Routes are left out: Raid.",
            "The rules (moves 4, step enter) are left out: the file is read with moves 8, corners never, \
             diagonal sqrt2, step enter.",
        ]
    );
    assert!(losses(&oblong(None), MapFormat::Npy).is_empty());
    assert_eq!(
        losses(&oblong(Some(turned())), MapFormat::Asc)[0],
        "The rotation of 90° is left out: the grid lies north up."
    );
}

#[test]
fn ros_keeps_unknown_apart_from_occupied() {
    for weight in [1.0, 3.5] {
        let mut map = Map::new(Size::new(3, 2).unwrap(), Palette::default());
        let unknown = map.palette_mut().add(Terrain::new("unknown", Colour::WALL, Cost::BLOCKED)).unwrap();
        map.set_terrain(Cell::new(2, 0), unknown).unwrap();
        map.set_terrain(Cell::new(1, 0), map.terrain_named("wall").unwrap()).unwrap();
        map.set_weight(Cell::new(0, 1), weight).unwrap();
        let back = round_trip(&map, MapFormat::Ros);
        let is_unknown = |x| back.terrain().get(Cell::new(x, 0)) == back.palette().find("unknown");
        assert_eq!([0, 1, 2].map(is_unknown), [false, false, true]);
        assert_close(&costs_of(&back), &costs_of(&map), 1e-6);
    }
}

#[test]
fn the_colour_picture_reads_back_once_priced() {
    let (map, folder) = (oblong(None), tempfile::tempdir().unwrap());
    let path = saved(&Export::map(&map, &map.default_unit(), MapFormat::Picture), folder.path(), "map.png");
    let costs =
        map.palette().terrains().iter().map(|terrain| (terrain.colour.to_string(), terrain.cost)).collect();
    let back = import::open(&path, &ImportOptions { costs, ..ImportOptions::default() }).unwrap();
    assert_eq!(costs_of(&back), costs_of(&map));
}

#[test]
fn a_weighted_cost_past_the_limits_is_announced() {
    let mut map = Map::from_costs(Size::new(2, 1).unwrap(), &[1e9, 1.0]).unwrap();
    let losses = |map: &Map| Export::map(map, &map.default_unit(), MapFormat::Csv).losses().join(" ");
    assert_eq!(losses(&map), "");
    map.set_weight(Cell::new(0, 0), 2.0).unwrap();
    assert!(losses(&map).contains("2e9 is past its limits"), "{}", losses(&map));
}
