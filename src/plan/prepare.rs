//! Work done once to make many queries faster.

use std::sync::Arc;

use super::Planner;
use crate::search::{Cancelled, Control, Heuristic, Landmarks, Method};

/// Preparing takes about as long as it saves on this many random queries. Both grow alike with the map.
const BREAK_EVEN: usize = 250;
/// The same where all cells cost alike, and queries are far quicker to begin with.
const BREAK_EVEN_UNIFORM: usize = 5000;

impl Planner {
    /// Makes later `auto` queries several times faster, for under a second and 64 MB for each million cells.
    /// Their costs stay exact, but they may take another of the equally cheap paths. An edit that opens or
    /// cheapens a cell undoes it; other edits do not.
    ///
    /// It takes at most 576 MiB, so larger maps get fewer landmarks, and past 37 million cells it does nothing.
    /// To prepare in the background, prepare a clone and then [`sync`](Self::sync) that.
    pub fn prepare(&mut self, control: &Control) -> Result<(), Cancelled> {
        self.build_landmarks(control)?;
        self.prepared = self.landmarks.get().is_some();
        Ok(())
    }

    /// Whether [`prepare`](Self::prepare) is in effect.
    pub const fn is_prepared(&self) -> bool {
        self.prepared
    }

    /// Whether [`prepare`](Self::prepare) is likely to save more time than it takes over this many queries.
    pub fn is_worth_preparing(&self, queries: usize) -> bool {
        let break_even = if self.grid().is_uniform() { BREAK_EVEN_UNIFORM } else { BREAK_EVEN };
        queries >= break_even && Landmarks::count_for(self.grid()) > 0
    }

    /// Builds the landmarks if a method names them, without letting `auto` use them. [`find`](Self::find) does
    /// this itself; a [`Searcher`](crate::search::Searcher) or [`Estimate`](crate::search::Estimate) does not.
    pub fn prepare_for(&self, method: Method, control: &Control) -> Result<(), Cancelled> {
        let needed = method.algorithm.uses_heuristic() && method.heuristic == Heuristic::Landmarks;
        if needed { self.build_landmarks(control) } else { Ok(()) }
    }

    fn build_landmarks(&self, control: &Control) -> Result<(), Cancelled> {
        if self.landmarks.get().is_none()
            && let Some(landmarks) = Landmarks::new(self.grid(), self.regions(), control)?
        {
            self.landmarks.get_or_init(|| Arc::new(landmarks));
        }
        Ok(())
    }
}
