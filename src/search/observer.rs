//! Watching a search as it runs.

use crate::grid::Cell;

/// The end from which a search spreads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    /// From the start.
    #[default]
    Forward,
    /// From the goals.
    Backward,
}

/// A cell as a search sees it at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    /// Where it is.
    pub cell: Cell,
    /// The cell that it was reached from; `None` where the search began.
    pub parent: Option<Cell>,
    /// The cost so far or, in a breadth-first search, the number of steps.
    pub g: f64,
    /// The heuristic's estimate of the rest, before any weight.
    pub h: f64,
    /// Its rank in the open list, lowest first. It is `g` where the list is a plain queue or stack.
    pub f: f64,
    /// The end that it was reached from.
    pub side: Side,
}

/// Hears of each cell that a search touches. Watching never changes the path; `()` watches nothing, at no cost.
///
/// ```
/// use wayfield::{Cell, Map, Size, plan::Planner, search::{Control, Method, Observer, Visit}};
/// struct Trail(Vec<Cell>);
/// impl Observer for Trail {
///     fn expanded(&mut self, visit: Visit) {
///         self.0.push(visit.cell);
///     }
/// }
/// let map = Map::from_costs(Size::new(3, 1)?, &[1.0, 9.0, 3.0])?;
/// let (planner, mut trail) = (Planner::new(&map, map.default_unit()), Trail(Vec::new()));
/// planner.find(Cell::new(0, 0), &[Cell::new(2, 0)], Method::default(), &Control::default(), &mut trail)?;
/// assert_eq!(trail.0, [Cell::new(0, 0), Cell::new(1, 0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Observer {
    /// A cell was reached, or reached more cheaply than before.
    fn opened(&mut self, _visit: Visit) {}

    /// A cell was taken from the open list. The cells that it opens follow.
    fn expanded(&mut self, _visit: Visit) {}

    /// Whether to report anything. An observer that has heard enough may stop at any time.
    fn is_watching(&self) -> bool {
        true
    }
}

impl Observer for () {
    fn is_watching(&self) -> bool {
        false
    }
}
