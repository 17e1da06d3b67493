//! The painting tools, the palette and the history.

mod area;
mod colour;
mod cursor;
mod dialogs;
mod history;
mod icons;
mod new_map;
mod options;
mod palette;
mod region;
mod resize;
mod stamp;

pub use area::ToolsArea;
pub use icons::icon;
