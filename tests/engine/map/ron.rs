use fastrand::Rng;
use wayfield::{
    Cell, Cost, Map, Size,
    grid::{Corners, Footprint, Rect},
    map::{Colour, Expectation, Palette, Source, Terrain, TerrainId},
};

/// Files as released. They must open, whole, in every later version: never edit them.
const VERSION_1: &str = include_str!("version-1.ron");
const VERSION_2: &str = include_str!("version-2.ron");

fn random_map(rng: &mut Rng) -> Map {
    let count = [1, 5, 255][rng.usize(..3)];
    let terrains = (0..count).map(|index| {
        let cost =
            Cost::from_table(10f64.powf(rng.f64() * 15.0 - 6.0) * f64::from(rng.u8(..5).min(1))).unwrap();
        Terrain::new(format!("{}{index}\"\\\n", rng.char(..)), Colour([rng.u8(..), 0, 255]), cost)
    });
    let palette = Palette::new(terrains).unwrap();
    let size = Size::new(rng.u64(1..330), rng.u64(1..140)).unwrap();
    let mut map = Map::new(size, palette);
    for _ in 0..20 {
        let mut anywhere = || size.cell(rng.usize(..size.area()));
        let (patch, cell) = (Rect::spanning(anywhere(), anywhere()), anywhere());
        map.terrain_mut().fill(patch, TerrainId(rng.u8(..count)));
        map.set_weight(cell, 10f32.powf(rng.f32() * 14.0 - 5.5)).unwrap();
    }
    map
}

fn error_after(old: &str, new: &str) -> String {
    assert!(VERSION_1.contains(old), "{old}");
    Map::from_ron(&VERSION_1.replacen(old, new, 1)).unwrap_err().to_string()
}

#[test]
fn version_1_opens_whole_and_saves_unchanged() {
    let map = Map::from_ron(VERSION_1).unwrap();
    assert_eq!(map.cost(Cell::new(3, 1), &map.default_unit()), 0.1 * 1.5);
    assert_eq!(map.rules().corners, Corners::OneOpen);
    assert_eq!(map.unit(Some("robot")).unwrap().rules.footprint, Footprint::Round(1.5));
    assert_eq!(map.route("=1+1").unwrap().expectation, Some(Expectation::CostAtMost(40.5)));
    assert_eq!(map.frame().unwrap().origin, [616_786.159_83, -3_390_338.667_36]);
    assert_eq!(map.to_ron().unwrap(), VERSION_1.replace("\r\n", "\n"));
}

#[test]
fn version_2_opens_whole_and_saves_unchanged() {
    let map = Map::from_ron(VERSION_2).unwrap();
    let cost = |x, y| map.cost(Cell::new(x, y), &map.default_unit());
    assert_eq!([cost(0, 0), cost(2, 1), cost(3, 1), cost(1, 2)], [2.0, 1.0, 1.0, f64::INFINITY]);
    assert_eq!(map.to_ron().unwrap(), VERSION_2.replace("\r\n", "\n"));
    let short = Map::from_ron(&VERSION_2.replace("\"..#.\")", "\"..#\")")).unwrap_err().to_string();
    assert!(short.contains("line 19") && short.contains("row 1 has 3 cells"), "{short}");
}

#[test]
fn an_imported_map_keeps_its_cells_as_imported_on_the_lines_that_are_painted() {
    for seed in 0..20 {
        let mut rng = Rng::with_seed(seed);
        let mut map = random_map(&mut rng);
        map.source = Some(Source::of(&map, "a.csv".into(), Default::default()));
        let cell = map.size().cell(rng.usize(..map.size().area()));
        if map.palette().terrains().len() == 1 {
            map.palette_mut().add(Terrain::new("paint", Colour::WALL, Cost::BLOCKED)).unwrap();
        }
        let count = map.palette().terrains().len();
        let old = map.terrain().get(cell).unwrap();
        let other = TerrainId(((old.index() + 1) % count) as u8);
        let unpainted = map.to_ron().unwrap();
        map.set_terrain(cell, other).unwrap();
        let painted = map.to_ron().unwrap();
        assert_eq!(painted.lines().zip(unpainted.lines()).filter(|(a, b)| a != b).count(), 1, "seed {seed}");
        map.set_weight(cell, 7.0).unwrap();
        map.remove_terrain(old, other).unwrap();
        assert!(Map::from_ron(&map.to_ron().unwrap()).unwrap() == map, "seed {seed}");
    }
}

#[test]
fn any_map_survives_saving_and_loading() {
    for seed in 0..20 {
        let map = random_map(&mut Rng::with_seed(seed));
        let text = map.to_ron().unwrap();
        let loaded = Map::from_ron(&text).unwrap();
        assert!(loaded == map, "seed {seed}");
        assert_eq!(loaded.to_ron().unwrap(), text, "seed {seed}");
    }
}

#[test]
fn one_painted_cell_changes_one_line() {
    for width in [20, 2000] {
        let mut map = Map::new(Size::new(width, 9).unwrap(), Palette::default());
        let new_lines = |map: &Map, before: &str| {
            let after = map.to_ron().unwrap();
            after
                .lines()
                .filter(|line| !before.lines().any(|old| old == *line))
                .map(str::to_owned)
                .collect::<Vec<_>>()
        };
        let before = map.to_ron().unwrap();
        map.set_terrain(Cell::new(4, 4), map.terrain_named("wall").unwrap()).unwrap();
        let row = if width == 20 { "....#..............." } else { "4.#1995." };
        assert_eq!(new_lines(&map, &before), [format!("        \"{row}\",")]);

        let before = map.to_ron().unwrap();
        map.set_weight(Cell::new(0, 7), 2.5).unwrap();
        assert_eq!(new_lines(&map, &before), [format!("        7: \"2.5 {}*1\",", width - 1)]);
    }
}

#[test]
fn a_typed_map_may_be_brief_spaced_and_saved_on_windows() {
    let typed = "\u{feff}(\r\n version: 1,\r\n rules: (corners: \"Always\"),\r\n terrains: [(symbol: '.', name: \"floor\", \
                 cost: 2), (symbol: '#', name: \"wall\", cost: \"Blocked\")],\r\n rows: [\". . #\", \"3.\"],\r\n)\r\n";
    let map = Map::from_ron(typed).unwrap();
    let costs: Vec<_> = map.size().rect().cells().map(|cell| map.cost(cell, &map.default_unit())).collect();
    assert_eq!(costs, [2.0, 2.0, f64::INFINITY, 2.0, 2.0, 2.0]);
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (old, new, expected) in [
        ("version: 1,", "version: 3, portals: [],", ["line 4", "format version 3"]),
        ("description:", "portals:", ["line 5", "portals"]),
        ("(6, 3)", "(40000, 3)", ["line 6", "too large"]),
        ("(6, 3)", "(6, 4)", ["`rows`", "3 rows"]),
        ("moves: 8", "moves: 6", ["line 7", "not one of: 4, 8"]),
        ("cost: 0.1", "cost: NaN", ["line 10", "not a cost"]),
        ("symbol: '='", "symbol: '.'", ["line 10", "symbol"]),
        ("\"grass\": 2.5", "\"lava\": 2.5", ["line 14", "no terrain named `lava`"]),
        ("radius: 1.5", "radius: 1.5, size: 2", ["line 15", "not both"]),
        ("goals: [(2, 0)]", "goals: [(6, 0)]", ["line 21", "6,0 is outside"]),
        ("(30.0, 25.0)", "(0.0, 25.0)", ["`frame`", "above 0"]),
        ("\"======\"", "\"=====\"", ["line 28", "row 1 has 5 cells"]),
        ("\"======\"", "\"99999999999999999999999=\"", ["line 28", "more than 6"]),
        ("\"======\"", "\"===?==\"", ["line 28", "`?`"]),
        ("0.3 3*1.5", "inf 3*1.5", ["line 32", "not a weight"]),
        ("1: \"2*1", "3: \"2*1", ["line 32", "below the map"]),
    ] {
        let message = error_after(old, new);
        assert!(expected.iter().all(|part| message.contains(part)), "{new}: {message}");
    }
}

#[test]
fn a_cut_file_is_refused_wherever_it_ends() {
    let text = VERSION_1.trim_end();
    for (end, _) in text.char_indices().step_by(7) {
        assert!(Map::from_ron(&text[..end]).is_err(), "cut at {end}");
    }
}

#[test]
fn a_damaged_file_is_refused_or_saves_to_the_same_map() {
    let mut rng = Rng::with_seed(1);
    let characters: Vec<char> = VERSION_1.chars().collect();
    for _ in 0..500 {
        let mut damaged = characters.clone();
        damaged[rng.usize(..characters.len())] = characters[rng.usize(..characters.len())];
        if let Ok(map) = Map::from_ron(&String::from_iter(damaged)) {
            assert_eq!(Map::from_ron(&map.to_ron().unwrap()).unwrap(), map);
        }
    }
}
