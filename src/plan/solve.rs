//! Answers a whole query: one search for each leg, then the refinements.

use super::{Planner, Query, nearest::closest_cells, segment, smooth::smooth, turns::with_fewest_turns};
use crate::{
    grid::Cell,
    search::{Answer, Control, Observer, Path, SearchError, Status},
};

impl Planner {
    /// Answers a query. The editor and the command line use this too, so a game gets their very paths.
    ///
    /// Finding no path is an answer; a point outside the map is an error.
    ///
    /// ```
    /// use wayfield::{Map, Query, Size, Status, plan::Planner};
    /// let map = Map::from_costs(Size::new(3, 2)?, &[1, 9, 1, 1, 1, 1])?;
    /// let planner = Planner::new(&map, map.default_unit());
    /// let answer = planner.solve(&Query::new((0, 0), (2, 0)))?;
    /// assert_eq!((answer.status, answer.path.cost()), (Status::Found, Some(4.0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, query: &Query) -> Result<Answer, SearchError> {
        self.solve_with(query, &Control::default(), &mut ())
    }

    /// [`solve`](Self::solve), which can be cancelled, and shows each leg's search to an observer in turn.
    pub fn solve_with(
        &self,
        query: &Query,
        control: &Control,
        observer: &mut dyn Observer,
    ) -> Result<Answer, SearchError> {
        query.check(self.grid().size())?;
        let mut ends = query.legs().map(|(_, ends)| ends);
        let first =
            self.search_leg(query, query.start, ends.next().unwrap_or_default(), control, observer)?;
        let mut legs = vec![first];
        while let Some((start, ends)) = legs.last().and_then(Leg::end).zip(ends.next()) {
            legs.push(self.search_leg(query, start, ends, control, observer)?);
        }

        let mut answer = summary(&legs);
        if matches!(answer.status, Status::Found | Status::Partial) {
            answer.path = self.finish(query, legs, control)?;
            // The search for turns prices every way afresh; smoothing stops at the first taut line.
            answer.optimal = (answer.optimal || query.finish.fewest_turns) && !query.finish.smooth;
        }
        Ok(answer)
    }

    fn search_leg(
        &self,
        query: &Query,
        start: Cell,
        ends: &[Cell],
        control: &Control,
        observer: &mut dyn Observer,
    ) -> Result<Leg, SearchError> {
        let reaches = |cell| self.regions().connects(start, cell);
        let falls_short =
            query.finish.nearest && self.grid().is_open(start) && !ends.iter().any(|&end| reaches(end));
        let ends = if falls_short {
            closest_cells(self.grid().size(), ends, reaches, control)?
        } else {
            ends.to_vec()
        };
        let mut answer = self.find(start, &ends, query.method, control, observer)?;
        if falls_short {
            answer.status = Status::Partial;
        }
        Ok(Leg { ends, answer })
    }

    /// Joins the legs into one path. No refinement moves a waypoint off it.
    fn finish(&self, query: &Query, mut legs: Vec<Leg>, control: &Control) -> Result<Path, SearchError> {
        let grid = self.grid();
        let walks = match &mut legs[..] {
            _ if query.finish.fewest_turns => with_fewest_turns(grid, &legs, control)?,
            [only] if !query.finish.smooth => return Ok(std::mem::take(&mut only.answer.path)),
            _ => legs.iter().map(|leg| leg.answer.path.cells().collect()).collect(),
        };
        self.join_walks(query, walks, control)
    }

    /// Prices the cells of each leg as one path, smoothed if the query asks for that.
    pub(crate) fn join_walks(
        &self,
        query: &Query,
        walks: Vec<Vec<Cell>>,
        control: &Control,
    ) -> Result<Path, SearchError> {
        let grid = self.grid();
        if query.finish.smooth {
            let corners: Result<Vec<_>, _> = walks.iter().map(|walk| smooth(grid, walk, control)).collect();
            Ok(segment::priced(grid, joined(query.start, corners?)))
        } else {
            Ok(Path::priced(grid, joined(query.start, walks)))
        }
    }
}

/// The search from one stop to the next.
pub(super) struct Leg {
    /// The cells that it may end on.
    pub ends: Vec<Cell>,
    pub answer: Answer,
}

impl Leg {
    fn end(&self) -> Option<Cell> {
        self.answer.path.cells().next_back()
    }
}

/// What one or more legs say together, without a path. Only the last can have failed.
fn summary(legs: &[Leg]) -> Answer {
    let answers = || legs.iter().map(|leg| &leg.answer);
    let mut statuses = answers().map(|answer| answer.status);
    Answer {
        status: statuses.rfind(|&status| status != Status::Found).unwrap_or(Status::Found),
        path: Path::default(),
        optimal: answers().all(|answer| answer.optimal),
        expanded: answers().map(|answer| answer.expanded).sum(),
        ..legs[0].answer
    }
}

/// The cells of walks that each begin where the last ended.
pub(crate) fn joined<Walk>(start: Cell, walks: impl IntoIterator<Item = Walk>) -> impl Iterator<Item = Cell>
where
    Walk: IntoIterator<Item = Cell>,
{
    std::iter::once(start).chain(walks.into_iter().flat_map(|walk| walk.into_iter().skip(1)))
}
