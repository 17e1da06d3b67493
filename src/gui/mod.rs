//! The window. Widgets show the [`Editor`](crate::editor::Editor) and call its methods; none changes a map.

pub mod canvas;
pub mod theme;
pub mod widgets;

mod app;
mod area;
mod empty_paste;
mod explain;
mod export;
mod files;
mod icons;
mod import;
mod keys;
mod launch;
mod layout;
mod routes;
mod tools;
mod workspace;

pub use app::App;
pub use area::Area;
pub use launch::{LaunchError, run};
pub use lucide_icons::Icon;
