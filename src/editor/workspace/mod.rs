//! The frame around the maps: the view, the theme, the help and the reference image.

mod command;
mod state;

pub use command::WorkspaceCommand;
pub use state::{Dialog, Workspace};
