//! The route worker's crews, one for each kind of unit that has a route.

use super::{Question, crew::Crew};
use crate::{
    map::{Map, Unit},
    search::{Cancelled, Control, Live},
};

#[derive(Default)]
pub(super) struct Crews {
    crews: Vec<Crew>,
    /// Each unit's share of the memory for live routes, in bytes.
    live_budget: usize,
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
        let budget = Live::DEFAULT_BUDGET / units.len().max(1);
        let reshared = std::mem::replace(&mut self.live_budget, budget) != budget;
        self.crews.retain(|crew| !reshared && units.contains(&crew.unit()));
        self.crews.sort_by_key(|crew| units.iter().position(|&unit| unit == crew.unit()));
    }

    /// The unit's crew, up to date with the map.
    pub fn ready(&mut self, map: &Map, unit: &Unit) -> &mut Crew {
        let index = self.crews.iter().position(|crew| crew.unit() == unit).unwrap_or_else(|| {
            self.crews.push(Crew::new(map, unit.clone(), self.live_budget));
            self.crews.len() - 1
        });
        self.crews[index].sync(map);
        &mut self.crews[index]
    }

    /// Works ahead on these routes, so that they can be repaired after the next edit.
    pub fn warm(&mut self, map: &Map, questions: &[&Question], control: &Control) -> Result<(), Cancelled> {
        self.crews.iter_mut().try_for_each(|crew| {
            crew.sync(map);
            let own = questions.iter().filter(|question| question.unit == *crew.unit());
            let legs: Vec<_> = own.flat_map(|question| question.query.legs()).collect();
            crew.warm(&legs, control)
        })
    }

    /// Those whose routes could not all be repaired, and that have yet to prepare.
    pub fn unprepared(&mut self) -> impl Iterator<Item = &mut Crew> {
        self.crews.iter_mut().filter(|crew| crew.would_prepare())
    }
}
