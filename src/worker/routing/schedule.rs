//! Which route the worker turns to next.

use std::collections::HashMap;

use super::{Question, RouteId, Solution};
use crate::search::Method;

/// A search that expands fewer cells than this is as quick as a repair, and needs no memory kept for it.
const HEAVY: u64 = 4_000;

/// A piece of work on one question.
#[derive(Clone, Copy, Debug)]
pub(super) enum Chore<'a> {
    /// Give it an answer in the quickest way.
    Answer(&'a Question),
    /// Replace its live answer with that of the plain search.
    Settle(&'a Question),
}

/// How far each route has got.
#[derive(Debug, Default)]
pub(super) struct Schedule {
    routes: HashMap<RouteId, Progress>,
    turns: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    answered: Option<u64>,
    settled: Option<u64>,
    last_turn: u64,
    /// The method of its last plain search, if that was a long one.
    heavy_with: Option<Method>,
}

impl Schedule {
    /// Forgets the routes that are gone.
    pub fn keep(&mut self, questions: &[Question]) {
        self.routes = questions.iter().map(|question| (question.route, self.progress(question))).collect();
    }

    /// The selected route has every other turn, and the rest take theirs in rotation, so that all keep moving
    /// however fast the orders come.
    pub fn next<'a>(&mut self, questions: &'a [Question]) -> Option<Chore<'a>> {
        let (selected, others) = questions.split_first()?;
        let is_waiting = |question: &&Question| self.progress(question).answered != Some(question.stamp);
        let first = Some(selected).filter(is_waiting);
        let other = others.iter().filter(is_waiting).min_by_key(|question| self.progress(question).last_turn);
        let had_last_turn = self.turns > 0 && self.progress(selected).last_turn == self.turns;
        let Some(question) = (if had_last_turn { other.or(first) } else { first.or(other) }) else {
            let is_live = |question: &&Question| self.progress(question).settled != Some(question.stamp);
            return questions.iter().find(is_live).map(Chore::Settle);
        };
        self.turns += 1;
        self.routes.entry(question.route).or_default().last_turn = self.turns;
        Some(Chore::Answer(question))
    }

    /// Notes a reply; `None` for a search that was refused.
    pub fn record(&mut self, question: &Question, solution: Option<&Solution>) {
        let progress = self.routes.entry(question.route).or_default();
        progress.answered = Some(question.stamp);
        if solution.is_some_and(|solution| solution.effort.is_none()) {
            return;
        }
        progress.settled = Some(question.stamp);
        match solution {
            // A route that is cut off for a moment is answered at once, but is as long as ever once it is open.
            Some(solution) if solution.cost().is_none() => {}
            _ => progress.heavy_with = solution.is_some_and(is_heavy).then_some(question.query.method),
        }
    }

    /// Notes that a search could not keep up with the edits.
    pub fn record_overrun(&mut self, question: &Question) {
        self.routes.entry(question.route).or_default().heavy_with = Some(question.query.method);
    }

    /// Whether repairing earlier work is likely to beat a fresh search.
    pub fn is_heavy(&self, question: &Question) -> bool {
        self.progress(question).heavy_with == Some(question.query.method)
    }

    fn progress(&self, question: &Question) -> Progress {
        self.routes.get(&question.route).copied().unwrap_or_default()
    }
}

/// An answer in doubt needs the cheapest path beside it, however quickly it was found itself.
fn is_heavy(solution: &Solution) -> bool {
    solution.answer.expanded >= HEAVY || solution.cheapest.is_some()
}
