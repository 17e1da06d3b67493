//! Jumps find the cheapest path, and skip the cells that they should.

use fastrand::Rng;
use strum::VariantArray;
use wayfield::{
    Algorithm, Answer, Cell, Cost, Heuristic, Map, Rules, Size,
    grid::{Diagonal, Moves, Rect},
    map::{Colour, Palette, Terrain, TerrainId},
    plan::Planner,
    search::{Control, Method, Searcher},
};

use crate::oracle::{Costs, Oracle, all_rules, random_cell, random_edit, random_map_of, random_rules};

fn find(planner: &Planner, start: Cell, goals: &[Cell], method: impl Into<Method>) -> Answer {
    planner.find(start, goals, method.into(), &Control::default(), &mut ()).unwrap()
}

/// Checks many queries from one start against one field of the oracle.
fn check_queries(rng: &mut Rng, planner: &Planner, heuristic: Heuristic, context: &str) {
    let (oracle, size) = (Oracle::new(planner.map(), planner.unit()), planner.map().size());
    let start = random_cell(rng, size);
    let field = oracle.field(&[start], false);
    for count in [1, 1, 1, 1, 1, 1, 1, 1, 3, 12] {
        let goals: Vec<_> = (0..count).map(|_| random_cell(rng, size)).collect();
        let best = goals.iter().map(|&goal| field[size.index(goal)]).fold(f64::INFINITY, f64::min);
        let answer = find(planner, start, &goals, Method { heuristic, ..Algorithm::Jps.into() });
        assert!(answer.optimal && answer.algorithm == Algorithm::Jps, "{context}");
        oracle.check(&answer, start, &goals, best, &format!("{context}, {start} to {goals:?}"));
    }
}

/// Overlapping discs of the given prices on the first, whose edges run at every angle. A price of 0 is a wall.
fn discs(rng: &mut Rng, size: Size, prices: &[f64], rules: Rules) -> Map {
    let terrain =
        |(id, &price)| Terrain::new(format!("{id}"), Colour::GROUND, Cost::from_table(price).unwrap());
    let mut map = Map::new(size, Palette::new(prices.iter().enumerate().map(terrain)).unwrap());
    map.set_rules(rules).unwrap();
    for _ in 0..rng.u32(..24) {
        let (centre, radius) = (random_cell(rng, size), rng.u32(..=size.width().max(size.height()) / 4));
        let terrain = TerrainId(rng.u8(..prices.len() as u8));
        for cell in Rect::spanning(centre, centre).grown(radius).intersection(size.rect()).cells() {
            if cell.distance(centre) <= f64::from(radius) {
                map.set_terrain(cell, terrain).unwrap();
            }
        }
    }
    map
}

/// Most are small; some cross a word of bits each way.
fn random_size(rng: &mut Rng) -> Size {
    let (short, long) = if rng.u8(..5) == 0 { (62..68, 63..135) } else { (1..30, 1..70) };
    let size = Size::new(rng.u64(short), rng.u64(long)).unwrap();
    if rng.bool() { size } else { size.transposed() }
}

fn eight_way(diagonal: Diagonal) -> Rules {
    Rules { moves: Moves::Eight, diagonal, ..Rules::default() }
}

#[test]
fn regions_are_crossed_exactly_under_every_rule() {
    const PRICES: [&[f64]; 5] = [
        &[1.0, 0.0],
        &[2.0, 1.0, 3.0, 9.0, 0.0],
        &[0.35, 0.1, 2.7, 0.35, 0.0],
        &[1.0, 1.0001, 0.999_999, std::f64::consts::SQRT_2],
        &[1e-6, 1e9, 1.0, 1e3, 0.0],
    ];
    for (seed, rules) in (0..).zip(all_rules().repeat(3 * PRICES.len())) {
        let rng = &mut Rng::with_seed(seed);
        let size = random_size(rng);
        let map = discs(rng, size, PRICES[seed as usize % PRICES.len()], rules);
        check_queries(rng, &Planner::new(&map, map.default_unit()), Heuristic::Auto, &format!("seed {seed}"));
    }
}

#[test]
fn regions_wider_than_one_jump_are_crossed_exactly() {
    for (seed, rules) in (0..).zip(all_rules()) {
        let rng = &mut Rng::with_seed(seed);
        let map = discs(rng, Size::new(170, 150).unwrap(), &[2.0, 1.0, 3.0, 9.0, 0.0], rules);
        check_queries(rng, &Planner::new(&map, map.default_unit()), Heuristic::Auto, &format!("seed {seed}"));
    }
}

#[test]
fn walls_are_rounded_exactly_on_uniform_maps() {
    for seed in 0..120 {
        let rng = &mut Rng::with_seed(seed);
        let (size, rules) = (random_size(rng), eight_way(Diagonal::VARIANTS[seed as usize % 2]));
        let map = random_map_of(rng, size, Costs::Uniform, rules);
        let mut planner = Planner::new(&map, map.default_unit());
        check_queries(rng, &planner, Heuristic::Auto, &format!("seed {seed}"));
        if seed % 3 == 0 {
            planner.prepare(&Control::default()).unwrap();
            check_queries(rng, &planner, Heuristic::Landmarks, &format!("seed {seed}, prepared"));
        }
    }
}

#[test]
fn any_heuristic_costs_and_footprint_stay_exact() {
    for seed in 0..120 {
        let rng = &mut Rng::with_seed(seed);
        let (size, costs, rules) =
            (random_size(rng), *rng.choice(Costs::VARIANTS).unwrap(), random_rules(rng));
        let map = random_map_of(rng, size, costs, rules);
        let heuristic = *rng.choice(Heuristic::VARIANTS).unwrap();
        check_queries(rng, &Planner::new(&map, map.default_unit()), heuristic, &format!("seed {seed}"));
    }
}

#[test]
fn an_edited_planner_jumps_as_a_new_one_does() {
    for seed in 0..12 {
        let rng = &mut Rng::with_seed(seed);
        let (prices, rules): (&[f64], _) = if seed % 2 == 0 {
            (&[1.0, 0.0], eight_way(Diagonal::Sqrt2))
        } else {
            (&[1.0, 4.0, 1.0, 0.0], random_rules(rng))
        };
        let mut map = discs(rng, Size::new(140, 70).unwrap(), prices, rules);
        let mut planner = Planner::new(&map, map.default_unit());
        for _ in 0..6 {
            random_edit(rng, &mut map);
            // On the seams between words, where a cell's bits depend on the next word's.
            let seam = Cell::new(rng.u32(62..66), rng.u32(62..66));
            map.set_terrain(seam, TerrainId(rng.u8(..prices.len() as u8))).unwrap();
            planner.sync(&map, map.default_unit());
        }
        let fresh = Planner::new(&map, map.default_unit());
        for _ in 0..10 {
            let (start, goal) = (random_cell(rng, map.size()), random_cell(rng, map.size()));
            let jump = |planner| find(planner, start, &[goal], Algorithm::Jps);
            assert_eq!(jump(&planner), jump(&fresh), "seed {seed}");
        }
    }
}

#[test]
fn even_ground_is_not_expanded() {
    for rules in all_rules() {
        for prices in [[1.0, 0.0], [3.0, 1.0]] {
            let mut map = discs(&mut Rng::with_seed(0), Size::new(200, 200).unwrap(), &prices, rules);
            map.terrain_mut().fill(Rect::spanning(Cell::new(0, 0), Cell::new(199, 199)), TerrainId(0));
            map.terrain_mut().fill(Rect::spanning(Cell::new(98, 20), Cell::new(102, 180)), TerrainId(1));
            let planner = Planner::new(&map, map.default_unit());
            let expanded =
                |algorithm| find(&planner, Cell::new(20, 90), &[Cell::new(180, 110)], algorithm).expanded;
            let (jumping, walking) = (expanded(Algorithm::Jps), expanded(Algorithm::Dijkstra));
            assert!(jumping * 5 < walking, "{jumping} of {walking} under {rules:?}");
        }
    }
}

#[test]
fn an_empty_map_is_crossed_without_a_ray_from_each_cell_of_its_edge() {
    for rules in all_rules() {
        let mut map = Map::new(Size::new(200, 150).unwrap(), Palette::default());
        map.set_rules(rules).unwrap();
        let planner = Planner::new(&map, map.default_unit());
        let answer = find(&planner, Cell::new(0, 0), &[map.size().last_cell()], Algorithm::Jps);
        assert!(answer.expanded <= 350, "{} under {rules:?}", answer.expanded);
    }
}

#[test]
fn a_search_in_slices_gives_the_same_answer() {
    let rng = &mut Rng::with_seed(5);
    for costs in [Costs::Uniform, Costs::Whole] {
        let map = random_map_of(rng, Size::new(90, 80).unwrap(), costs, eight_way(Diagonal::Sqrt2));
        let (planner, mut searcher) = (Planner::new(&map, map.default_unit()), Searcher::default());
        for _ in 0..10 {
            let (start, goals) = (random_cell(rng, map.size()), [random_cell(rng, map.size())]);
            searcher.start(start, &goals, Algorithm::Jps.into());
            let sliced =
                std::iter::repeat_with(|| searcher.advance(&planner, 1, &mut ()).unwrap()).flatten().next();
            assert_eq!(sliced, Some(find(&planner, start, &goals, Algorithm::Jps)));
        }
    }
}
