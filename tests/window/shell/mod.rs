//! The frame of the window: the view, the textures, tabs, commands and background work.

mod commands;
mod tabs;
mod tasks;
mod textures;
mod view;
