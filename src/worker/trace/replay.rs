//! Questions about a recorded search, at the step that it shows.

use std::{cmp::Ordering, iter::successors};

use super::Trace;
use crate::{
    grid::Cell,
    search::{Algorithm, Side},
};

/// What a search knew of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub cell: Cell,
    pub parent: Option<Cell>,
    pub g: f32,
    pub h: f32,
    pub f: f32,
    pub side: Side,
    /// The step that gave it these figures.
    pub opened_at: u32,
    /// The step that expanded it, if that has come.
    pub expanded_at: Option<u32>,
}

/// The cells that wait to be expanded.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpenList {
    /// The first few, in the order in which the algorithm takes them.
    pub head: Vec<Entry>,
    pub len: usize,
}

impl Trace {
    /// What is known of a cell, if the search has reached it.
    pub fn entry(&self, cell: Cell) -> Option<Entry> {
        let (index, _) = self.openings_of(cell).find(|(_, opening)| opening.step <= self.shown_step)?;
        Some(self.entry_at(index)).filter(|entry| entry.expanded_at.is_some() || self.is_waiting(index))
    }

    /// The cell that this step expanded, then its parent, and so on back to where the search began.
    pub fn trail(&self) -> impl Iterator<Item = Cell> {
        let latest = self.shown_step.checked_sub(1).map(|step| self.expansions[step as usize]);
        let at = |index: u32| self.openings.get(index as usize);
        successors(latest.and_then(at), move |opening| at(opening.parent)).map(|opening| opening.cell())
    }

    /// Whether the search spreads from the goals too, which it would have begun to before its first step.
    pub fn is_two_ended(&self) -> bool {
        self.openings
            .iter()
            .take_while(|opening| opening.step == 0)
            .any(|opening| opening.side == Side::Backward)
    }

    /// The open list, with the first `count` of its cells as `algorithm` orders them.
    pub fn open_list(&self, algorithm: Algorithm, count: usize) -> OpenList {
        let opened = self.openings.partition_point(|opening| opening.step <= self.shown_step);
        let mut waiting: Vec<_> = self.departures.outlasting(opened, self.shown_step).collect();
        let (len, order) = (waiting.len(), |a: &usize, b: &usize| self.rank(algorithm, *a, *b));
        if len > count {
            waiting.select_nth_unstable_by(count, order);
            waiting.truncate(count);
        }
        waiting.sort_unstable_by(order);
        OpenList { head: waiting.into_iter().map(|index| self.entry_at(index)).collect(), len }
    }

    fn rank(&self, algorithm: Algorithm, a: usize, b: usize) -> Ordering {
        // Two-ended searches alternate, and long ones sort only roughly, so the record says which comes next.
        let is_next = |index: usize| self.expansions.get(self.shown_step as usize) == Some(&(index as u32));
        is_next(b).cmp(&is_next(a)).then_with(|| match algorithm {
            Algorithm::Bfs | Algorithm::BfsRelax => a.cmp(&b),
            Algorithm::Dfs | Algorithm::DfsRelax => {
                let newer_step = self.openings[b].step.cmp(&self.openings[a].step);
                newer_step.then(self.taken_at(a).cmp(&self.taken_at(b)))
            }
            _ => self.openings[a]
                .f
                .total_cmp(&self.openings[b].f)
                .then(self.taken_at(a).cmp(&self.taken_at(b))),
        })
    }

    /// Settles ties as the search went on to settle them.
    fn taken_at(&self, index: usize) -> (bool, Option<u32>, usize) {
        (!self.openings[index].expanded, self.departures.step_of(index), index)
    }

    fn is_waiting(&self, index: usize) -> bool {
        self.departures.outlasts(index, self.shown_step)
    }

    fn entry_at(&self, index: usize) -> Entry {
        let opening = &self.openings[index];
        Entry {
            cell: opening.cell(),
            parent: self.openings.get(opening.parent as usize).map(|parent| parent.cell()),
            g: opening.g,
            h: opening.h,
            f: opening.f,
            side: opening.side,
            opened_at: opening.step,
            expanded_at: self
                .departures
                .step_of(index)
                .filter(|&step| opening.expanded && step <= self.shown_step),
        }
    }
}
