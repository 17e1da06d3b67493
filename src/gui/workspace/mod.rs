//! The frame around the canvas: menus, tabs, the status bar, notices and help.

mod floating;
mod menus;
mod notices;
mod palette;
mod shortcuts;
mod status;
mod tabs;

pub(super) use floating::WorkspaceUi;
pub(super) use menus::menu_bar;
pub(super) use status::status_bar;
