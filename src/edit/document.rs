//! A map being edited.

use super::{History, Revision, Selection, Sheet};
use crate::map::Map;

/// Stands for a stroke or drag in progress. Once that has ended, calls made with it do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenEdit(u64);

#[derive(Debug)]
struct Draft {
    edit: OpenEdit,
    name: String,
    map: Map,
}

/// The only way to change a map in the editor.
///
/// Every change works on a copy that replaces the map once it has succeeded, so an error or a panic leaves
/// nothing half done. A change that changes nothing makes no undo step.
#[derive(Debug)]
pub struct Document {
    history: History,
    draft: Option<Draft>,
    edits_opened: u64,
    /// The step that [`edit_merging`](Self::edit_merging) may still add to.
    mergeable: Option<Revision>,
    version: u64,
    saved: Option<Revision>,
}

impl Document {
    /// A document with nothing to save.
    pub fn new(map: Map) -> Self {
        Self::with_byte_cap(map, History::DEFAULT_BYTE_CAP)
    }

    /// A document whose history holds at most this much memory, or else one step.
    pub fn with_byte_cap(map: Map, byte_cap: usize) -> Self {
        let history = History::new(map, byte_cap);
        let saved = Some(history.revision());
        Self { history, draft: None, edits_opened: 0, mergeable: None, version: 0, saved }
    }

    /// The map as it is shown, with any edit in progress.
    pub fn map(&self) -> &Map {
        self.draft.as_ref().map_or(self.history.map(), |draft| &draft.map)
    }

    /// The map without the edit in progress: the one that [`revision`](Self::revision) names.
    pub fn committed(&self) -> &Map {
        self.history.map()
    }

    pub fn selection(&self) -> Option<&Selection> {
        self.history.selection()
    }

    /// A copy of the committed map and the selection, for an [`Action`](super::Action) to work on.
    pub fn sheet(&self) -> Sheet {
        Sheet { map: self.committed().clone(), selection: self.selection().cloned() }
    }

    pub const fn history(&self) -> &History {
        &self.history
    }

    /// Grows whenever [`map`](Self::map) changes, by undo too.
    pub const fn version(&self) -> u64 {
        self.version
    }

    pub fn revision(&self) -> Revision {
        self.history.revision()
    }

    /// Notes that the file holds this revision, which may no longer be the current one.
    pub const fn mark_saved(&mut self, revision: Revision) {
        self.saved = Some(revision);
    }

    /// Notes that no file holds any revision, as for a recovered map.
    pub const fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.revision())
    }

    /// Makes one undo step. An edit in progress is committed first.
    pub fn edit<T, E>(
        &mut self,
        name: impl Into<String>,
        change: impl FnOnce(&mut Map) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut map = self.map().clone();
        let outcome = change(&mut map)?;
        self.replace(name, map);
        Ok(outcome)
    }

    /// Swaps in another map, as one step if it differs. An edit in progress is committed first.
    pub fn replace(&mut self, name: impl Into<String>, map: Map) {
        self.commit_draft();
        self.version += u64::from(self.history.push(name.into(), map));
    }

    /// Takes over the outcome of an action, as one step if its map differs.
    pub fn accept(&mut self, name: impl Into<String>, sheet: Sheet) {
        self.replace(name, sheet.map);
        self.history.select(sheet.selection);
    }

    /// Like [`edit`](Self::edit), but calls in a row with one name share a step, as a dragged slider needs.
    pub fn edit_merging<T, E>(
        &mut self,
        name: impl Into<String>,
        change: impl FnOnce(&mut Map) -> Result<T, E>,
    ) -> Result<T, E> {
        let (name, mut map) = (name.into(), self.map().clone());
        let outcome = change(&mut map)?;
        if map != *self.map() {
            self.commit_draft();
            // A saved state stays in the history, so that undo can return to it.
            let merges = self.mergeable == Some(self.revision()) && self.is_unsaved();
            if merges && self.history.undo_name() == Some(&name) {
                self.history.pop();
            }
            self.mergeable = self.history.push(name, map).then(|| self.revision());
            self.version += 1;
        }
        Ok(outcome)
    }

    /// Makes the next [`edit_merging`](Self::edit_merging) start a step of its own.
    pub const fn end_merging(&mut self) {
        self.mergeable = None;
    }

    /// Opens an edit that shows at once and becomes one step when committed. An earlier one is committed.
    pub fn begin(&mut self, name: impl Into<String>) -> OpenEdit {
        self.commit_draft();
        self.edits_opened += 1;
        let edit = OpenEdit(self.edits_opened);
        self.draft = Some(Draft { edit, name: name.into(), map: self.committed().clone() });
        edit
    }

    /// Whether a stroke or drag is in progress.
    pub const fn is_editing(&self) -> bool {
        self.draft.is_some()
    }

    pub fn is_open(&self, edit: OpenEdit) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.edit == edit)
    }

    /// Adds to an open edit, as each move of a brush does.
    pub fn amend<E>(
        &mut self,
        edit: OpenEdit,
        change: impl FnOnce(&mut Map) -> Result<(), E>,
    ) -> Result<(), E> {
        self.change_draft(edit, self.map().clone(), change)
    }

    /// Does an open edit afresh from the map as it was at the start, as each move of a dragged shape does.
    pub fn redraft<E>(
        &mut self,
        edit: OpenEdit,
        change: impl FnOnce(&mut Map) -> Result<(), E>,
    ) -> Result<(), E> {
        self.change_draft(edit, self.committed().clone(), change)
    }

    pub fn commit(&mut self, edit: OpenEdit) {
        if self.is_open(edit) {
            self.commit_draft();
        }
    }

    pub fn abort(&mut self, edit: OpenEdit) {
        if self.is_open(edit) {
            self.abort_draft();
        }
    }

    /// Takes back the edit in progress or else the last step.
    pub fn undo(&mut self) {
        if !self.abort_draft() {
            self.jump(self.history.position().saturating_sub(1));
        }
    }

    pub fn redo(&mut self) {
        self.jump(self.history.position() + 1);
    }

    /// Undoes or redoes until this many of the history's steps are applied.
    pub fn jump(&mut self, position: usize) {
        self.abort_draft();
        self.end_merging();
        let before = self.revision();
        self.history.jump(position);
        self.version += u64::from(self.revision() != before);
    }

    fn change_draft<E>(
        &mut self,
        edit: OpenEdit,
        mut map: Map,
        change: impl FnOnce(&mut Map) -> Result<(), E>,
    ) -> Result<(), E> {
        if let Some(draft) = self.draft.as_mut().filter(|draft| draft.edit == edit) {
            change(&mut map)?;
            if map != draft.map {
                draft.map = map;
                self.version += 1;
            }
        }
        Ok(())
    }

    fn commit_draft(&mut self) {
        if let Some(draft) = self.draft.take() {
            self.history.push(draft.name, draft.map);
        }
    }

    /// Returns whether the map changed back.
    fn abort_draft(&mut self) -> bool {
        let changed = self.draft.take().is_some_and(|draft| draft.map != *self.committed());
        self.version += u64::from(changed);
        changed
    }
}
