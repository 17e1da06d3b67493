//! Generated maps.

use strum::VariantArray;
use wayfield::{
    Map, Status,
    edit::{EditError, Generator, Recipe, Region},
    plan::Planner,
    search::{Control, Method},
};

use super::studio::size;

fn generate(recipe: Recipe) -> Map {
    recipe.generate(&Control::default()).unwrap()
}

fn seeded() -> impl Iterator<Item = Generator> {
    Generator::VARIANTS.iter().copied().filter(|&generator| generator != Generator::Empty)
}

#[test]
fn a_seed_decides_the_map() {
    for generator in seeded() {
        let [first, again, other] =
            [7, 7, 8].map(|seed| generate(Recipe::new(generator, size(48, 40), seed)));
        assert!(first == again && first != other, "{generator}");
    }
}

#[test]
fn every_map_comes_with_a_route_that_can_be_walked() {
    for (generator, seed) in seeded().flat_map(|generator| (0..4).map(move |seed| (generator, seed))) {
        let recipe = Recipe {
            amount: seed as f32 / 4.0,
            passage: 1 + seed as u32 % 3,
            ..Recipe::new(generator, size(96, 64), seed)
        };
        let map = generate(recipe);
        let (planner, route) = (Planner::new(&map, map.default_unit()), &map.routes()[0]);
        let answer =
            planner.find(route.start, &route.goals, Method::default(), &Control::default(), &mut ()).unwrap();
        assert!(answer.status == Status::Found && answer.path.points.len() > 20, "{recipe:?}");
    }
}

#[test]
fn a_maze_without_loops_is_a_tree() {
    let map = generate(Recipe { passage: 1, ..Recipe::new(Generator::Maze, size(41, 31), 3) });
    let floor = Region::connected(map.terrain(), map.routes()[0].start, &Control::default()).unwrap();
    let nodes = 20 * 15;
    assert_eq!(floor.count(), nodes + (nodes - 1));
}

#[test]
fn a_landscape_uses_every_terrain() {
    let map = generate(Recipe::new(Generator::Landscape, size(128, 96), 1));
    assert_eq!(Region::all(map.size()).terrains(map.terrain())[..8], [true; 8]);
}

#[test]
fn the_smallest_and_thinnest_maps_can_be_generated() {
    for (generator, (width, height)) in seeded()
        .flat_map(|generator| [(1, 1), (2, 3), (1, 300), (300, 2), (31, 5)].map(|sides| (generator, sides)))
    {
        for (amount, passage) in [(0.0, 1), (1.0, Recipe::MAX_PASSAGE)] {
            let recipe = Recipe { amount, passage, ..Recipe::new(generator, size(width, height), 5) };
            assert_eq!(generate(recipe).size(), recipe.size);
        }
    }
}

#[test]
fn generating_can_be_cancelled() {
    let control = Control::default();
    control.cancel();
    for generator in seeded() {
        assert!(matches!(
            Recipe::new(generator, size(40, 40), 0).generate(&control),
            Err(EditError::Cancelled(_))
        ));
    }
}
