//! How to search.

use clap::Args;

use super::one_of;
use crate::search::{Algorithm, Heuristic, Method};

#[derive(Args, Debug)]
#[command(next_help_heading = "Search")]
pub struct MethodFlags {
    /// How to search; `auto` is the fastest method that finds the cheapest path
    #[arg(long, value_parser = one_of::<Algorithm>(), ignore_case = true, default_value = "auto")]
    algorithm: Algorithm,
    /// The estimate of the remaining cost; `auto` is the tightest safe one
    #[arg(long, value_parser = one_of::<Heuristic>(), ignore_case = true, default_value = "auto")]
    heuristic: Heuristic,
    /// A*'s factor on the heuristic; above 1 it is quicker but may miss the cheapest path
    #[arg(long, value_name = "W", default_value_t = 1.0)]
    weight: f64,
}

impl MethodFlags {
    pub fn method(&self) -> Method {
        Method { algorithm: self.algorithm, heuristic: self.heuristic, weight: self.weight }
    }
}
