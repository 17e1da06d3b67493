//! Saving maps, off the window's thread and never over a change that the user has not seen.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
};

use super::{
    FileRequest, Question, Stamp,
    state::{Home, file_name},
};
use crate::{
    edit::Revision,
    editor::{Editor, TabId, TaskId},
    format::FormatError,
    map::Map,
};

/// What follows a save that succeeds.
#[derive(Clone, Copy)]
pub(super) enum Then {
    Stay,
    CloseTab,
    /// Save the other tabs too, then quit.
    Quit,
}

/// A tab's saves run one at a time, so that an older one cannot land on a newer.
#[derive(Default)]
pub(super) struct Saves {
    running: Option<TaskId>,
    waiting: VecDeque<Order>,
}

struct Order {
    /// A file that the user has agreed to replace. Without one, the tab's own file, if it is unchanged.
    replace: Option<PathBuf>,
    then: Then,
}

struct Saved {
    path: PathBuf,
    map: Map,
    revision: Revision,
    stamp: Option<Stamp>,
}

enum Refusal {
    ChangedOnDisk(PathBuf),
    Failed(FormatError),
}

impl Saves {
    pub fn is_busy(&self) -> bool {
        self.running.is_some() || !self.waiting.is_empty()
    }
}

impl Editor {
    pub(super) fn save(&mut self, id: TabId, then: Then) {
        match self.tabs.get(id) {
            Some(tab) if tab.file.home.is_some() || tab.file.saves.is_busy() => {
                self.order_save(id, None, then)
            }
            _ => self.save_as(id, then),
        }
    }

    pub(super) fn save_as(&mut self, id: TabId, then: Then) {
        let Some(tab) = self.tabs.get(id) else { return };
        let name = Path::new(&tab.name).with_extension("ron");
        let request = FileRequest::save(format!("Save {}", tab.name), name.to_string_lossy());
        self.tabs.activate(id);
        self.choose_file(request.filter("Wayfield maps", &["ron"]), move |editor, path| {
            editor.order_save(id, Some(path), then);
        });
    }

    /// Starts each tab's next save, once its last has ended in any way.
    pub(super) fn resume_saves(&mut self) {
        let mut due = Vec::new();
        for tab in self.tabs.iter_mut() {
            let (id, saves) = (tab.id(), &mut tab.file.saves);
            // Changes on disk are not looked into during a save, so they are afterwards.
            if saves.running.take_if(|task| !self.tasks.is_running(*task)).is_some() {
                self.files.watcher.touch();
            }
            if saves.running.is_none() {
                due.extend(saves.waiting.pop_front().map(|order| (id, order)));
            }
        }
        due.into_iter().for_each(|(id, order)| self.start_save(id, order));
    }

    fn order_save(&mut self, id: TabId, replace: Option<PathBuf>, then: Then) {
        if let Some(tab) = self.tabs.get_mut(id) {
            tab.file.saves.waiting.push_back(Order { replace, then });
            self.resume_saves();
        }
    }

    fn start_save(&mut self, id: TabId, Order { replace, then }: Order) {
        let Some(tab) = self.tabs.get(id) else { return };
        let (path, only_over) = match (replace, &tab.file.home) {
            (Some(path), _) => (path, None),
            (None, Some(home)) => (home.path.clone(), Some((home.known, home.content.clone()))),
            (None, None) => return self.save_as(id, then),
        };
        let (map, revision) = (tab.document.committed().clone(), tab.document.revision());
        let name = format!("Saving {}", file_name(&path));
        let write = move || {
            if only_over.is_some_and(|(known, content)| has_changed(&path, known, content.as_ref())) {
                return Err(Refusal::ChangedOnDisk(path));
            }
            map.save(&path).map_err(Refusal::Failed)?;
            Ok(Saved { stamp: Stamp::of(&path), path, map, revision })
        };
        let task = self.spawn_uncancellable(
            &name,
            |_| write(),
            move |editor, outcome| match outcome {
                Ok(saved) => editor.finish_save(id, saved, then),
                Err(refusal) => editor.refuse_save(id, refusal, then),
            },
        );
        if let Some(tab) = self.tabs.get_mut(id) {
            tab.file.saves.running = Some(task);
        }
    }

    fn finish_save(&mut self, id: TabId, Saved { path, map, revision, stamp }: Saved, then: Then) {
        self.remember_file(&path);
        let Some(tab) = self.tabs.get_mut(id) else { return };
        tab.document.mark_saved(revision);
        tab.name = file_name(&path);
        tab.file.home = Some(Home::new(path, stamp, Some(map)));
        match then {
            Then::Stay => self.notices.info(format_args!("Saved {}.", tab.name)),
            Then::CloseTab => self.request_close(id),
            Then::Quit => self.save_all_and_quit(),
        }
    }

    fn refuse_save(&mut self, id: TabId, refusal: Refusal, then: Then) {
        self.files.quitting = false;
        match refusal {
            Refusal::Failed(error) => self.notices.error(format_args!(
                "Could not save {error}. The old file is unchanged and your work is still here: try Save as."
            )),
            Refusal::ChangedOnDisk(path) => {
                let text =
                    "Another program changed the file after you opened it. Saving over it loses that change.";
                let question = Question::new(format!("Save over the changed {}?", file_name(&path)), text)
                    .answer("Save as…", move |editor| editor.save_as(id, then))
                    .answer("Overwrite", move |editor| editor.order_save(id, Some(path), then));
                self.ask(question);
            }
        }
    }
}

/// A file that is gone, or that was rewritten with the same map, holds nothing to lose.
fn has_changed(path: &Path, known: Option<Stamp>, content: Option<&Map>) -> bool {
    let same_map = || content.is_some_and(|content| Map::load(path).is_ok_and(|map| map == *content));
    Stamp::of(path).is_some_and(|now| Some(now) != known && !same_map())
}
