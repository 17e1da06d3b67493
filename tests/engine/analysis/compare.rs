//! The table of all methods.

use std::time::Duration;

use fastrand::Rng;
use strum::VariantArray;
use wayfield::{
    Algorithm, Query, Rules, Size,
    analysis::{Outcome, all_methods, compare},
    map::TerrainId,
    search::{Control, SearchError},
};

use super::case::{cases, planner};
use crate::oracle::{Costs, assert_close, random_map_of};

#[test]
fn every_algorithm_has_a_row_with_its_true_excess() {
    let methods = all_methods();
    assert!(
        Algorithm::VARIANTS
            .iter()
            .all(|&algorithm| methods.iter().any(|method| method.algorithm == algorithm))
    );
    for case in cases(30, 7).filter(|case| case.best().is_finite()) {
        let mut streamed = Vec::new();
        let on_row = |trial: &_| streamed.push(Clone::clone(trial));
        let trials =
            compare(&case.planner, &case.query, &methods, Duration::MAX, &Control::default(), on_row)
                .unwrap();
        assert_eq!((trials.len(), &streamed), (methods.len(), &trials));
        for trial in trials {
            let Outcome::Finished { answer, excess } = trial.outcome else { panic!("{trial:?}") };
            let cost = case.oracle.price(&answer.path.cells().collect::<Vec<_>>()).unwrap();
            assert_close(case.best() + excess.unwrap().cost, cost, &case.name);
        }
    }
}

#[test]
fn a_method_that_never_ends_or_refuses_keeps_to_its_own_row() {
    let size = Size::new(200, 200).unwrap();
    let mut map = random_map_of(&mut Rng::with_seed(1), size, Costs::Continuous, Rules::default());
    map.terrain_mut().fill(size.rect(), TerrainId(0));
    // Depth-first relaxing takes exponential time on such a map.
    let query = Query::new((0, 0), size.last_cell());
    let methods = [Algorithm::DfsRelax, Algorithm::Floyd].map(Into::into);
    let trials =
        compare(&planner(&map), &query, &methods, Duration::from_millis(500), &Control::default(), |_| {});
    let outcomes: Vec<_> = trials.unwrap().into_iter().map(|trial| trial.outcome).collect();
    assert_eq!(outcomes, [Outcome::TimedOut, Outcome::Refused(SearchError::TooLargeForFloyd(40_000))]);
}

#[test]
fn cancelling_ends_the_whole_comparison() {
    let (case, control) = (cases(1, 7).next().unwrap(), Control::default());
    let result =
        compare(&case.planner, &case.query, &all_methods(), Duration::MAX, &control, |_| control.cancel());
    assert_eq!(result, Err(SearchError::Cancelled));
}
