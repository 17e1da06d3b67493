//! Progress through the stages of a large edit.

use crate::search::{Cancelled, Control};

/// Ends a stage, or the edit if it was cancelled. Edits share stages, so an earlier share is ignored.
pub(super) fn advance(control: &Control, done: f32) -> Result<(), Cancelled> {
    control.set_progress(control.progress().map_or(done, |before| before.max(done)));
    control.check()
}
