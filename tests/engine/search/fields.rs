//! Cost fields.

use fastrand::Rng;
use strum::VariantArray;
use wayfield::{
    Cell, Map, Rules, Size,
    plan::Planner,
    search::{Control, Field, FieldOptions, Flow, SearchError},
};

use crate::oracle::{
    Costs, Oracle, assert_close, random_cell, random_map, random_map_of, random_maze, random_rules,
};

#[test]
fn fields_agree_with_the_oracle() {
    let (mut rng, control) = (Rng::with_seed(4), Control::default());
    for round in 0..100 {
        let rules = random_rules(&mut rng);
        let map = if round % 4 == 0 {
            // Large enough to be worked out in blocks.
            let (size, costs) =
                (Size::new(rng.u64(31..36), 34).unwrap(), *rng.choice(Costs::VARIANTS).unwrap());
            random_map_of(&mut rng, size, costs, rules)
        } else if round % 4 == 1 {
            let costs = *rng.choice(Costs::VARIANTS).unwrap();
            random_maze(
                &mut rng,
                Size::new(141, 5).unwrap(),
                costs,
                Rules { footprint: Default::default(), ..rules },
            )
        } else {
            random_map(&mut rng, 12, rules)
        };
        let (planner, oracle) =
            (Planner::new(&map, map.default_unit()), Oracle::new(&map, &map.default_unit()));
        let sources: Vec<_> = (0..rng.u8(..4)).map(|_| random_cell(&mut rng, map.size())).collect();
        let flow = if rng.bool() { Flow::Outward } else { Flow::Towards };
        let max_cost = if rng.bool() { f64::INFINITY } else { 20.0 * rng.f64() };
        let field = Field::new(planner.grid(), &sources, FieldOptions { flow, max_cost }, &control).unwrap();
        let (expected, nearest) =
            (oracle.field(&sources, flow == Flow::Towards), field.nearest_sources(&control).unwrap());
        assert_eq!(field.reachable().count(), field.costs().filter(|cost| cost.is_finite()).count());
        for ((cell, expected), nearest) in map.size().rect().cells().zip(expected).zip(nearest) {
            let (context, expected) = (
                format!("round {round}, {cell}"),
                if expected <= max_cost { expected } else { f64::INFINITY },
            );
            assert_close(field.cost(cell), expected, &context);
            assert_eq!(field.source(cell), sources.get(nearest as usize).copied(), "{context}");
            let mut cells: Vec<_> = field.path(planner.grid(), cell).cells().collect();
            assert_eq!(cells.is_empty(), expected.is_infinite(), "{context}");
            if expected.is_finite() {
                assert_close(oracle.price(&cells).unwrap(), expected, &context);
            }
            if flow == Flow::Outward {
                cells.reverse();
            }
            assert_eq!(
                field.direction(cell).and_then(|step| cell.step(step)),
                cells.get(1).copied(),
                "{context}"
            );
            assert_eq!(field.source(cell), cells.last().copied(), "{context}");
        }
    }
}

fn corridor() -> Planner {
    let map = Map::from_costs(Size::new(5, 1).unwrap(), &[0.1; 5]).unwrap();
    Planner::new(&map, map.default_unit())
}

#[test]
fn a_cell_that_costs_just_the_maximum_is_within_reach() {
    let options = FieldOptions { max_cost: 0.3, ..FieldOptions::default() };
    let field = Field::new(corridor().grid(), &[Cell::new(0, 0)], options, &Control::default()).unwrap();
    assert_eq!(field.costs().map(f64::is_finite).collect::<Vec<_>>(), [true, true, true, true, false]);
}

#[test]
fn bad_requests_and_cancelling_are_errors() {
    let (planner, control) = (corridor(), Control::default());
    let field = |source, max_cost| {
        Field::new(planner.grid(), &[source], FieldOptions { max_cost, ..FieldOptions::default() }, &control)
    };
    assert!(matches!(field(Cell::new(5, 0), 1.0), Err(SearchError::Outside(_))));
    assert!(matches!(field(Cell::new(0, 0), -1.0), Err(SearchError::BadMaxCost(_))));
    assert!(matches!(field(Cell::new(0, 0), f64::NAN), Err(SearchError::BadMaxCost(_))));
    control.cancel();
    assert!(matches!(field(Cell::new(0, 0), 1.0), Err(SearchError::Cancelled)));
}
