//! The files opened last.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{editor::Editor, format::write_safely};

const MOST_RECENT: usize = 10;
const LIST_FILE: &str = "recent.ron";

/// Newest first.
#[derive(Default)]
pub(super) struct Recent(Vec<PathBuf>);

impl Recent {
    /// A missing or damaged list is an empty one.
    pub fn load(data_folder: &Path) -> Self {
        let text = fs::read_to_string(data_folder.join(LIST_FILE)).unwrap_or_default();
        Self(ron::from_str(&text).unwrap_or_default())
    }
}

impl Editor {
    /// Newest first.
    pub fn recent_files(&self) -> &[PathBuf] {
        &self.files.recent.0
    }

    pub fn remember_file(&mut self, path: &Path) {
        let others = self.recent_files().iter().filter(|other| *other != path).cloned();
        self.set_recent_files(std::iter::once(path.to_owned()).chain(others).take(MOST_RECENT).collect());
    }

    pub(super) fn set_recent_files(&mut self, files: Vec<PathBuf>) {
        if files == self.recent_files() {
            return;
        }
        let spellable: Vec<_> = files.iter().filter_map(|path| path.to_str()).collect();
        let (text, folder) = (ron::to_string(&spellable).unwrap_or_default(), self.data_folder().to_owned());
        self.files.recent = Recent(files);
        let write = move || {
            fs::create_dir_all(&folder)?;
            write_safely(&folder.join(LIST_FILE), |out| Ok(out.write_all(text.as_bytes())?))
        };
        // The list is a convenience, so a failure to keep it is not worth a message.
        self.spawn_uncancellable("Noting recent files", move |_| write(), |_, _| ());
    }
}
