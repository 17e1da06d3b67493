//! Which of the workspace's own dialogs are open.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Palette,
    Shortcuts,
}

#[derive(Debug, Default)]
pub struct Workspace {
    pub dialog: Option<Dialog>,
}
