//! Opening, saving and recovering maps.

use super::{AreaCommand, Editor, Spec};

#[derive(Default)]
pub struct FilesState {}

#[derive(Default)]
pub struct TabFile {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilesCommand {}

impl AreaCommand for FilesCommand {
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

impl TabFile {
    pub fn path(&self) -> Option<&std::path::Path> {
        None
    }
}

impl Editor {
    /// Called once by the real window, with the files named on the command line.
    pub fn start(&mut self, files: Vec<std::path::PathBuf>) {
        for path in files {
            if let Some(map) = self.notices.report(crate::Map::load(&path)) {
                self.tabs.open(path.file_name().unwrap_or_default().to_string_lossy(), map);
            }
        }
    }

    pub fn request_close(&mut self, tab: super::TabId) {
        self.tabs.close(tab);
    }

    pub fn request_quit(&mut self) {
        self.request(super::Request::Quit);
    }
}
