//! The painting tools, the palette and the history.

use super::{AreaCommand, Editor, Spec};

#[derive(Default)]
pub struct ToolsState {}

#[derive(Default)]
pub struct TabTools {}

#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct ToolsSettings {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolsCommand {}

impl AreaCommand for ToolsCommand {
    fn all() -> Vec<Self> {
        Vec::new()
    }

    fn spec(&self) -> Spec {
        match *self {}
    }

    fn run(&self, _editor: &mut Editor) {
        match *self {}
    }
}

pub(super) fn poll(_editor: &mut Editor) {}

pub(super) fn is_busy(_editor: &Editor) -> bool {
    false
}
