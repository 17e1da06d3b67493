//! Runs searches, at once or a little at a time.

use super::{
    Algorithm, Answer, Control, Method, Observer, Path, SearchError, Space, Status, floyd::Floyd,
    goals::Goals, jump::UniformRun, run::Run, strategy,
};
use crate::grid::Cell;

/// How many nodes are expanded between looks at the [`Control`]: a millisecond's work or less.
pub(super) const SLICE: usize = 4096;
/// Wiping this many labels takes about as long as expanding one node.
const WIPES_PER_EXPANSION: usize = 64;

/// The working memory of a search: about 8 bytes for each cell that it reaches. Keep one for each thread, or for
/// each search that is spread over frames, and its queries cost nothing in proportion to the map.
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
    /// The method that runs, the goals that are open, and the state of the space that those hold for.
    method: Method,
    goals: Goals,
    version: (u64, bool),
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
        (self.start, self.asked, self.stage) = (start, method, Stage::Asked);
        goals.clone_into(&mut self.goal_cells);
    }

    /// Expands about `budget` cells, and returns the answer if the search has ended. The answer is the same
    /// whatever the budgets. If cells have changed since the last call the search begins again, so the answer
    /// always holds for the map as it is now.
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
        let version = (grid.version(), space.landmarks.is_some());
        if self.stage == Stage::Asked || self.version != version {
            self.version = version;
            if let Some(status) = self.review(space, observer)? {
                return Ok(Some(self.answer(space, status, Path::default(), 0)));
            }
        }
        let start = grid.layout().node(self.start);
        if self.stage == Stage::Wiping
            && self.method.algorithm == Algorithm::Jps
            && self.uniform.begin(space, start, &self.goals, self.method.heuristic, observer)
        {
            self.stage = Stage::Jumping;
        }
        if self.stage == Stage::Wiping
            && self.run.wipe(grid, self.method, budget.saturating_mul(WIPES_PER_EXPANSION))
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

    /// Checks the query against the space, and returns its status if that needs no search.
    fn review(&mut self, space: Space<'_>, observer: &dyn Observer) -> Result<Option<Status>, SearchError> {
        let grid = space.grid;
        self.method = strategy::resolve(self.asked.check()?, space);
        grid.size().check(self.start)?;
        self.goal_cells.first().ok_or(SearchError::NoGoal)?;
        self.goal_cells.iter().try_for_each(|&goal| grid.size().check(goal).map(drop))?;
        self.stage = Stage::Wiping;
        if self.method.algorithm == Algorithm::Floyd {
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
        let Method { algorithm, heuristic, .. } = self.method;
        Answer { status, path, optimal: self.method.is_exact_on(space.grid), algorithm, heuristic, expanded }
    }
}
