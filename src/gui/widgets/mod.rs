//! The controls that every panel and dialog is built from, so that they all look alike.

mod buttons;
mod choices;
mod commands;
mod containers;
mod fields;
mod legend;
mod progress;
mod rows;
mod text;

pub use buttons::{button, icon_button, icon_toggle, primary_button, tooltip};
pub use choices::{combo, segmented};
pub use commands::{command_button, command_icon, command_tool, menu_item, submenu};
pub use containers::{bar_below, card, dialog, dialog_buttons, section, section_with};
pub use fields::{column, duration, explanation, fold, percent, signed, text_column, typed};
pub use legend::{legend_entry, legend_ramp, swatch};
pub use progress::progress;
pub use rows::{field, list_row, row, slider, value_row};
pub use text::{badge, count, empty_state, figure, icon, key_cap, message, note, number};
