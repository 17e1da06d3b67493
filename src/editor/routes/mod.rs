//! Routes, profiles and searches.

use super::{AreaCommand, Editor, Spec};

#[derive(Default)]
pub struct RoutesState {}

#[derive(Default)]
pub struct TabRoutes {}

#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct RoutesSettings {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoutesCommand {}

impl AreaCommand for RoutesCommand {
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
