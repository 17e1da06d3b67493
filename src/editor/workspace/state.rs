//! Which of the workspace's own dialogs are open.

use crate::editor::Editor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Palette,
    Shortcuts,
    Samples,
    About,
}

#[derive(Debug, Default)]
pub struct Workspace {
    pub dialog: Option<Dialog>,
    /// Whether the card that greets a new user is on the canvas.
    pub welcoming: bool,
}

impl Editor {
    /// Takes the welcome card away for good, if it is showing.
    pub fn end_welcome(&mut self) {
        if std::mem::take(&mut self.workspace.welcoming) {
            self.settings.welcome = false;
        }
    }
}
