//! The tools, the palette, the history and the map's dialogs, used as a person would.

mod background;
mod clipboard;
mod dialogs;
mod painting;
mod palette;
#[path = "../../editor/edit/pictures.rs"]
mod pictures;
mod selecting;

use pictures::{drawn, picture};

use crate::harness::Window;

/// A window on a map of the default palette's symbols, with a space between rows.
fn window_on(rows: &str) -> Window {
    Window::new(drawn(rows))
}

fn seen(window: &Window) -> String {
    picture(window.map())
}

fn steps(window: &Window) -> Vec<&str> {
    window.editor().tab().document.history().steps().collect()
}

fn selected(window: &Window) -> usize {
    window.editor().tab().document.selection().map_or(0, |selection| selection.count())
}
