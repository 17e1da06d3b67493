//! The window, driven through egui_kittest.

mod explain;
mod export;
mod files;
mod harness;
mod import;
mod routes;
mod shell;
mod soak;
mod tools;
