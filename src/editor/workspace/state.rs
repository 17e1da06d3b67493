//! Which of the workspace's own dialogs are open.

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
