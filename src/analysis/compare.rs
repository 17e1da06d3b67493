//! Runs many methods on one query, each against the clock.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use strum::VariantArray;

use super::Excess;
use crate::{
    plan::{Finish, Planner, Query},
    search::{Algorithm, Answer, Control, Heuristic, Method, SearchError},
};

/// How often a trial's clock, and the caller's control, are looked at.
const WATCH_INTERVAL: Duration = Duration::from_millis(10);

/// One method's row in a comparison.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    /// The method as it was asked for.
    pub method: Method,
    /// How long it searched, leaving out any landmarks that it had to place first.
    pub time: Duration,
    /// What came of it.
    pub outcome: Outcome,
}

/// How a trial ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// It gave an answer.
    Finished {
        /// The answer.
        answer: Answer,
        /// What its path adds to the cheapest, if it has one.
        excess: Option<Excess>,
    },
    /// It was stopped at the time limit.
    TimedOut,
    /// It cannot run on this map.
    Refused(SearchError),
}

/// Every algorithm, with A* and greedy under every heuristic. Those that are slow by design come last.
pub fn all_methods() -> Vec<Method> {
    let mut algorithms = Algorithm::VARIANTS.to_vec();
    algorithms.sort_by_key(|algorithm| {
        matches!(algorithm, Algorithm::BfsRelax | Algorithm::DfsRelax | Algorithm::Floyd)
    });
    let methods = algorithms.into_iter().flat_map(|algorithm| {
        let is_steered = matches!(algorithm, Algorithm::Astar | Algorithm::Greedy);
        let heuristics =
            Heuristic::VARIANTS.iter().filter(move |&&each| (each == Heuristic::Auto) != is_steered);
        heuristics.map(move |&heuristic| Method { heuristic, ..algorithm.into() })
    });
    methods.collect()
}

/// Answers a query with each method in turn, so that none disturbs another's time, and hands each row to
/// `on_row` as soon as it is known. A method that passes `time_limit` is stopped, and the rest go on.
/// Paths are compared as they are found, without fewer turns or smoothing.
///
/// ```
/// use std::time::Duration;
/// use wayfield::{Algorithm, Map, Query, Size, analysis::{Outcome, compare}, plan::Planner};
/// let map = Map::from_costs(Size::new(3, 2)?, &[1, 9, 1, 1, 1, 1])?;
/// let (planner, query) = (Planner::new(&map, map.default_unit()), Query::new((0, 0), (2, 0)));
/// let methods = [Algorithm::Bfs.into()];
/// let rows = compare(&planner, &query, &methods, Duration::from_secs(60), &Default::default(), |_| {})?;
/// assert!(matches!(rows[0].outcome, Outcome::Finished { excess: Some(excess), .. } if excess.cost == 6.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn compare(
    planner: &Planner,
    query: &Query,
    methods: &[Method],
    time_limit: Duration,
    control: &Control,
    mut on_row: impl FnMut(&Trial),
) -> Result<Vec<Trial>, SearchError> {
    let finish = Finish { nearest: query.finish.nearest, ..Finish::default() };
    let query_for = |method| Query { method, finish, ..query.clone() };
    // Finding the best also warms the memory that the first row would otherwise pay for.
    let best = planner.solve_with(&query_for(Method::default()), control, &mut ())?.path.cost();
    let mut trials = Vec::with_capacity(methods.len());
    for &method in methods {
        control.set_progress(trials.len() as f32 / methods.len() as f32);
        let (time, result) = within(time_limit, control, |own| {
            let prepared = planner.prepare_for(method, own).map_err(SearchError::from);
            let (query, began) = (query_for(method), Instant::now());
            let result = prepared.and_then(|()| planner.solve_with(&query, own, &mut ()));
            (began.elapsed(), result)
        });
        control.check()?;
        let (time, outcome) = match result {
            Ok(answer) => {
                let excess = answer.path.cost().zip(best).map(|(cost, best)| Excess::of(cost, best));
                (time, Outcome::Finished { answer, excess })
            }
            Err(SearchError::Cancelled) => (time_limit, Outcome::TimedOut),
            Err(refusal) => (time, Outcome::Refused(refusal)),
        };
        let trial = Trial { method, time, outcome };
        on_row(&trial);
        trials.push(trial);
    }
    Ok(trials)
}

/// Runs `work` with a control of its own, which is cancelled at the time limit or along with `outer`.
fn within<T>(limit: Duration, outer: &Control, work: impl FnOnce(&Control) -> T) -> T {
    let (own, began) = (Control::default(), Instant::now());
    thread::scope(|scope| {
        // Dropping the sender, even in a panic, ends the watch.
        let (_working, ended) = mpsc::channel::<()>();
        let watched = &own;
        scope.spawn(move || {
            while ended.recv_timeout(WATCH_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if outer.is_cancelled() || began.elapsed() >= limit {
                    watched.cancel();
                }
            }
        });
        work(&own)
    })
}
