//! Work done once to make many queries faster.

use std::sync::Arc;

use super::Planner;
use crate::search::{Cancelled, Control, Heuristic, Landmarks, Method};

impl Planner {
    /// Makes later `auto` queries several times faster, for under a second and 64 MB for each million cells.
    /// Their costs stay exact, but they may take another of the equally cheap paths. An edit that opens or cheapens
    /// a cell undoes it; other edits do not.
    ///
    /// To prepare in the background, prepare a clone and [`adopt`](Self::adopt) it.
    pub fn prepare(&mut self, control: &Control) -> Result<(), Cancelled> {
        self.build_landmarks(control)?;
        self.prepared = true;
        Ok(())
    }

    /// Whether [`prepare`](Self::prepare) is in effect.
    pub const fn is_prepared(&self) -> bool {
        self.prepared
    }

    /// Whether [`prepare`](Self::prepare) is likely to save more time than it takes over this many queries.
    pub fn is_worth_preparing(&self, queries: usize) -> bool {
        queries >= 200
    }

    /// Takes over the preparation of a clone, unless the edits since then have undone it. True if it did.
    pub fn adopt(&mut self, clone: &Self) -> bool {
        let changes = self.grid().changes_since(clone.grid().version());
        let holds =
            changes.is_some_and(|mut changes| changes.all(|change| !change.cheaper)) && clone.prepared;
        if holds {
            (self.landmarks, self.prepared) = (clone.landmarks.clone(), true);
        }
        holds
    }

    /// Builds the landmarks if a method names them, without letting `auto` use them. [`find`](Self::find) does
    /// this itself; a [`Searcher`](crate::search::Searcher) or [`Estimate`](crate::search::Estimate) does not.
    pub fn prepare_for(&self, method: Method, control: &Control) -> Result<(), Cancelled> {
        let needed = method.algorithm.uses_heuristic() && method.heuristic == Heuristic::Landmarks;
        if needed { self.build_landmarks(control) } else { Ok(()) }
    }

    fn build_landmarks(&self, control: &Control) -> Result<(), Cancelled> {
        if self.landmarks.get().is_none() {
            let landmarks = Landmarks::new(self.grid(), self.regions(), control)?;
            self.landmarks.get_or_init(|| Arc::new(landmarks));
        }
        Ok(())
    }
}
