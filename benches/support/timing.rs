//! Clocks and statistics.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

/// What some work returns, and how long it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    let result = black_box(work());
    (result, began.elapsed())
}

/// The shortest of several runs.
pub fn best_of<T>(rounds: usize, mut work: impl FnMut() -> T) -> Duration {
    mean_of_best(rounds, &[()], |()| work())
}

/// The mean over the inputs of each one's shortest run. All inputs run before any is repeated, so no run finds
/// the cache warmed by its own last.
pub fn mean_of_best<I, T>(rounds: usize, inputs: &[I], mut work: impl FnMut(&I) -> T) -> Duration {
    let mut best = vec![Duration::MAX; inputs.len()];
    for _ in 0..rounds {
        for (input, best) in inputs.iter().zip(&mut best) {
            *best = timed(|| work(input)).1.min(*best);
        }
    }
    best.iter().sum::<Duration>() / inputs.len() as u32
}

/// The time that `percent` of the samples do not exceed.
pub fn percentile(samples: &[Duration], percent: usize) -> Duration {
    let mut sorted = samples.to_vec();
    sorted.sort_unstable();
    sorted[(sorted.len() * percent).div_ceil(100).max(1) - 1]
}

/// The mean that suits ratios.
pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}
