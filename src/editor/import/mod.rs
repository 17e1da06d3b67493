//! Reading other tools' maps.

use super::{AreaCommand, Editor, Spec};

#[derive(Default)]
pub struct ImportState {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportCommand {}

impl AreaCommand for ImportCommand {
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
