//! Why this path, or why none.

use super::{AreaCommand, Editor, Spec};

#[derive(Default)]
pub struct ExplainState {}

#[derive(Default)]
pub struct TabExplain {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExplainCommand {}

impl AreaCommand for ExplainCommand {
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
