//! The trees that are kept for a unit's routes, within a budget.

use std::slice;

use super::{leg::Leg, tree::Tree};
use crate::{
    grid::{Cell, Grid, Node},
    search::{Algorithm, Answer, Cancelled, Control, Flow, Heuristic, Path, SearchError, Status},
};

/// Keeps routes exact while the map is painted or their ends are dragged, for a small part of the cost of
/// searching afresh. It holds the cheapest paths from each start and to each set of goals, at 8 bytes a cell for
/// each, and learns of edits from the grid itself.
///
/// ```
/// use wayfield::{Cell, Map, Size, map::Palette, plan::Planner, search::{Control, Live}};
/// let mut map = Map::new(Size::new(64, 1)?, Palette::default());
/// let mut planner = Planner::new(&map, map.default_unit());
/// let (start, goals, control) = (Cell::new(0, 0), [Cell::new(63, 0)], Control::default());
/// let mut live = Live::default();
/// live.warm(planner.grid(), &[(start, &goals)], &control)?;
///
/// map.set_weight(Cell::new(30, 0), 5.0)?;
/// planner.sync(&map, map.default_unit());
/// let answer = live.find(planner.grid(), start, &goals, &control)?;
/// assert_eq!(answer.and_then(|answer| answer.path.cost()), Some(67.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Live {
    budget: usize,
    trees: Vec<Tree>,
}

impl Default for Live {
    fn default() -> Self {
        Self::new(Self::DEFAULT_BUDGET)
    }
}

impl Live {
    /// 512 MiB: both ends of 31 routes on a map 1,024 cells a side, or of 7 at 2,048.
    pub const DEFAULT_BUDGET: usize = 512 << 20;

    /// One that keeps no more trees than fit in `budget` bytes. Each also has a queue, as long as its frontier.
    pub const fn new(budget: usize) -> Self {
        Self { budget, trees: Vec::new() }
    }

    /// The bytes that its trees take once they are fully grown.
    pub fn bytes(&self) -> usize {
        self.trees.iter().map(Tree::bytes).sum()
    }

    /// The cheapest path from `start` to a goal. `None` means that a fresh search is quicker: neither end has been
    /// [warmed](Self::warm), or too much has changed since.
    pub fn find(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        control: &Control,
    ) -> Result<Option<Answer>, SearchError> {
        control.check()?;
        grid.size().check(start)?;
        goals.first().ok_or(SearchError::NoGoal)?;
        goals.iter().try_for_each(|&goal| grid.size().check(goal).map(drop))?;
        let open_goals = open_nodes(grid, goals);
        if !grid.is_open(start) || open_goals.is_empty() {
            let status = if grid.is_open(start) { Status::GoalBlocked } else { Status::StartBlocked };
            return Ok(Some(answer(status, Path::default(), 0)));
        }
        let (outward, towards) = self.trees_for(grid, start, goals);
        if outward.is_none() && towards.is_none() {
            return Ok(None);
        }
        let mut leg =
            Leg { grid, start: grid.layout().node(start), goals: &open_goals, outward, towards, visited: 0 };
        Ok(leg.route(patience(grid), control)?.map(|route| {
            let status = if route.is_empty() { Status::NoPath } else { Status::Found };
            answer(
                status,
                Path::priced(grid, route.into_iter().map(|node| grid.layout().cell(node))),
                leg.visited,
            )
        }))
    }

    /// Gets ready for edits to these routes, each a start and its goals, and forgets all others. Call it when there
    /// is time to spare. The first routes are served first, and alone if the budget is short. Cancelling loses
    /// nothing: the next call goes on from there.
    pub fn warm(
        &mut self,
        grid: &Grid,
        routes: &[(Cell, &[Cell])],
        control: &Control,
    ) -> Result<(), Cancelled> {
        let mut wanted = Vec::new();
        for (start, goals) in routes {
            let start = slice::from_ref(start);
            wanted.extend([(Flow::Outward, start, *goals), (Flow::Towards, *goals, start)]);
        }
        self.make_room(grid, &wanted);
        // First as far as each route needs for a brush, then everywhere, for an end that is dragged far.
        for everywhere in [false, true] {
            for &(flow, roots, far_ends) in &wanted {
                control.check()?;
                let far_ends = if everywhere { Vec::new() } else { open_nodes(grid, far_ends) };
                let Some(tree) = self.trees.iter_mut().find(|tree| tree.is_for(flow, roots)) else {
                    continue;
                };
                if !tree.catch_up(grid, patience(grid)) {
                    *tree = Tree::new(grid, flow, roots);
                }
                while tree.cheapest_of(&far_ends).is_none() && tree.grow(grid) > 0 {
                    control.check()?;
                }
            }
        }
        Ok(())
    }

    /// Keeps or plants the first of the wanted trees that fit the budget, and drops the others.
    fn make_room(&mut self, grid: &Grid, wanted: &[(Flow, &[Cell], &[Cell])]) {
        let mut old = std::mem::take(&mut self.trees);
        old.retain(|tree| tree.bytes() == Tree::bytes_on(grid));
        for &(flow, roots, _) in wanted {
            let is_for = |tree: &Tree| tree.is_for(flow, roots);
            if self.trees.len() < self.budget / Tree::bytes_on(grid) && !self.trees.iter().any(is_for) {
                let kept = old.iter().position(is_for).map(|place| old.swap_remove(place));
                self.trees.push(kept.unwrap_or_else(|| Tree::new(grid, flow, roots)));
            }
        }
    }

    /// The trees from the start and to the goals, brought up to date. Those that cannot be are dropped.
    fn trees_for(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
    ) -> (Option<&mut Tree>, Option<&mut Tree>) {
        let is_outward = |tree: &Tree| tree.is_for(Flow::Outward, &[start]);
        let is_needed = |tree: &Tree| is_outward(tree) || tree.is_for(Flow::Towards, goals);
        self.trees.retain_mut(|tree| !is_needed(tree) || tree.catch_up(grid, patience(grid)));
        let (mut outward, mut towards) = (None, None);
        for tree in self.trees.iter_mut().filter(|tree| is_needed(tree)) {
            if is_outward(tree) { outward = Some(tree) } else { towards = Some(tree) }
        }
        (outward, towards)
    }
}

/// How many cells a repair may visit before a fresh search would have been quicker. The limit keeps the work that
/// cannot be cancelled within a few hundredths of a second.
fn patience(grid: &Grid) -> usize {
    (grid.size().area() / 16).clamp(1 << 14, 1 << 18)
}

fn open_nodes(grid: &Grid, cells: &[Cell]) -> Vec<Node> {
    cells.iter().filter(|&&cell| grid.is_open(cell)).map(|&cell| grid.layout().node(cell)).collect()
}

fn answer(status: Status, path: Path, visited: usize) -> Answer {
    let (algorithm, heuristic) = (Algorithm::Bidirectional, Heuristic::Zero);
    Answer { status, path, optimal: true, algorithm, heuristic, expanded: visited as u64 }
}
