//! The editor's state and commands. Nothing here knows of egui, so all of it runs without a window.

pub mod explain;
pub mod export;
pub mod files;
pub mod import;
pub mod routes;
pub mod tools;
pub mod workspace;

mod command;
mod notices;
mod settings;
mod shortcut;
mod state;
mod tabs;
mod tasks;
mod view;

pub use command::{AreaCommand, Command, Menu, Spec};
pub use notices::{Notice, Notices, Severity};
pub use settings::{Settings, ThemeChoice};
pub use shortcut::Shortcut;
pub use state::{Editor, Request};
pub use tabs::{Tab, TabId, Tabs};
pub use tasks::{Task, TaskId, Tasks};
pub use view::View;
