//! The controls that every panel and dialog is built from, so that they all look alike.

mod buttons;
mod choices;
mod commands;
mod containers;
mod fields;
mod figures;
mod legend;
mod progress;
mod rows;
mod text;

pub use buttons::{Confirm, button, icon_button, icon_toggle, primary_button, tooltip};
pub use choices::{combo, segmented};
pub use commands::{command_button, command_icon, command_tool, menu_item, submenu};
pub use containers::{bar_below, card, dialog, dialog_buttons, fold, section, section_with};
pub use fields::{typed, typed_cost, typed_name};
pub use figures::{count, duration, number, percent, position, signed};
pub use legend::{legend_entry, legend_ramp, swatch};
pub use progress::progress;
pub use rows::{column, field, list_row, row, slider, text_column, value_row};
pub use text::{badge, empty_state, explanation, figure, icon, key_cap, message, note};
