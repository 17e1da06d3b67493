//! Planners lent to jobs.

use fastrand::Rng;
use wayfield::{
    Cell,
    search::{Cancelled, Control},
    worker::{Job, Planners, Waker},
};

use super::fixture::rough_map;

#[test]
fn a_lent_planner_shows_the_borrowers_map_even_an_older_one() {
    let (old, planners) = (rough_map(8, &mut Rng::with_seed(1)), Planners::default());
    let (mut new, cell, unit) = (old.clone(), Cell::new(0, 1), old.default_unit());
    new.set_weight(cell, 4.0).unwrap();
    for map in [&old, &new, &old] {
        let cost = planners.with(map, &unit, &Control::default(), |planner| planner.grid().cost(cell));
        assert_eq!(cost, Ok(map.cost(cell, &unit)));
    }
}

#[test]
fn a_borrower_that_is_cancelled_and_panics_holds_up_nobody() {
    let (map, planners) = (rough_map(8, &mut Rng::with_seed(1)), Planners::default());
    let job = Job::spawn("Borrowing", &Waker::default(), {
        let (map, planners) = (map.clone(), planners.clone());
        move |control| {
            planners.with(&map, &map.default_unit(), control, |_| {
                control.cancel();
                panic!("a planted fault")
            })
        }
    });
    assert!(super::job::outcome(job).is_err());
    let control = Control::default();
    assert_eq!(planners.with(&map, &map.default_unit(), &control, |_| 1), Ok(1));
    control.cancel();
    assert_eq!(planners.with(&map, &map.default_unit(), &control, |_| 1), Err(Cancelled));
}
