//! The real window, driven with no display and with a data folder of its own.

mod window;

pub use egui_kittest::kittest::Queryable;
pub use window::{Window, blank_map};
