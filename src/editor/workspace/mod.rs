//! The frame around the maps: the view, the theme, the help and the reference image.

mod command;
mod reference;
mod state;

pub use command::WorkspaceCommand;
pub use reference::{Picture, fitted_reference, read_picture};
pub use state::{Dialog, Workspace};
