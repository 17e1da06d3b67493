//! Taking a map's cells from its source again.

use std::{thread, time::Duration};

use super::Preview;
use crate::{
    editor::{
        Editor, TabId, TaskId,
        files::{Question, SETTLING_TIME, file_name},
    },
    format::{
        FormatError,
        import::{self, Painting, Reimport, Survey, merge, survey_source},
        wording::counted,
    },
    map::{ImportOptions, Map, Source},
};

const KEEPS_PAINTING: &str =
    "Re-importing takes its new cells, and keeps your painting, routes, profiles and prices.";
const REPLACES_ALL: &str = "This map was resized, turned or saved by an older version, so it cannot tell your painting from \
    its source's cells. Re-importing replaces them all, and keeps your routes, profiles and prices. Undo brings the old \
    cells back.";

impl Editor {
    /// Called when a tab's source, or a file that it refers to, has been written.
    pub(in crate::editor) fn notice_source(&mut self, tab: TabId) {
        match self.knows_painting(tab) {
            true if self.import.following.contains(&tab) => {
                self.reimport_after(SETTLING_TIME, tab, Painting::Kept)
            }
            true => self.look_at_source(tab, SETTLING_TIME),
            false => self.offer_reimport(tab),
        }
    }

    /// After a `delay`, offers to re-import a map if its source gives other cells than it last did.
    pub(in crate::editor) fn look_at_source(&mut self, tab: TabId, delay: Duration) {
        let Some((mut map, source)) = self.map_and_source(tab) else { return };
        if !self.knows_painting(tab) || !source.path.is_file() {
            return;
        }
        let name = format!("Reading {}", file_name(&source.path));
        let has_changed = move |_: &_| {
            thread::sleep(delay);
            import::reimport(&mut map, &[]).ok().is_none_or(|outcome| outcome.has_changed)
        };
        self.spawn(&name, has_changed, move |editor, has_changed| {
            if has_changed {
                editor.offer_reimport(tab);
            }
        });
    }

    /// Re-imports, but asks first if that may lose painting.
    pub(super) fn request_reimport(&mut self, tab: TabId) {
        if self.knows_painting(tab) {
            return self.reimport(tab, Painting::Kept);
        }
        let question = Question::new("Replace every cell?", REPLACES_ALL).about(tab);
        self.ask(question.answer("Re-import", move |editor| editor.reimport(tab, Painting::Dropped)));
    }

    /// Reads the source with the choices made before. Where they no longer suffice, the preview asks.
    pub(super) fn reimport(&mut self, tab: TabId, painting: Painting) {
        self.reimport_after(Duration::ZERO, tab, painting);
    }

    pub(super) fn preview_source(&mut self, tab: TabId) {
        if let Some(source) = self.source_of(tab).cloned() {
            self.queue_preview(Preview::new(source.path, source.options, Some(tab)));
        }
    }

    /// Merges in the background, and again if the map is edited meanwhile.
    pub(super) fn take_reimported(&mut self, tab: TabId, fresh: Map, painting: Painting) {
        let Some((old, source)) = self.map_and_source(tab) else { return };
        let (name, mut map) = (file_name(&source.path), old.clone());
        let task = self.spawn(
            &format!("Re-importing {name}"),
            move |_| (merge(&mut map, &fresh, painting).map(|outcome| (map, outcome)), fresh),
            move |editor, (merged, fresh)| {
                if editor.tabs.get(tab).is_some_and(|tab| tab.document.is_editing() || *tab.map() != old) {
                    editor.take_reimported(tab, fresh, painting);
                } else if let Some((map, outcome)) = editor.notices.report(merged) {
                    editor.accept_merged(tab, &name, map, &outcome);
                }
            },
        );
        self.supersede_reimport(tab, task);
    }

    fn accept_merged(&mut self, tab: TabId, name: &str, merged: Map, outcome: &Reimport) {
        self.import.reimports.remove(&tab);
        let Some(tab) = self.tabs.get_mut(tab) else { return };
        let size = tab.map().size();
        tab.document.replace("Re-import", merged);
        if tab.map().size() != size {
            tab.view.fit();
        }
        match outcome.losses() {
            Some(losses) => self.notices.warn(format_args!("Re-imported {name}. {losses}")),
            None if !outcome.has_changed => self.notices.info(format_args!("{name} has nothing new.")),
            None => self.notices.info(format_args!("Re-imported {name}.{}", kept(outcome))),
        }
    }

    fn offer_reimport(&mut self, tab: TabId) {
        let Some((open, source)) = self.tabs.get(tab).zip(self.source_of(tab)) else { return };
        let (name, source) = (&open.name, file_name(&source.path));
        let title = if *name == source {
            format!("{source} has changed")
        } else {
            format!("{source}, the source of {name}, has changed")
        };
        let (text, painting) = if self.knows_painting(tab) {
            (KEEPS_PAINTING, Painting::Kept)
        } else {
            (REPLACES_ALL, Painting::Dropped)
        };
        let follow = move |editor: &mut Self| {
            editor.import.following.insert(tab);
            editor.reimport(tab, painting);
        };
        let question = Question::new(title, text)
            .about(tab)
            .answer("Re-import", move |editor| editor.reimport(tab, painting));
        self.ask(question.answer("On every change", follow).declined_as("Not now"));
    }

    fn reimport_after(&mut self, delay: Duration, tab: TabId, painting: Painting) {
        let Some((map, source)) = self.map_and_source(tab) else { return };
        let task = self.spawn(
            &format!("Reading {}", file_name(&source.path)),
            move |_| {
                thread::sleep(delay);
                survey_source(&map, &source)
            },
            move |editor, survey| editor.finish_reimport(tab, survey, painting),
        );
        self.supersede_reimport(tab, task);
    }

    fn supersede_reimport(&mut self, tab: TabId, task: TaskId) {
        if let Some(outdated) = self.import.reimports.insert(tab, task) {
            self.tasks.cancel(outdated);
        }
    }

    fn finish_reimport(&mut self, tab: TabId, survey: Result<Survey, FormatError>, painting: Painting) {
        self.import.reimports.remove(&tab);
        let has_choices =
            self.source_of(tab).is_some_and(|source| source.options != ImportOptions::default());
        match survey {
            Ok(survey) => match (survey.finished_map(), survey.map().source.clone()) {
                (Some(fresh), _) => self.take_reimported(tab, fresh.clone(), painting),
                (None, Some(source)) => {
                    self.queue_preview(Preview::new(source.path, source.options, Some(tab)))
                }
                (None, None) => {}
            },
            Err(_) if has_choices => self.preview_source(tab),
            Err(error) => self.notices.error(error),
        }
    }

    fn source_of(&self, tab: TabId) -> Option<&Source> {
        self.tabs.get(tab)?.map().source.as_ref()
    }

    /// Copies for a background task.
    fn map_and_source(&self, tab: TabId) -> Option<(Map, Source)> {
        let source = self.source_of(tab)?.clone();
        Some((self.tabs.get(tab)?.map().clone(), source))
    }

    fn knows_painting(&self, tab: TabId) -> bool {
        self.tabs.get(tab).is_some_and(|tab| tab.map().imported_cells().is_some())
    }
}

fn kept(outcome: &Reimport) -> String {
    let cells = counted(outcome.kept, "cell");
    if outcome.kept == 0 { String::new() } else { format!(" Your painting stays on {cells}.") }
}
