//! The frame around the canvas: menus, tabs, the status bar, notices and help.

mod about;
mod floating;
mod menus;
mod notices;
mod palette;
mod reference;
mod samples;
mod shortcuts;
mod status;
mod tabs;
mod welcome;

pub(super) use floating::WorkspaceUi;
pub(super) use menus::menu_bar;
pub(super) use reference::reference_section;
pub(super) use status::status_bar;
