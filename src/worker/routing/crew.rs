//! The grid and the earlier work that the route worker keeps for one kind of unit.

use std::time::Instant;

use super::{Activity, Effort, Solution};
use crate::{
    grid::Cell,
    map::{Map, Unit},
    plan::{Finish, Planner, Query},
    search::{Answer, Cancelled, Control, Live, Method, SearchError, Status},
};

pub(super) struct Crew {
    /// Never prepared, so that it takes the very path that a game or the command line does.
    planner: Planner,
    live: Live,
    /// For the routes that `live` has no room for. An edit that cheapens a cell undoes it.
    prepared: Option<Planner>,
    readiness: Readiness,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Readiness {
    Cold,
    Warm,
    /// A route could not be repaired though all had been warmed, so preparing will pay.
    Overstretched,
}

impl Crew {
    pub fn new(map: &Map, unit: Unit, live_budget: usize) -> Self {
        let planner = Planner::new(map, unit);
        Self { planner, live: Live::new(live_budget), prepared: None, readiness: Readiness::Cold }
    }

    pub const fn unit(&self) -> &Unit {
        self.planner.unit()
    }

    pub fn sync(&mut self, map: &Map) {
        for planner in [&mut self.planner].into_iter().chain(&mut self.prepared) {
            planner.sync(map, planner.unit().clone());
        }
        self.prepared.take_if(|planner| !planner.is_prepared());
    }

    pub fn warm(&mut self, legs: &[(Cell, &[Cell])], control: &Control) -> Result<(), Cancelled> {
        self.live.warm(self.planner.grid(), legs, control)?;
        if self.readiness == Readiness::Cold {
            self.readiness = Readiness::Warm;
        }
        Ok(())
    }

    pub fn would_prepare(&self) -> bool {
        self.readiness == Readiness::Overstretched && self.prepared.is_none()
    }

    pub fn prepare(&mut self, control: &Control) -> Result<(), Cancelled> {
        let mut planner = self.planner.clone();
        planner.prepare(control)?;
        (self.prepared, self.readiness) = (Some(planner).filter(Planner::is_prepared), Readiness::Warm);
        Ok(())
    }

    /// Answers a query from earlier work if `live` allows that and it helps, and otherwise by the plain search.
    /// `begin` announces each stage of the work, and gives the means to cancel it.
    pub fn solve(
        &mut self,
        query: &Query,
        live: bool,
        begin: impl Fn(Activity) -> Control,
    ) -> Result<Solution, SearchError> {
        if live
            && query.method.is_exact(self.unit().rules)
            && let Some(solution) = self.solve_live(query, &begin(Activity::Searching))?
        {
            return Ok(solution);
        }
        self.planner.prepare_for(query.method, &begin(Activity::Preparing))?;
        let (control, started) = (begin(Activity::Searching), Instant::now());
        let answer = self.planner.solve_with(query, &control, &mut ())?;
        let effort = Effort::of(&answer, started.elapsed());
        let in_doubt = answer.status == Status::Found && !answer.optimal;
        let cheapest = in_doubt.then(|| self.cheapest(query, &control)).transpose()?;
        Ok(Solution::new(answer, cheapest, Some(effort)))
    }

    fn solve_live(&mut self, query: &Query, control: &Control) -> Result<Option<Solution>, SearchError> {
        let Some(legs) = self.quick_legs(query, control)? else {
            return Ok(None);
        };
        let cheapest = query.finish.smooth.then(|| self.join(&plain(query), &legs, control)).transpose()?;
        Ok(Some(Solution::new(self.join(query, &legs, control)?, cheapest, None)))
    }

    fn cheapest(&mut self, query: &Query, control: &Control) -> Result<Answer, SearchError> {
        match self.quick_legs(query, control)? {
            Some(legs) => self.join(&plain(query), &legs, control),
            None => self.planner.solve_with(&plain(query), control, &mut ()),
        }
    }

    /// A cheapest path for each leg, if earlier work helps with all and each has one.
    fn quick_legs(&mut self, query: &Query, control: &Control) -> Result<Option<Vec<Answer>>, SearchError> {
        let found = |leg: &Answer| leg.status == Status::Found;
        let legs =
            query.legs().map(|(start, goals)| Ok(self.quick_leg(start, goals, control)?.filter(found)));
        legs.map(Result::transpose).collect::<Option<Result<_, _>>>().transpose()
    }

    fn quick_leg(
        &mut self,
        start: Cell,
        goals: &[Cell],
        control: &Control,
    ) -> Result<Option<Answer>, SearchError> {
        if let Some(repaired) = self.live.find(self.planner.grid(), start, goals, control)? {
            return Ok(Some(repaired));
        }
        if self.readiness == Readiness::Warm {
            self.readiness = Readiness::Overstretched;
        }
        let search = |planner: &Planner| planner.find(start, goals, Method::default(), control, &mut ());
        self.prepared.as_ref().map(search).transpose()
    }

    fn join(&self, query: &Query, legs: &[Answer], control: &Control) -> Result<Answer, SearchError> {
        let walks = legs.iter().map(|leg| leg.path.cells().collect()).collect();
        let path = self.planner.join_walks(query, walks, control)?;
        Ok(Answer { path, optimal: !query.finish.smooth, ..legs[0] })
    }
}

/// The same stops, searched exactly and left unrefined.
fn plain(query: &Query) -> Query {
    Query { method: Method::default(), finish: Finish::default(), ..query.clone() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Size, map::Palette};

    #[test]
    fn a_route_with_no_room_for_repairs_is_prepared_for_and_stays_exact() {
        let mut map = Map::new(Size::new(20, 1).unwrap(), Palette::default());
        let (query, control) = (Query::new((0, 0), (19, 0)), Control::default());
        let solve = |crew: &mut Crew| {
            let solution = crew.solve(&query, true, |_| Control::default()).unwrap();
            (solution.cost(), solution.effort.is_none())
        };
        let mut crew = Crew::new(&map, map.default_unit(), 0);
        crew.warm(&[(query.start, &query.goals)], &control).unwrap();
        assert_eq!((solve(&mut crew), crew.would_prepare()), ((Some(19.0), false), true));
        crew.prepare(&control).unwrap();
        // A dearer cell keeps the preparation, and a cheaper one undoes it.
        for (weight, expected) in [(3.0, (Some(21.0), true)), (0.5, (Some(18.5), false))] {
            map.set_weight(Cell::new(5, 0), weight).unwrap();
            crew.sync(&map);
            assert_eq!(solve(&mut crew), expected);
        }
    }
}
