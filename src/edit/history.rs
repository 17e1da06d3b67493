//! The states that a map has been through.

use std::collections::VecDeque;

use super::Selection;
use crate::map::{Map, Route, Terrain};

/// Names one state in a history. Undoing a step brings back the revision from before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Revision(u64);

#[derive(Debug)]
struct State {
    /// The step that led here.
    name: String,
    map: Map,
    /// Choosing cells is no step, but undo brings back the cells that were chosen at the time.
    selection: Option<Selection>,
    revision: Revision,
    /// What dropping the state before this one would free.
    undo_bytes: usize,
}

/// Whole maps that share their unchanged chunks, so undoing is a pointer copy however large the step.
#[derive(Debug)]
pub struct History {
    /// Never empty. The first is the oldest state that undo can reach.
    states: VecDeque<State>,
    position: usize,
    revisions: u64,
    byte_cap: usize,
    dropped: usize,
}

impl History {
    pub const DEFAULT_BYTE_CAP: usize = 512 << 20;

    pub(super) fn new(map: Map, byte_cap: usize) -> Self {
        let first = State { name: String::new(), map, selection: None, revision: Revision(0), undo_bytes: 0 };
        Self { states: VecDeque::from([first]), position: 0, revisions: 0, byte_cap, dropped: 0 }
    }

    /// The name of each step, oldest first, with the undone ones.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = &str> {
        self.states.range(1..).map(|state| state.name.as_str())
    }

    /// How many of the [`steps`](Self::steps) are applied.
    pub const fn position(&self) -> usize {
        self.position
    }

    /// The step that undo would take back.
    pub fn undo_name(&self) -> Option<&str> {
        self.steps().nth(self.position.checked_sub(1)?)
    }

    /// The step that redo would apply.
    pub fn redo_name(&self) -> Option<&str> {
        self.steps().nth(self.position)
    }

    /// The memory held for undoing.
    pub fn bytes(&self) -> usize {
        self.states.range(1..).map(|state| state.undo_bytes).sum()
    }

    /// How many old steps were forgotten to stay under the cap.
    pub const fn dropped(&self) -> usize {
        self.dropped
    }

    pub(super) fn map(&self) -> &Map {
        &self.states[self.position].map
    }

    pub(super) fn revision(&self) -> Revision {
        self.states[self.position].revision
    }

    pub(super) fn selection(&self) -> Option<&Selection> {
        self.states[self.position].selection.as_ref()
    }

    pub(super) fn select(&mut self, selection: Option<Selection>) {
        self.states[self.position].selection = selection;
    }

    /// Adds a step in place of the undone ones, and returns whether there was a change to record.
    pub(super) fn push(&mut self, name: String, map: Map) -> bool {
        if map == *self.map() {
            return false;
        }
        self.forget_undone();
        self.revisions += 1;
        let selection = self.selection().filter(|old| old.region().size() == map.size()).cloned();
        let undo_bytes = bytes_beyond(self.map(), &map) + self.selection_bytes();
        self.states.push_back(State { name, map, selection, revision: Revision(self.revisions), undo_bytes });
        self.position += 1;
        self.drop_oldest();
        true
    }

    /// Forgets the last applied step.
    pub(super) fn pop(&mut self) {
        self.position = self.position.saturating_sub(1);
        self.forget_undone();
    }

    pub(super) fn jump(&mut self, position: usize) {
        self.position = position.min(self.states.len() - 1);
    }

    /// The memory of the selection, but for what it shares with the one of the state before.
    fn selection_bytes(&self) -> usize {
        let before = self.position.checked_sub(1).and_then(|before| self.states[before].selection.as_ref());
        self.selection().map_or(0, |selection| selection.bytes_beyond(before))
    }

    fn forget_undone(&mut self) {
        self.states.truncate(self.position + 1);
    }

    /// The newest step stays whatever its size: the last thing done can always be undone.
    fn drop_oldest(&mut self) {
        let mut bytes = self.bytes();
        while bytes > self.byte_cap && self.position > 1 {
            self.states.pop_front();
            bytes -= self.states[0].undo_bytes;
            self.position -= 1;
            self.dropped += 1;
        }
    }
}

/// About how much memory `map` holds that `other` does not share.
fn bytes_beyond(map: &Map, other: &Map) -> usize {
    let cells = map.terrain().bytes_beyond(other.terrain()) + map.weights().bytes_beyond(other.weights());
    let terrain = |terrain: &Terrain| size_of::<Terrain>() + terrain.name.len();
    let route =
        |route: &Route| size_of::<Route>() + route.stops().map(|stop| size_of_val(&stop)).sum::<usize>();
    let palette: usize = map.palette().terrains().iter().map(terrain).sum();
    let routes: usize = map.routes().iter().map(route).sum();
    size_of::<State>() + cells + palette + routes + size_of_val(map.profiles()) + map.description.len()
}
