//! Each route's latest question and answer. It decides what is stale, so that an edit which cannot move a route
//! leaves its answer current.

use std::collections::HashMap;

use crate::{
    analysis::Excess,
    edit::Document,
    map::{Map, Route, Unit},
    plan::{Finish, Query},
    search::Method,
    worker::{Effort, Question, Reply, RouteId, Solution},
};

/// All that answers depend on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Inputs {
    pub version: u64,
    pub method: Method,
    pub finish: Finish,
}

impl Inputs {
    pub fn query(self, route: &Route) -> Query {
        Query { method: self.method, finish: self.finish, ..route.into() }
    }
}

/// A map never has a route whose profile it lacks.
pub(super) fn unit_of(route: &Route, map: &Map) -> Unit {
    map.unit(route.profile.as_deref()).unwrap_or_else(|_| map.default_unit())
}

/// What the last stroke, or other edit, has done to a route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// Its cost has risen by this much, or fallen if it is negative.
    By(f64),
    Opened,
    CutOff,
}

impl Change {
    fn between(before: Option<f64>, after: Option<f64>) -> Option<Self> {
        match (before, after) {
            (Some(before), Some(after)) => {
                let differs = !Excess::of(before.max(after), before.min(after)).is_none();
                differs.then_some(Self::By(after - before))
            }
            (None, Some(_)) => Some(Self::Opened),
            (Some(_), None) => Some(Self::CutOff),
            (None, None) => None,
        }
    }
}

/// All that is known of a route's path.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing<'a> {
    pub solution: Option<&'a Solution>,
    /// Why there is no solution, if the search could not run.
    pub failure: Option<&'a str>,
    /// Whether these are for the map as it is now.
    pub current: bool,
    /// What the last plain search took, which a live answer leaves as it was.
    pub effort: Option<Effort>,
    pub change: Option<Change>,
    /// Whether the route's expectation holds, if it has one.
    pub passes: Option<bool>,
}

impl Standing<'_> {
    /// Whether nothing more will be heard until something changes.
    pub fn is_settled(&self) -> bool {
        self.current && self.solution.is_none_or(|solution| solution.effort.is_some())
    }
}

#[derive(Debug)]
struct Slot {
    name: String,
    question: Question,
    /// With the stamp of the question that it answers.
    outcome: Option<(u64, Result<Solution, String>)>,
    effort: Option<Effort>,
    before_edit: Before,
}

/// The answer from before the last edit began.
#[derive(Clone, Copy, Debug, Default)]
enum Before {
    #[default]
    Unknown,
    /// The reply with this stamp, should it still come.
    Due(u64),
    Known(Option<f64>),
}

impl Slot {
    fn new(question: Question) -> Self {
        Self { name: String::new(), question, outcome: None, effort: None, before_edit: Before::Unknown }
    }

    fn standing(&self) -> Standing<'_> {
        let Some((stamp, outcome)) = &self.outcome else { return Standing::default() };
        let solution = outcome.as_ref().ok();
        let change = match (self.before_edit, solution) {
            (Before::Known(before), Some(solution)) => Change::between(before, solution.cost()),
            _ => None,
        };
        let (failure, current) = (outcome.as_ref().err().map(String::as_str), *stamp == self.question.stamp);
        Standing { solution, failure, current, effort: self.effort, change, passes: None }
    }

    fn begin_edit(&mut self) {
        let standing = self.standing();
        let known = standing.solution.filter(|_| standing.current).map(Solution::cost);
        self.before_edit = known.map_or(Before::Due(self.question.stamp), Before::Known);
    }
}

#[derive(Debug, Default)]
pub(super) struct Board {
    /// In the order of the map's routes.
    slots: Vec<Slot>,
    seen: Option<Seen>,
    stamps: u64,
}

#[derive(Debug)]
struct Seen {
    inputs: Inputs,
    map: Map,
    /// How many steps of history lie behind the map, counting an open edit as one.
    steps: usize,
    mid_edit: bool,
}

impl Board {
    /// Brings the questions up to date. True if there may be something new to tell the worker.
    pub fn follow(&mut self, document: &Document, inputs: Inputs) -> bool {
        let (map, history, mid_edit) = (document.map(), document.history(), document.is_editing());
        if self.seen.as_ref().is_some_and(|seen| (seen.inputs, seen.mid_edit) == (inputs, mid_edit)) {
            return false;
        }
        let steps = history.dropped() + history.position() + usize::from(mid_edit);
        let earlier = self.seen.replace(Seen { inputs, map: map.clone(), steps, mid_edit });
        if let Some(earlier) = &earlier {
            let rechosen = Inputs { version: inputs.version, ..earlier.inputs } != inputs;
            if rechosen || (earlier.mid_edit && steps < earlier.steps) {
                self.slots.iter_mut().for_each(|slot| slot.before_edit = Before::Unknown);
            } else if steps != earlier.steps {
                self.slots.iter_mut().for_each(Slot::begin_edit);
            }
        }
        self.restate(map, inputs, earlier.is_none_or(|earlier| !map.changed_since(&earlier.map).is_empty()));
        true
    }

    /// Every route's question, the selected one first.
    pub fn questions(&self, selected: usize) -> Vec<Question> {
        let mut questions: Vec<_> = self.slots.iter().map(|slot| slot.question.clone()).collect();
        if let Some(up_to_selected) = questions.get_mut(..=selected) {
            up_to_selected.rotate_right(1);
        }
        questions
    }

    pub fn question(&self, index: usize) -> Option<&Question> {
        self.slots.get(index).map(|slot| &slot.question)
    }

    pub fn accept(&mut self, Reply { route, stamp, outcome }: Reply) {
        let Some(slot) = self.slots.iter_mut().find(|slot| slot.question.route == route) else { return };
        if let Ok(solution) = &outcome {
            slot.effort = solution.effort.or(slot.effort);
            if matches!(slot.before_edit, Before::Due(due) if due == stamp) {
                slot.before_edit = Before::Known(solution.cost());
            }
        }
        slot.outcome = Some((stamp, outcome.map_err(|refusal| refusal.to_string())));
    }

    /// Ends the wait of every route that has not settled.
    pub fn give_up(&mut self, reason: &str) {
        for slot in self.slots.iter_mut().filter(|slot| !slot.standing().is_settled()) {
            slot.outcome = Some((slot.question.stamp, Err(reason.to_owned())));
        }
    }

    /// `inputs` are those of this moment, which may be newer than the ones last followed.
    pub fn standing(&self, index: usize, route: &Route, inputs: Inputs) -> Option<Standing<'_>> {
        let standing = self.slots.get(index).filter(|slot| slot.name == route.name)?.standing();
        let judged = route.expectation.zip(standing.solution);
        Some(Standing {
            current: standing.current && self.follows(inputs),
            passes: judged.map(|(expectation, solution)| expectation.holds(solution.best_cost())),
            ..standing
        })
    }

    pub fn is_settled(&self, inputs: Inputs) -> bool {
        self.follows(inputs) && self.slots.iter().all(|slot| slot.standing().is_settled())
    }

    fn follows(&self, inputs: Inputs) -> bool {
        self.seen.as_ref().is_some_and(|seen| seen.inputs == inputs)
    }

    fn restate(&mut self, map: &Map, inputs: Inputs, cells_changed: bool) {
        let heirs = inherit(std::mem::take(&mut self.slots), map.routes());
        for (route, heir) in map.routes().iter().zip(heirs) {
            let unit = unit_of(route, map);
            let query = inputs.query(route);
            let mut slot = match heir {
                Some(slot)
                    if !cells_changed && slot.question.unit == unit && slot.question.query == query =>
                {
                    slot
                }
                Some(slot) => Slot { question: self.ask(Some(slot.question.route), unit, query), ..slot },
                None => Slot::new(self.ask(None, unit, query)),
            };
            slot.name.clone_from(&route.name);
            self.slots.push(slot);
        }
    }

    fn ask(&mut self, route: Option<RouteId>, unit: Unit, query: Query) -> Question {
        self.stamps += 1;
        Question { route: route.unwrap_or(RouteId(self.stamps)), stamp: self.stamps, unit, query }
    }
}

/// Gives each route the slot of its name or, if it was renamed, the one in its place.
fn inherit(slots: Vec<Slot>, routes: &[Route]) -> Vec<Option<Slot>> {
    let places: HashMap<_, _> =
        routes.iter().enumerate().map(|(index, route)| (&route.name, index)).collect();
    let mut heirs: Vec<Option<Slot>> = routes.iter().map(|_| None).collect();
    for (index, slot) in slots.into_iter().enumerate() {
        if let Some(&place) = places.get(&slot.name) {
            heirs[place] = Some(slot);
        } else if let Some(heir @ None) = heirs.get_mut(index) {
            *heir = Some(slot);
        }
    }
    heirs
}
