//! What taking a source's cells again did to a map.

use crate::format::wording::{abridged, counted};

/// What [`reimport`](super::reimport) did to a map.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Reimport {
    /// Whether any cell, price or position is other than before.
    pub has_changed: bool,
    /// Whether any painting is gone because the map could not tell it from the source's cells.
    pub(super) may_have_lost_painting: bool,
    /// The routes with a stop that the source no longer has a cell for.
    pub moved_routes: Vec<String>,
    /// The terrains that the user had named or priced, and that the source no longer has.
    pub(super) emptied_terrains: Vec<String>,
    /// How many painted cells stay.
    pub kept: usize,
    /// How many of those cover a change in the source.
    pub(super) covering: usize,
    /// How many have no place among the new cells.
    pub(super) dropped: usize,
}

impl Reimport {
    /// What the user would want to look at, in whole sentences.
    pub fn losses(&self) -> Option<String> {
        let (covering, dropped) = (counted(self.covering, "cell"), counted(self.dropped, "cell"));
        let [moved, emptied] =
            [&self.moved_routes, &self.emptied_terrains].map(|names| abridged(names.clone()).join(", "));
        let losses = [
            self.may_have_lost_painting.then(|| {
                "Its cells replace all of the map's, which could not tell what you had painted.".to_owned()
            }),
            (self.covering > 0).then(|| format!("Your painting hides its changes to {covering}.")),
            (self.dropped > 0).then(|| format!("It has no place for your painting on {dropped}.")),
            (!moved.is_empty())
                .then(|| format!("These routes had stops outside it, which are now on its edge: {moved}.")),
            (!emptied.is_empty()).then(|| {
                format!("It no longer has these terrains, so your prices for them do not apply: {emptied}.")
            }),
        ];
        losses.into_iter().flatten().reduce(|all, next| format!("{all} {next}"))
    }
}
