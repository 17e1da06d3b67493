//! Edits that did not happen.

use crate::{
    grid::SizeError,
    map::MapError,
    search::{Cancelled, SearchError},
};

/// Why an edit was not made. The map is as it was.
#[derive(Debug, thiserror::Error)]
pub enum EditError {
    #[error("nothing is selected: drag out a selection first")]
    NoSelection,
    #[error("the map has no room for the pasted terrains: it can have at most 255")]
    PaletteFull,
    #[error(transparent)]
    Map(#[from] MapError),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
