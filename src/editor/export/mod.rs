//! Writing paths, maps and fields for other tools.

mod command;
mod delivery;
mod dialog;
mod order;
mod preview;
mod settings;

pub use command::ExportCommand;
pub use delivery::TabExport;
pub use dialog::ExportState;
pub(super) use dialog::{is_busy, poll};
pub use order::ExportError;
pub use preview::{Preview, Sample};
pub use settings::{Detail, ExportSettings, Subject};
