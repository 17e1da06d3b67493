//! Closing tabs and quitting, with a question first wherever work would be lost.

use super::{Question, save::Then};
use crate::editor::{Editor, Request, Tab, TabId, Task};

impl Editor {
    pub fn request_close(&mut self, id: TabId) {
        let Some(tab) = self.tabs.get(id) else { return };
        if self.has_edit_pending(tab) {
            self.files.closing.retain(|&other| other != id);
            return self.files.closing.push(id);
        }
        if !tab.document.is_unsaved() {
            return self.tabs.close(id);
        }
        let question =
            Question::new(format!("Save {} before closing?", tab.name), "It has changes that are not saved.")
                .answer("Save", move |editor| editor.save(id, Then::CloseTab))
                .answer("Don't save", move |editor| editor.tabs.close(id));
        self.tabs.activate(id);
        self.ask(question);
    }

    pub fn request_quit(&mut self) {
        self.files.quitting = true;
        self.waker().wake();
    }

    pub(super) fn save_all_and_quit(&mut self) {
        let next = self.unsaved_tabs().next().map(Tab::id);
        match next {
            Some(id) => self.save(id, Then::Quit),
            None => self.request_quit(),
        }
    }

    fn unsaved_tabs(&self) -> impl Iterator<Item = &Tab> {
        self.tabs.iter().filter(|tab| tab.document.is_unsaved())
    }

    fn quit_question(&self) -> Option<Question> {
        let (ids, names): (Vec<_>, Vec<_>) =
            self.unsaved_tabs().map(|tab| (tab.id(), tab.name.as_str())).unzip();
        let question =
            Question::new("Save before quitting?", format!("Not saved yet: {}.", names.join(", ")));
        (!ids.is_empty()).then(|| {
            question.answer("Save", Self::save_all_and_quit).answer("Don't save", move |editor| {
                ids.into_iter().for_each(|id| editor.tabs.close(id));
                editor.request_quit();
            })
        })
    }
}

/// Waits for saves and background edits, since how they end decides what is still unsaved, and for exports.
pub(super) fn poll(editor: &mut Editor) {
    std::mem::take(&mut editor.files.closing).into_iter().for_each(|id| editor.request_close(id));
    let must_finish = |task: &Task| !task.cancellable || editor.export.is_delivery(task.id);
    if !editor.files.quitting
        || editor.tasks.running().iter().any(must_finish)
        || editor.tabs.iter().any(|tab| editor.has_edit_pending(tab))
    {
        return;
    }
    editor.files.quitting = false;
    match editor.quit_question() {
        Some(question) => editor.ask(question),
        None => editor.request(Request::Quit),
    }
}
