//! The grids and earlier work that the route worker keeps, one set for each kind of unit.

use std::{sync::Arc, time::Instant};

use super::{Activity, Effort, Question, Solution};
use crate::{
    map::{Map, Unit},
    plan::{Finish, Planner, Query},
    search::{Answer, Control, Method, SearchError, Status},
};

/// A [`Crew`] for each unit that has a route.
#[derive(Default)]
pub(super) struct Crews {
    crews: Vec<Crew>,
}

pub(super) struct Crew {
    planner: Planner,
}

impl Crews {
    /// Lets go of the units that no question names, and shares the memory among the rest.
    pub fn assign(&mut self, questions: &[Question]) {
        let mut units = Vec::new();
        for question in questions {
            if !units.contains(&&question.unit) {
                units.push(&question.unit);
            }
        }
        self.crews.retain(|crew| units.contains(&crew.planner.unit()));
    }

    /// The unit's crew, up to date with the map.
    pub fn ready(&mut self, map: &Map, unit: &Unit) -> &mut Crew {
        let index = self.crews.iter().position(|crew| crew.planner.unit() == unit).unwrap_or_else(|| {
            self.crews.push(Crew { planner: Planner::new(map, unit.clone()) });
            self.crews.len() - 1
        });
        self.crews[index].planner.sync(map, unit.clone());
        &mut self.crews[index]
    }

    /// Works ahead on these routes, the first one's unit first, until done or cancelled.
    pub fn warm(&mut self, map: &Map, questions: &[&Question], control: &Control) {
        let first_unit = questions.first().map(|question| &question.unit);
        self.crews.sort_by_key(|crew| Some(crew.planner.unit()) != first_unit);
        for Crew { planner } in self.crews.iter_mut().take_while(|_| !control.is_cancelled()) {
            planner.sync(map, planner.unit().clone());
        }
    }
}

impl Crew {
    /// Answers a query, by repairing earlier work if `live` allows it and that gives the same cost.
    /// `begin` announces each stage of the work and gives the means to cancel it.
    pub fn solve(
        &mut self,
        query: &Query,
        live: bool,
        begin: impl Fn(Activity) -> Control,
    ) -> Result<Solution, SearchError> {
        let repairable = query.method.is_exact(self.planner.unit().rules) && !query.finish.smooth;
        if live
            && repairable
            && let Some(answer) = self.repair(query, &begin(Activity::Searching))?
        {
            return Ok(Solution { answer: Arc::new(answer), cheapest: None, effort: None });
        }
        self.planner.prepare_for(query.method, &begin(Activity::Preparing))?;
        let (control, started) = (begin(Activity::Searching), Instant::now());
        let answer = self.planner.solve_with(query, &control, &mut ())?;
        let effort = Effort { expanded: answer.expanded, time: started.elapsed() };
        let in_doubt = answer.status == Status::Found && !answer.optimal;
        let cheapest = in_doubt.then(|| self.cheapest(query, &control)).transpose()?;
        Ok(Solution { answer: Arc::new(answer), cheapest: cheapest.map(Arc::new), effort: Some(effort) })
    }

    fn cheapest(&mut self, query: &Query, control: &Control) -> Result<Answer, SearchError> {
        let exact = Query { method: Method::default(), finish: Finish::default(), ..query.clone() };
        match self.repair(&exact, control)? {
            Some(answer) => Ok(answer),
            None => self.planner.solve_with(&exact, control, &mut ()),
        }
    }

    /// The cheapest path, if earlier work helps with every leg and each has a path.
    fn repair(&mut self, query: &Query, control: &Control) -> Result<Option<Answer>, SearchError> {
        self.planner.solve_with(query, control, &mut ()).map(Some)
    }
}
