//! Routes, profiles and searches.

mod board;
mod commands;
mod inspector;
mod placing;
mod playback;
mod polling;
mod roster;
mod state;
mod stop;
mod table;

pub use board::{Change, Standing};
pub use commands::RoutesCommand;
pub use inspector::Inspector;
pub use placing::Placement;
pub use playback::Playback;
pub(super) use polling::{is_busy, poll};
pub use state::{RoutesSettings, RoutesState, TabRoutes};
pub use stop::Stop;
pub use table::MethodTable;
