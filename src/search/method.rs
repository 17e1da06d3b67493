//! The choice of algorithm and heuristic.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A way to search.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Algorithm {
    /// The fastest exact method for this map and these rules.
    #[default]
    Auto,
    /// Fewest steps, whatever they cost.
    Bfs,
    /// The first path found.
    Dfs,
    /// Queue order, entering a cell again whenever it is reached more cheaply.
    BfsRelax,
    /// Stack order, entering a cell again whenever it is reached more cheaply.
    DfsRelax,
    /// Cheapest first, stopping at the goal.
    Dijkstra,
    /// Cost so far plus the weighted heuristic.
    Astar,
    /// The heuristic alone.
    Greedy,
    /// From both ends.
    Bidirectional,
    /// Jump point search.
    Jps,
    /// Floyd–Warshall over all pairs of cells.
    Floyd,
}

/// An estimate of the cost that remains.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Heuristic {
    /// The tightest safe distance for the rules.
    #[default]
    Auto,
    /// Columns plus rows.
    Manhattan,
    /// Diagonal steps, then straight ones.
    Octile,
    /// The larger of columns and rows.
    Chebyshev,
    /// The straight line.
    Euclidean,
    /// No estimate.
    Zero,
    /// From prepared costs to a few far cells.
    Landmarks,
    /// The cell's own cost times Manhattan distance, which overestimates.
    LocalCost,
}

/// An algorithm with its settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Method {
    /// How to search.
    pub algorithm: Algorithm,
    /// Used by the algorithms that estimate.
    pub heuristic: Heuristic,
    /// A*'s factor on the heuristic.
    pub weight: f64,
}

impl Default for Method {
    fn default() -> Self {
        Algorithm::Auto.into()
    }
}

impl From<Algorithm> for Method {
    fn from(algorithm: Algorithm) -> Self {
        Self { algorithm, heuristic: Heuristic::Auto, weight: 1.0 }
    }
}
