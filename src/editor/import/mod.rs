//! Bringing in other tools' maps: the preview, importing again, and the world frame.

mod command;
mod preview;
mod reading;
mod reimport;
mod state;

pub use command::ImportCommand;
pub use preview::Preview;
pub use reading::{Reading, SourceValue};
pub use state::{FrameDraft, ImportState};
pub(super) use state::{is_busy, poll};
