//! The window's side of opening, saving and recovering maps.

mod area;
mod path_dialog;
mod question;
mod system_dialog;

pub use area::{FilesArea, icon};
