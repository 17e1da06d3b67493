//! Runs searches, at once or a little at a time.

use super::{
    Algorithm, Answer, Control, Heuristic, Method, Observer, Path, SearchError, Space, Status, floyd::Floyd,
    goals::Goals, jump::UniformRun, run::Run, strategy::Strategy,
};
use crate::grid::{Cell, Rect};

/// How many nodes are expanded between looks at the [`Control`]: a millisecond's work or less.
pub(super) const SLICE: usize = 4096;
/// Wiping this many labels takes about as long as expanding one node.
const WIPES_PER_EXPANSION: usize = 64;

/// The working memory of a search: about 8 bytes for each cell that it reaches. Keep one for each thread, or
/// for each search that is spread over frames, and its queries cost nothing in proportion to the map.
///
/// ```
/// use wayfield::{Cell, Map, Size, map::Palette, plan::Planner, search::{Method, Searcher}};
/// let map = Map::new(Size::new(300, 200)?, Palette::default());
/// let planner = Planner::new(&map, map.default_unit());
/// let mut searcher = Searcher::default();
/// searcher.start(Cell::new(0, 0), &[Cell::new(299, 199)], Method::default());
/// let answer = loop {
///     // One frame's share of the work.
///     if let Some(answer) = searcher.advance(&planner, 100, &mut ())? {
///         break answer;
///     }
/// };
/// assert_eq!(answer.path.cost(), Some(498.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Searcher {
    start: Cell,
    goal_cells: Vec<Cell>,
    asked: Method,
    stage: Stage,
    /// How often an edit has made it begin again.
    restarts: u32,
    /// How it is searched, the goals that are open, and the state of the grid that those hold for.
    strategy: Strategy,
    goals: Goals,
    grid_version: u64,
    min_cost: f64,
    run: Run,
    uniform: UniformRun,
    floyd: Floyd,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Idle,
    Asked,
    Wiping,
    Sweeping,
    Jumping,
    PricingPairs,
}

impl Searcher {
    /// Finds a path from `start` to the goal that is cheapest to reach.
    pub fn find<'a>(
        &mut self,
        space: impl Into<Space<'a>>,
        start: Cell,
        goals: &[Cell],
        method: Method,
        control: &Control,
        observer: &mut dyn Observer,
    ) -> Result<Answer, SearchError> {
        let space = space.into();
        self.start(start, goals, method);
        loop {
            control.check()?;
            if let Some(answer) = self.advance(space, SLICE, observer)? {
                return Ok(answer);
            }
        }
    }

    /// Sets up a search for [`advance`](Self::advance), dropping any that is under way.
    pub fn start(&mut self, start: Cell, goals: &[Cell], method: Method) {
        (self.start, self.asked, self.stage, self.restarts) = (start, method, Stage::Asked, 0);
        goals.clone_into(&mut self.goal_cells);
    }

    /// Expands about `budget` cells, and returns the answer if the search has ended. The answer is the same
    /// whatever the budgets. If cells that it relies on have changed since the last call, it begins again, so
    /// the answer always holds for the map as it is now.
    pub fn advance<'a>(
        &mut self,
        space: impl Into<Space<'a>>,
        budget: usize,
        observer: &mut dyn Observer,
    ) -> Result<Option<Answer>, SearchError> {
        let outcome = self.work(space.into(), budget.max(1), observer);
        if !matches!(outcome, Ok(None)) {
            self.stage = Stage::Idle;
        }
        outcome
    }

    fn work(
        &mut self,
        space: Space<'_>,
        budget: usize,
        observer: &mut dyn Observer,
    ) -> Result<Option<Answer>, SearchError> {
        let grid = space.grid;
        if self.stage == Stage::Idle {
            return Err(SearchError::NotStarted);
        }
        let holds = self.stage != Stage::Asked && self.holds_for(space);
        (self.grid_version, self.min_cost) = (grid.version(), grid.min_cost());
        if !holds && let Some(status) = self.review(space, observer)? {
            return Ok(Some(self.answer(space, status, Path::default(), 0)));
        }
        let start = grid.layout().node(self.start);
        if self.stage == Stage::Wiping
            && self.strategy.method.algorithm == Algorithm::Jps
            && self.uniform.begin(space, start, &self.goals, self.strategy.method.heuristic, observer)
        {
            self.stage = Stage::Jumping;
        }
        if self.stage == Stage::Wiping
            && self.run.wipe(grid, self.strategy, budget.saturating_mul(WIPES_PER_EXPANSION))
        {
            self.run.begin(space, start, &self.goals, observer);
            self.stage = Stage::Sweeping;
        }
        let (path, expanded) = match self.stage {
            Stage::Sweeping if self.run.advance(space, &self.goals, budget, observer) => {
                (self.run.path(grid), self.run.expanded())
            }
            Stage::Jumping if self.uniform.advance(space, &self.goals, budget, observer) => {
                (self.uniform.path(grid), self.uniform.expanded())
            }
            Stage::PricingPairs if self.floyd.advance(grid, start, budget, observer) => {
                (self.floyd.path(grid, start, &self.goals), grid.open_cells() as u64)
            }
            _ => return Ok(None),
        };
        let status = if path.points.is_empty() { Status::NoPath } else { Status::Found };
        Ok(Some(self.answer(space, status, path, expanded)))
    }

    /// Whether the work so far is still right, whatever has happened to the space since the last call.
    fn holds_for(&self, space: Space<'_>) -> bool {
        let (grid, Method { algorithm, heuristic, .. }) = (space.grid, self.strategy.method);
        if Strategy::new(self.asked, space, self.may_jump()) != self.strategy {
            return false;
        }
        if grid.version() == self.grid_version {
            return true;
        }
        // Jumps and landmarks rely on cells that have no label.
        let is_local =
            self.stage == Stage::Sweeping && algorithm != Algorithm::Jps && heuristic != Heuristic::Landmarks;
        let is_untouched = |rect: &Rect| {
            !self.goal_cells.iter().any(|&goal| rect.contains(goal))
                && !self.run.has_reached(grid, rect.grown(1).intersection(grid.size().rect()))
        };
        let changes =
            grid.changes_since(self.grid_version).filter(|_| is_local && grid.min_cost() == self.min_cost);
        changes.is_some_and(|changes| changes.flat_map(|change| &change.rects).all(is_untouched))
    }

    /// Any edit undoes a search that jumps, so on a map that keeps changing `auto` gives jumps up.
    const fn may_jump(&self) -> bool {
        self.restarts < 2
    }

    /// Checks the query against the space, and returns its status if that needs no search.
    fn review(&mut self, space: Space<'_>, observer: &dyn Observer) -> Result<Option<Status>, SearchError> {
        let grid = space.grid;
        self.restarts = self.restarts.saturating_add((self.stage != Stage::Asked).into());
        self.strategy = Strategy::new(self.asked.check()?, space, self.may_jump());
        grid.size().check(self.start)?;
        self.goal_cells.first().ok_or(SearchError::NoGoal)?;
        self.goal_cells.iter().try_for_each(|&goal| grid.size().check(goal).map(drop))?;
        self.stage = Stage::Wiping;
        if self.strategy.method.algorithm == Algorithm::Floyd {
            self.floyd.begin(grid, observer.is_watching())?;
            self.stage = Stage::PricingPairs;
        }
        let open_goals = self.goal_cells.iter().copied().filter(|&goal| grid.is_open(goal));
        self.goals.set(open_goals.clone().map(|goal| grid.layout().node(goal)));
        // Whoever watches a named algorithm wants to see it fail, too.
        let regions =
            space.regions.filter(|_| self.asked.algorithm == Algorithm::Auto || !observer.is_watching());
        Ok(if !grid.is_open(self.start) {
            Some(Status::StartBlocked)
        } else if self.goals.nodes().is_empty() {
            Some(Status::GoalBlocked)
        } else if regions
            .is_some_and(|regions| !open_goals.clone().any(|goal| regions.connects(self.start, goal)))
        {
            Some(Status::NoPath)
        } else {
            None
        })
    }

    fn answer(&self, space: Space<'_>, status: Status, path: Path, expanded: u64) -> Answer {
        let Method { algorithm, heuristic, .. } = self.strategy.method;
        Answer {
            status,
            path,
            optimal: self.strategy.method.is_exact_on(space.grid),
            algorithm,
            heuristic,
            expanded,
        }
    }
}
