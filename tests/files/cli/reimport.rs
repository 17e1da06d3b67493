//! `--reimport`: the work on a map follows its source's changes.

use std::fs;

use fastrand::Rng;
use serde_json::json;
use wayfield::{
    Cell, Cost, Map,
    format::import,
    map::{Colour, Expectation, Profile, Route, Terrain, TerrainId},
};

use super::shell::Shell;
use crate::export::fixtures::costs_of;

const PAINT: f64 = 77.0;

/// A source, and the map that was made of it.
struct Project {
    shell: Shell,
    source: &'static str,
}

impl Project {
    /// Imports `text`, paints one cell, starts a route there, and lets `work` do more.
    fn new(source: &'static str, text: &str, painted: Cell, work: impl FnOnce(&mut Map)) -> Self {
        let shell = Shell::with(&[(source, text)]);
        let mut map = import::open(&shell.0.path().join(source), &Default::default()).unwrap();
        let paint =
            map.palette_mut().add(Terrain::new("paint", Colour::WALL, Cost::new(PAINT).unwrap())).unwrap();
        map.set_terrain(painted, paint).unwrap();
        map.set_route(
            None,
            Route { expectation: Some(Expectation::Reachable), ..Route::new("r", painted, painted) },
        )
        .unwrap();
        work(&mut map);
        map.save(shell.0.path().join("map.ron")).unwrap();
        Self { shell, source }
    }

    /// Rewrites the source and re-imports it. Returns the map and the notes.
    fn change(&self, text: &str, flags: &str) -> (Map, String) {
        fs::write(self.shell.0.path().join(self.source), text).unwrap();
        let ran = self.shell.run(&format!("convert map.ron map.ron --force --reimport {flags}"));
        assert_eq!(ran.code, 0, "{}", ran.err);
        (Map::load(self.shell.0.path().join("map.ron")).unwrap(), ran.err)
    }
}

fn painted(map: &Map) -> Vec<Cell> {
    map.size().rect().cells().filter(|&cell| map.cost(cell, &map.default_unit()) == PAINT).collect()
}

fn reprice(map: &mut Map, name: &str, new_name: &str, cost: Cost) -> TerrainId {
    let id = map.terrain_named(name).unwrap();
    map.palette_mut().set(id, Terrain::new(new_name, Colour::GROUND, cost)).unwrap();
    id
}

/// Both tables are windows on one world, so the right answer is known without any search.
#[test]
fn painting_stays_on_its_ground_when_a_table_grows_or_shrinks_at_any_edges() {
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        let kinds = [3, 200][seed as usize % 2];
        let mut world: Vec<Vec<u32>> =
            (0..30).map(|_| (0..30).map(|_| rng.u32(100..100 + kinds)).collect()).collect();
        let small = [rng.usize(4..9), rng.usize(4..9), rng.usize(22..26), rng.usize(22..26)];
        let large =
            [small[0] - rng.usize(..4), small[1] - rng.usize(..4), rng.usize(26..30), rng.usize(26..30)];
        let [first, second] = if rng.bool() { [small, large] } else { [large, small] };
        let table = |world: &[Vec<u32>], [left, top, right, bottom]: [usize; 4]| {
            let row = |row: &Vec<u32>| {
                row[left..right].iter().map(u32::to_string).collect::<Vec<_>>().join(",") + "\n"
            };
            world[top..bottom].iter().map(row).collect::<String>()
        };
        let (x, y) = (rng.usize(9..22), rng.usize(9..22));
        let seen_in = |[left, top, ..]: [usize; 4]| Cell::new((x - left) as u32, (y - top) as u32);
        let project = Project::new("a.csv", &table(&world, first), seen_in(first), |map| {
            map.set_weight(seen_in(first), 1.0).unwrap();
        });
        (0..10).for_each(|_| world[rng.usize(..30)][rng.usize(..30)] = 100);
        let (map, _) = project.change(&table(&world, second), "");
        assert_eq!(
            (painted(&map), map.routes()[0].start),
            (vec![seen_in(second)], seen_in(second)),
            "seed {seed}"
        );
        world[y][x] = PAINT as u32;
        let expected = import::from_bytes(table(&world, second).as_bytes(), &Default::default()).unwrap();
        assert_eq!(costs_of(&map), costs_of(&expected), "seed {seed}");
    }
}

#[test]
fn a_grid_keeps_its_painting_in_the_world_unless_its_cells_moved_with_its_corner() {
    let grid = |[columns, rows, left, side]: [u32; 4], cells: &str| {
        format!("ncols {columns}\nnrows {rows}\nxllcorner {left}\nyllcorner 0\ncellsize {side}\n{cells}")
    };
    for (header, cells, expected) in [
        ([4, 1, 110, 10], "2 3 4 5", vec![(1, 0)]),
        ([4, 1, 110, 10], "4 1 1 1", vec![(1, 0)]),
        ([4, 1, 110, 10], "1 2 3 4", vec![(2, 0)]),
        ([8, 2, 100, 5], &"1 ".repeat(16), vec![(4, 0), (5, 0), (4, 1), (5, 1)]),
    ] {
        let project = Project::new("a.asc", &grid([4, 1, 100, 10], "1 2 3 4"), Cell::new(2, 0), |_| {});
        let (map, _) = project.change(&grid(header, cells), "");
        assert_eq!(
            painted(&map),
            expected.into_iter().map(Cell::from).collect::<Vec<_>>(),
            "{header:?} {cells}"
        );
        assert!(painted(&map).contains(&map.routes()[0].start));
    }
}

#[test]
fn a_terrain_that_the_source_reprices_keeps_the_users_name_and_its_units_prices() {
    let project = Project::new("a.csv", "1,3,3,3,3,2,2,2,2\n", Cell::new(0, 0), |map| {
        let mud = reprice(map, "3", "mud", Cost::new(3.0).unwrap());
        let cart =
            Profile { name: "cart".into(), costs: [(mud, Cost::BLOCKED)].into(), ..Profile::default() };
        map.set_profile(None, cart).unwrap();
    });
    let (map, notes) = project.change("1,4,4,4,4,6,6,6,6\n", "");
    let names: Vec<_> = map.palette().terrains().iter().map(|terrain| terrain.name.as_str()).collect();
    assert_eq!(
        (names, costs_of(&map), &*notes),
        (vec!["1", "6", "mud", "paint"], vec![PAINT, 4.0, 4.0, 4.0, 4.0, 6.0, 6.0, 6.0, 6.0], "")
    );
    assert_eq!(map.cost(Cell::new(1, 0), &map.unit(Some("cart")).unwrap()), f64::INFINITY);
    assert!(project.change("1,6,6,6,6,6,6,6,6\n", "").1.contains("do not apply: mud"));
}

#[test]
fn terrains_that_the_source_has_dropped_make_room_for_its_new_ones() {
    let mut rng = Rng::with_seed(1);
    let mut table = |round: u32| {
        (0..200).map(|_| (1_000 * round + rng.u32(..50)).to_string()).collect::<Vec<_>>().join(",") + "\n"
    };
    let project = Project::new("a.csv", &table(1), Cell::new(0, 0), |_| {});
    for round in 2..9 {
        assert!(project.change(&table(round), "").0.palette().terrains().len() <= 52);
    }
}

#[test]
fn a_removed_terrain_stays_removed_until_the_source_uses_it_elsewhere() {
    let project = Project::new("a.csv", "1,2,3,1\n", Cell::new(0, 0), |map| {
        map.remove_terrain(map.terrain_named("3").unwrap(), map.terrain_named("2").unwrap()).unwrap();
    });
    let before = project.shell.read("map.ron");
    project.change("1,2,3,1\n", "");
    assert_eq!(project.shell.read("map.ron"), before);
    assert_eq!(costs_of(&project.change("1,2,3,3\n", "").0), [PAINT, 2.0, 2.0, 3.0]);
}

#[test]
fn an_ldtk_map_stays_on_its_level_and_takes_a_price_for_a_new_value() {
    let level = |name: &str, x: i32, values: &[u32]| {
        let layer = json!({"__identifier": "W", "__type": "IntGrid", "__cWid": values.len(), "__cHei": 1,
            "__gridSize": 8, "intGridCsv": values});
        json!({"identifier": name, "worldX": x, "layerInstances": [layer]})
    };
    let (other, first) = (level("Two", 800, &[1]), level("One", 0, &[0, 1, 0, 0]));
    let project =
        Project::new("a.ldtk", &json!({"levels": [first, other]}).to_string(), Cell::new(2, 0), |_| {});
    // The level is moved in the world and widened, and is no longer the first.
    let changed = json!({"levels": [other, level("One", 16, &[0, 1, 0, 0, 2])]}).to_string();
    fs::write(project.shell.0.path().join("a.ldtk"), &changed).unwrap();
    project.shell.assert_refuses("check map.ron", &["--reimport", "no cost for `2`."]);
    assert_eq!(costs_of(&project.change(&changed, "--cost *=5").0), [1.0, f64::INFINITY, PAINT, 1.0, 5.0]);
}

#[test]
fn a_route_whose_stop_has_left_the_source_fails_its_check() {
    let project = Project::new("a.csv", "1,1,1\n", Cell::new(2, 0), |_| {});
    fs::write(project.shell.0.path().join("a.csv"), "1,1\n").unwrap();
    let results = project.shell.run("check map.ron --format json").json(1);
    assert_eq!(results["reimported"]["routes"][0]["status"], "off-map");
}

#[test]
fn a_value_that_was_blocked_on_import_stays_blocked_when_the_source_reprices_it() {
    let shell = Shell::with(&[("a.csv", "1,9,9,9,9\n")]);
    assert_eq!(shell.run("convert a.csv map.ron --cost 9=blocked").code, 0);
    let project = Project { shell, source: "a.csv" };
    for _ in 0..2 {
        assert_eq!(costs_of(&project.change("1,8,8,8,8\n", "").0)[..2], [1.0, f64::INFINITY]);
    }
}

#[test]
fn any_work_on_any_changes_leaves_a_whole_map_that_a_second_reimport_does_not_touch() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("a.asc");
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let rewrite = |rng: &mut Rng| {
            let ([columns, rows], [left, side]) =
                ([rng.u8(1..10), rng.u8(6..10)], [rng.u8(..3), rng.u8(1..4)]);
            let (lowest, kinds) = (rng.u8(..3), [2, 4, 200][rng.usize(..3)]);
            let cells: String =
                (0..columns * rows).map(|_| format!("{} ", lowest + rng.u8(..kinds))).collect();
            let header =
                format!("ncols {columns}\nnrows {rows}\nxllcorner {left}\nyllcorner 0\ncellsize {side}\n");
            fs::write(&source, header + &cells).unwrap();
        };
        rewrite(&mut rng);
        let mut map = import::open(&source, &Default::default()).unwrap();
        for _ in 0..4 {
            let [a, b] = [0; 2].map(|_| TerrainId(rng.u8(..map.palette().terrains().len() as u8)));
            map.set_terrain(map.size().cell(rng.usize(..map.size().area())), a).unwrap();
            map.set_weight(map.size().cell(rng.usize(..map.size().area())), 0.5).unwrap();
            if a != b && rng.bool() {
                map.remove_terrain(b, a).unwrap();
            }
            let before = costs_of(&map);
            assert!(
                !import::reimport(&mut map, &[]).unwrap().has_changed && costs_of(&map) == before,
                "seed {seed}"
            );
            rewrite(&mut rng);
            import::reimport(&mut map, &[]).unwrap();
            assert!(Map::from_ron(&map.to_ron().unwrap()).unwrap() == map, "seed {seed}");
        }
    }
}
