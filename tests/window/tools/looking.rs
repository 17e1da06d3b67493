//! Ways to set up a window and to look at its map.

use super::pictures::{drawn, picture};
use crate::harness::Window;

/// A window on a map of the default palette's symbols, with a space between rows.
pub fn window_on(rows: &str) -> Window {
    Window::new(drawn(rows))
}

pub fn seen(window: &Window) -> String {
    picture(window.map())
}

pub fn steps(window: &Window) -> Vec<&str> {
    window.editor().tab().document.history().steps().collect()
}

pub fn selected(window: &Window) -> usize {
    window.editor().tab().document.selection().map_or(0, |selection| selection.count())
}
