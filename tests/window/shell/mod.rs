//! The frame of the window: the view, the textures, tabs, commands and background work.

mod commands;
mod dialogs;
mod input;
mod reference;
mod settings;
mod tabs;
mod tasks;
mod textures;
mod view;
