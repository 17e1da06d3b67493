//! The painting tools, the palette and the history.

mod brush_fit;
mod clipboard;
mod command;
mod dialog;
mod highlight;
mod new_map;
mod palette;
mod perform;
mod spec;
mod state;

pub use command::ToolsCommand;
pub use dialog::ToolsDialog;
pub use new_map::{MapChoices, MapKind, NewMap};
pub use state::{TabTools, ToolsSettings, ToolsState};
pub(super) use state::{is_busy, poll};
