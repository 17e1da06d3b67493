//! Taking a map's cells from its source again.

use super::{Preview, Reading};
use crate::{
    editor::{
        Editor, TabId,
        files::{Question, file_name},
    },
    format::{
        FormatError,
        import::{Reimport, merge, read_source},
        wording::counted,
    },
    map::{ImportOptions, Map, Source},
};

/// What becomes of the cells that were painted since the map was imported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Painting {
    Kept,
    Dropped,
}

impl Editor {
    /// Called when a tab's source has changed on disk.
    pub fn offer_reimport(&mut self, tab: TabId) {
        if self.import.following.contains(&tab) {
            return self.reimport(tab, Painting::Kept);
        }
        let Some((open, source)) = self.tabs.get(tab).zip(self.source_of(tab)) else { return };
        let (name, source) = (&open.name, file_name(&source.path));
        let title = if *name == source {
            format!("{source} has changed")
        } else {
            format!("{source}, the source of {name}, has changed")
        };
        let text = if open.map().imported_cells().is_some() {
            "Re-importing takes its new cells, and keeps your painting, routes, profiles and prices."
        } else {
            "Re-importing takes its cells in place of all those here, with anything that you painted on them, and \
             keeps your routes, profiles and prices. Undo brings the old cells back."
        };
        let follow = move |editor: &mut Self| {
            editor.import.following.insert(tab);
            editor.reimport(tab, Painting::Kept);
        };
        let question = Question::new(title, text)
            .answer("Re-import", move |editor| editor.reimport(tab, Painting::Kept));
        self.ask(question.answer("On every change", follow).declined_as("Not now"));
    }

    /// Offers to re-import a map that has just been opened, if its source has changed since it was last read.
    pub fn look_at_source(&mut self, tab: TabId) {
        let Some((open, source)) = self.tabs.get(tab).zip(self.source_of(tab).cloned()) else { return };
        let mut map = open.map().clone();
        if map.imported_cells().is_none() || !source.path.is_file() {
            return;
        }
        let name = format!("Reading {}", file_name(&source.path));
        let mut merged = move || merge(&mut map, read_source(&source).ok()?).ok();
        self.spawn(
            &name,
            move |_| merged().is_none_or(|outcome| outcome.has_changed),
            move |editor, has_changed| {
                if has_changed {
                    editor.offer_reimport(tab);
                }
            },
        );
    }

    /// Reads the source with the choices made before. Where they no longer suffice, the preview asks.
    pub(super) fn reimport(&mut self, tab: TabId, painting: Painting) {
        let Some(Source { path, options, .. }) = self.source_of(tab).cloned() else { return };
        let task = self.spawn(
            &format!("Reading {}", file_name(&path)),
            move |_| Reading::of(&path, &options),
            move |editor, reading| editor.finish_reimport(tab, reading, painting),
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

    pub(super) fn take_reimported(&mut self, tab: TabId, fresh: Map, painting: Painting) {
        let name = self.source_of(tab).map(|source| file_name(&source.path)).unwrap_or_default();
        let Some(tab) = self.tabs.get_mut(tab) else { return };
        let size = tab.map().size();
        let merged = tab.document.edit("Re-import", |map| {
            map.source
                .iter_mut()
                .filter(|_| painting == Painting::Dropped)
                .for_each(|source| source.cells = None);
            merge(map, fresh)
        });
        let Some(outcome) = self.notices.report(merged) else { return };
        if tab.map().size() != size {
            tab.view.fit();
        }
        match outcome.losses() {
            Some(losses) => self.notices.warn(format_args!("Re-imported {name}. {losses}")),
            None if !outcome.has_changed => self.notices.info(format_args!("{name} has nothing new.")),
            None => self.notices.info(format_args!("Re-imported {name}.{}", kept(&outcome))),
        }
    }

    fn finish_reimport(&mut self, tab: TabId, reading: Result<Reading, FormatError>, painting: Painting) {
        self.import.reimports.remove(&tab);
        let has_choices =
            self.source_of(tab).is_some_and(|source| source.options != ImportOptions::default());
        match reading.map(|reading| reading.finished_map().cloned()) {
            Ok(Some(fresh)) => self.take_reimported(tab, fresh, painting),
            Err(error) if !has_choices => self.notices.error(error),
            _ => self.preview_source(tab),
        }
    }

    fn source_of(&self, tab: TabId) -> Option<&Source> {
        self.tabs.get(tab)?.map().source.as_ref()
    }
}

fn kept(outcome: &Reimport) -> String {
    if outcome.kept == 0 {
        String::new()
    } else {
        format!(" Your painting stays on {}.", counted(outcome.kept, "cell"))
    }
}
