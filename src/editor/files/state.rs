//! What the editor knows about files.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
};

use super::{
    Question, Stamp, chooser::Choosing, close, outside_change, recent::Recent, recovery::Recovery,
    save::Saves, watcher::FileWatcher,
};
use crate::{
    editor::{Editor, TabId},
    map::Map,
};

#[derive(Default)]
pub struct FilesState {
    /// Off until the real window starts, so that tests type their paths.
    pub system_dialogs: bool,
    pub(super) choosing: Option<Choosing>,
    pub(super) questions: VecDeque<Question>,
    pub(super) recent: Recent,
    pub(super) recovery: Recovery,
    pub(super) watcher: FileWatcher,
    /// The window closes once the files being written are complete.
    pub(super) quitting: bool,
    /// Tabs that close once their background edits have ended, since those decide whether they are unsaved.
    pub(super) closing: Vec<TabId>,
}

/// A tab's ties to the disk.
#[derive(Default)]
pub struct TabFile {
    pub(super) home: Option<Home>,
    pub(super) saves: Saves,
    /// The file that the map was imported from, and its state when last looked at.
    pub(super) source: Option<(PathBuf, Option<Stamp>)>,
    /// The same for the files that it refers to, and for the path that is being judged.
    pub(super) source_parts: Vec<(PathBuf, Option<Stamp>)>,
    pub(super) judged: Option<(PathBuf, Option<Stamp>)>,
}

/// The `.ron` file that a tab saves to.
pub(super) struct Home {
    pub path: PathBuf,
    /// The file's state when this editor last read or wrote it. A save replaces no other state unasked.
    pub known: Option<Stamp>,
    /// What the file held then, which tells a real change from a mere touch.
    pub content: Option<Map>,
    /// Its state when last looked at, so that each change is dealt with once.
    pub seen: Option<Stamp>,
}

impl Home {
    pub fn new(path: PathBuf, known: Option<Stamp>, content: Option<Map>) -> Self {
        Self { path, known, content, seen: known }
    }
}

impl TabFile {
    /// The file that Save writes; none for a new or imported map.
    pub fn path(&self) -> Option<&Path> {
        self.home.as_ref().map(|home| home.path.as_path())
    }
}

/// What messages and titles call a file.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub(in crate::editor) fn poll(editor: &mut Editor) {
    editor.files.questions.retain(|question| question.tab.is_none_or(|tab| editor.tabs.get(tab).is_some()));
    editor.resume_saves();
    outside_change::poll(editor);
    editor.update_recovery_copies();
    close::poll(editor);
}

pub(in crate::editor) fn is_busy(editor: &Editor) -> bool {
    editor.files.quitting
        || !editor.files.closing.is_empty()
        || editor.tabs.iter().any(|tab| tab.file.saves.is_busy())
}
