//! Landmarks, before and after edits.

use fastrand::Rng;
use strum::VariantArray;
use wayfield::{
    Algorithm, Cell, Heuristic, Map, Size,
    plan::Planner,
    search::{Cancelled, Control, Estimate, Method},
};

use crate::oracle::{Costs, Oracle, all_rules, random_cell, random_edit, random_map_of};

fn check_estimates_and_answers(rng: &mut Rng, planner: &Planner) {
    let (oracle, size) = (Oracle::new(planner.map(), planner.unit()), planner.grid().size());
    let goals: Vec<_> = (0..rng.u8(1..3)).map(|_| random_cell(rng, size)).collect();
    let (remaining, estimate) =
        (oracle.field(&goals, true), Estimate::new(planner, Heuristic::Landmarks, &goals));
    for (cell, remaining) in size.rect().cells().zip(&remaining) {
        assert!(
            estimate.at(planner, cell) <= remaining * (1.0 + 1e-9),
            "{cell} under {:?}",
            planner.unit().rules
        );
    }
    let heuristic = if planner.is_prepared() { Heuristic::Landmarks } else { Heuristic::Auto };
    for algorithm in [Algorithm::Auto, Algorithm::Astar, Algorithm::Bidirectional, Algorithm::Jps] {
        let start = random_cell(rng, size);
        let answer = planner
            .find(start, &goals, Method { heuristic, ..algorithm.into() }, &Control::default(), &mut ())
            .unwrap();
        oracle.check(&answer, start, &goals, remaining[size.index(start)], algorithm.label());
    }
}

#[test]
fn no_edit_makes_a_prepared_answer_wrong() {
    let mut rng = Rng::with_seed(10);
    for (round, (rules, &costs)) in
        all_rules().into_iter().cycle().zip(Costs::VARIANTS.iter().cycle()).take(42).enumerate()
    {
        let size = if round % 5 == 0 { Size::new(100, 42) } else { Size::new(14, 11) }.unwrap();
        let mut map = random_map_of(&mut rng, size, costs, rules);
        let mut planner = Planner::new(&map, map.default_unit());
        planner.prepare(&Control::default()).unwrap();
        for edit in 0..4 {
            check_estimates_and_answers(&mut rng, &planner);
            if edit < 2 {
                let cell = random_cell(&mut rng, size);
                map.set_weight(cell, (map.weights().get(cell).unwrap() * 7.0).min(1e9)).unwrap();
            } else {
                random_edit(&mut rng, &mut map);
            }
            planner.sync(&map, map.default_unit());
            assert!(edit >= 2 || planner.is_prepared(), "a dearer cell keeps the landmarks");
        }
    }
}

/// Two rooms, joined only at the far end of the wall between them.
fn hairpin() -> Map {
    let size = Size::new(30, 9).unwrap();
    let cost = |cell: Cell| if cell.y == 4 && cell.x < 29 { 0.0 } else { 2.0 + f64::from(cell.x % 2) };
    Map::from_costs(size, &size.rect().cells().map(cost).collect::<Vec<_>>()).unwrap()
}

#[test]
fn landmarks_see_walls_until_a_cell_gets_cheaper() {
    let (mut map, control) = (hairpin(), Control::default());
    let mut planner = Planner::new(&map, map.default_unit());
    let (start, goals) = (Cell::new(0, 3), [Cell::new(0, 5)]);
    planner.prepare(&control).unwrap();
    assert_eq!(control.progress(), Some(1.0));
    let answer = planner.find(start, &goals, Method::default(), &control, &mut ()).unwrap();
    assert_eq!(answer.heuristic, Heuristic::Landmarks);
    assert!(
        Estimate::new(&planner, Heuristic::Landmarks, &goals).at(&planner, start)
            > 0.9 * answer.path.cost().unwrap()
    );

    map.set_weight(start, 0.5).unwrap();
    planner.sync(&map, map.default_unit());
    assert!(!planner.is_prepared());
}

#[test]
fn naming_landmarks_does_not_change_what_auto_does() {
    let (map, control) = (hairpin(), Control::default());
    let planner = Planner::new(&map, map.default_unit());
    let find = |method| planner.find(Cell::new(0, 0), &[Cell::new(0, 8)], method, &control, &mut ()).unwrap();
    let before = find(Method::default());
    assert_eq!(
        find(Method { heuristic: Heuristic::Landmarks, ..Method::default() }).heuristic,
        Heuristic::Landmarks
    );
    assert_eq!(find(Method::default()), before);
}

#[test]
fn cancelled_preparation_leaves_the_planner_as_it_was() {
    let (map, control) = (hairpin(), Control::default());
    let mut planner = Planner::new(&map, map.default_unit());
    control.cancel();
    assert_eq!(planner.prepare(&control), Err(Cancelled));
    assert!(!planner.is_prepared());
}
