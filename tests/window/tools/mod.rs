//! The tools, the palette, the history and the map's dialogs, used as a person would.

mod background;
mod clipboard;
mod dialogs;
mod looking;
mod painting;
mod palette;
#[path = "../../editor/edit/pictures.rs"]
mod pictures;
mod selecting;
