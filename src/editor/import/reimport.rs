//! Taking a map's cells from its source again.

use super::{Preview, Reading, merge::merge};
use crate::{
    editor::{
        Editor, TabId,
        files::{Question, file_name},
    },
    format::FormatError,
    map::{ImportOptions, Map, Source},
};

impl Editor {
    /// Called when a tab's source has changed on disk.
    pub fn offer_reimport(&mut self, tab: TabId) {
        if self.import.following.contains(&tab) {
            return self.reimport(tab);
        }
        let Some((name, source)) = self.tabs.get(tab).map(|tab| &tab.name).zip(self.source_of(tab)) else {
            return;
        };
        let source = file_name(&source.path);
        let title = if *name == source {
            format!("{source} has changed")
        } else {
            format!("{source}, the source of {name}, has changed")
        };
        let text = "Re-importing takes its cells in place of the ones here, and keeps your routes, profiles and prices. \
                    Undo brings the old cells back.";
        let follow = move |editor: &mut Self| {
            editor.import.following.insert(tab);
            editor.reimport(tab);
        };
        let question = Question::new(title, text).answer("Re-import", move |editor| editor.reimport(tab));
        self.ask(question.answer("On every change", follow).declined_as("Not now"));
    }

    /// Reads the source with the choices made before. Where they no longer suffice, the preview asks.
    pub(super) fn reimport(&mut self, tab: TabId) {
        let Some(Source { path, options, .. }) = self.source_of(tab).cloned() else { return };
        let task = self.spawn(
            &format!("Reading {}", file_name(&path)),
            move |_| Reading::of(&path, &options),
            move |editor, reading| editor.finish_reimport(tab, reading),
        );
        if let Some(outdated) = self.import.reimports.insert(tab, task) {
            self.tasks.cancel(outdated);
        }
    }

    pub(super) fn preview_source(&mut self, tab: TabId) {
        if let Some(source) = self.source_of(tab) {
            self.queue_preview(Preview::new(source.path.clone(), source.options.clone(), Some(tab)));
        }
    }

    pub(super) fn take_reimported(&mut self, tab: TabId, fresh: Map) {
        let Some(tab) = self.tabs.get_mut(tab) else { return };
        let (revision, size) = (tab.document.revision(), tab.map().size());
        let Some(moved) = self.notices.report(tab.document.edit("Re-import", |map| merge(map, fresh))) else {
            return;
        };
        if tab.map().size() != size {
            tab.view.fit();
        }
        if !moved.is_empty() {
            self.notices.warn(format_args!(
                "The map shrank, so these routes now end at its edge: {}.",
                moved.join(", ")
            ));
        } else if tab.document.revision() == revision {
            self.notices.info(format_args!("{} already matches its source.", tab.name));
        } else {
            self.notices.info(format_args!("Re-imported {}.", tab.name));
        }
    }

    fn finish_reimport(&mut self, tab: TabId, reading: Result<Reading, FormatError>) {
        self.import.reimports.remove(&tab);
        let has_choices =
            self.source_of(tab).is_some_and(|source| source.options != ImportOptions::default());
        match reading.map(|reading| reading.finished_map().cloned()) {
            Ok(Some(fresh)) => self.take_reimported(tab, fresh),
            Err(error) if !has_choices => self.notices.error(error),
            _ => self.preview_source(tab),
        }
    }

    fn source_of(&self, tab: TabId) -> Option<&Source> {
        self.tabs.get(tab)?.map().source.as_ref()
    }
}
