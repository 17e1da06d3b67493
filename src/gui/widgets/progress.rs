//! How far background work has come.

use egui::{ProgressBar, Response, Spinner, Ui};

use crate::gui::theme::{self, space};

/// A thin bar for the share that is done, or a spinner while that is unknown.
pub fn progress(ui: &mut Ui, share: Option<f32>) -> Response {
    let colours = theme::colours(ui);
    match share {
        Some(share) => {
            ui.add(ProgressBar::new(share).desired_width(90.0).desired_height(space::S).fill(colours.accent))
        }
        None => ui.add(Spinner::new().size(space::L).color(colours.accent_text)),
    }
}
