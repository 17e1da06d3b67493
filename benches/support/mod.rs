//! What all benchmarks share. Each includes it as `#[path = "../support/mod.rs"] pub mod support;`.

mod maps;
mod report;
mod timing;

pub use maps::{Landscape, maze, random_queries, shared_file, shared_uniform, shared_weighted};
pub use report::{Table, is_selected, show};
pub use timing::{best_of, geometric_mean, mean_of_best, percentile, timed};
