//! Writing paths, maps and fields for other tools.

use super::{AreaCommand, Editor, Spec};

#[derive(Default)]
pub struct ExportState {}

#[derive(Default)]
pub struct TabExport {}

#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct ExportSettings {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportCommand {}

impl AreaCommand for ExportCommand {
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
