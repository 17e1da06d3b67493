//! The choice of algorithm and heuristic.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::SearchError;
use crate::grid::{Grid, Moves, Rules};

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

impl Algorithm {
    /// Its name in a list or a heading.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Auto => "Automatic",
            Self::Bfs => "Breadth-first",
            Self::Dfs => "Depth-first",
            Self::BfsRelax => "Breadth-first, relaxing",
            Self::DfsRelax => "Depth-first, relaxing",
            Self::Dijkstra => "Dijkstra",
            Self::Astar => "A*",
            Self::Greedy => "Greedy best-first",
            Self::Bidirectional => "Bidirectional",
            Self::Jps => "Jump points",
            Self::Floyd => "Floyd–Warshall",
        }
    }

    /// What it does, in one line.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::Auto => "The fastest way to the cheapest path on this map.",
            Self::Bfs => "Spreads one step at a time: the fewest steps, whatever they cost.",
            Self::Dfs => "Follows one way as far as it goes, and takes the first path found.",
            Self::BfsRelax => "Oldest cell first, redoing any that it reaches more cheaply. Exact but slow.",
            Self::DfsRelax => {
                "Newest cell first, redoing any that it reaches more cheaply. Exact, very slow."
            }
            Self::Dijkstra => "Cheapest cell first, spreading evenly until it meets the goal.",
            Self::Astar => "Ranks cells by the cost so far plus an estimate of the rest.",
            Self::Greedy => "Heads for whatever looks closest to the goal, ignoring the cost so far.",
            Self::Bidirectional => "Searches from both ends until no cheaper meeting is possible.",
            Self::Jps => "A* that leaps across even ground and stops only where a path may turn.",
            Self::Floyd => "Prices every pair of cells. For maps of up to 4,096 open cells.",
        }
    }

    /// Whether the choice of heuristic affects it.
    pub const fn uses_heuristic(self) -> bool {
        matches!(self, Self::Auto | Self::Astar | Self::Greedy | Self::Bidirectional | Self::Jps)
    }

    /// Whether [`Method::weight`] affects it.
    pub const fn uses_weight(self) -> bool {
        matches!(self, Self::Astar)
    }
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

impl Heuristic {
    /// Its name in a list or a heading.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Auto => "Automatic",
            Self::Manhattan => "Manhattan",
            Self::Octile => "Octile",
            Self::Chebyshev => "Chebyshev",
            Self::Euclidean => "Euclidean",
            Self::Zero => "Zero",
            Self::Landmarks => "Landmarks",
            Self::LocalCost => "Local cost",
        }
    }

    /// What it estimates, in one line.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::Auto => "The tightest distance that is safe under these rules.",
            Self::Manhattan => "Columns plus rows. Overestimates once diagonals are allowed.",
            Self::Octile => "Diagonal steps at 1.41, then straight ones. Overestimates if diagonals cost 1.",
            Self::Chebyshev => "The larger of columns and rows. Safe under every rule.",
            Self::Euclidean => "The straight line. Overestimates if diagonals cost 1.",
            Self::Zero => "No estimate, which turns A* into Dijkstra.",
            Self::Landmarks => "Uses costs to a few far cells, worked out first. Sees walls and terrain.",
            Self::LocalCost => "The cell's own cost times Manhattan distance. Popular, but it overestimates.",
        }
    }

    /// Whether it never overestimates under these rules.
    pub const fn is_safe(self, rules: Rules) -> bool {
        let four_way = matches!(rules.moves, Moves::Four);
        match self {
            Self::Auto | Self::Chebyshev | Self::Zero | Self::Landmarks => true,
            Self::Manhattan => four_way,
            Self::Octile | Self::Euclidean => four_way || rules.has_long_steps(),
            Self::LocalCost => false,
        }
    }

    /// Itself or, for `Auto`, the tightest distance that is safe under these rules.
    pub const fn resolved(self, rules: Rules) -> Self {
        match (self, rules.moves) {
            (Self::Auto, Moves::Four) => Self::Manhattan,
            (Self::Auto, Moves::Eight) if rules.has_long_steps() => Self::Octile,
            (Self::Auto, Moves::Eight) => Self::Chebyshev,
            (chosen, _) => chosen,
        }
    }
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

impl Method {
    /// Passes on a method whose weight is a number from 0 up.
    pub fn check(self) -> Result<Self, SearchError> {
        let usable = self.weight >= 0.0 && self.weight.is_finite();
        if usable { Ok(self) } else { Err(SearchError::BadWeight(self.weight)) }
    }

    /// Whether it finds the cheapest path on every map under these rules.
    ///
    /// ```
    /// use wayfield::{Algorithm, Heuristic, Rules, grid::Moves, search::Method};
    /// let method = Method { heuristic: Heuristic::Manhattan, ..Algorithm::Astar.into() };
    /// assert!(method.is_exact(Rules::default()));
    /// assert!(!method.is_exact(Rules { moves: Moves::Eight, ..Rules::default() }));
    /// ```
    pub fn is_exact(self, rules: Rules) -> bool {
        match self.algorithm {
            Algorithm::Bfs | Algorithm::Dfs | Algorithm::Greedy => false,
            Algorithm::Astar if self.weight == 0.0 || self.heuristic == Heuristic::Zero => true,
            Algorithm::Astar => self.weight <= 1.0 && self.heuristic.is_safe(rules),
            _ => true,
        }
    }

    /// Whether it finds the cheapest path on this grid, as breadth-first does where all steps cost the same.
    pub fn is_exact_on(self, grid: &Grid) -> bool {
        let equal_steps = grid.is_uniform() && !grid.rules().has_long_steps();
        self.is_exact(grid.rules()) || (self.algorithm == Algorithm::Bfs && equal_steps)
    }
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
