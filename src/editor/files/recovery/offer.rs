//! Offers back the work that an earlier run left unsaved.

use std::time::{Duration, SystemTime};

use super::store::{self, Abandoned, Folder};
use crate::{
    editor::{
        Editor,
        files::{Question, state::Home},
    },
    format::FormatError,
    map::Map,
};

impl Editor {
    /// Asks about any copies whose editor is no longer running, and tells whether there were some.
    pub fn offer_abandoned_work(&mut self) -> bool {
        let newly_abandoned = Folder::claim_abandoned(&self.recovery_root());
        let claimed = &mut self.files.recovery.claimed;
        claimed.extend(newly_abandoned);
        claimed.retain(|folder| folder.copies().next().is_some());
        let mut copies: Vec<_> = claimed.iter().flat_map(Folder::copies).collect();
        if copies.is_empty() {
            return false;
        }
        copies.sort_by_key(|copy| copy.written);
        let list: Vec<_> =
            copies.iter().map(|copy| format!("• {}, {}", copy.origin.name, age(copy.written))).collect();
        let text = format!("Wayfield closed before these were saved:\n\n{}", list.join("\n"));
        let unwanted = copies.clone();
        let question = Question::new("Recover unsaved work?", text)
            .answer("Recover", |editor| copies.into_iter().for_each(|copy| editor.recover(copy)))
            .answer("Discard", move |_| {
                unwanted.iter().for_each(|unwanted| store::remove_copy(&unwanted.copy))
            });
        self.ask(question.declined_as("Later"));
        true
    }

    fn recover(&mut self, abandoned: Abandoned) {
        let name = format!("Recovering {}", abandoned.origin.name);
        self.spawn(&name, |_| (Map::load(&abandoned.copy), abandoned), Self::finish_recovering);
    }

    fn finish_recovering(
        &mut self,
        (map, Abandoned { copy, origin, .. }): (Result<Map, FormatError>, Abandoned),
    ) {
        let Some(map) = self.notices.report(map) else { return };
        let saved_twin = origin.path.as_deref().and_then(|path| self.tab_of(path));
        if let Some(twin) =
            saved_twin.filter(|&id| self.tabs.get(id).is_some_and(|tab| !tab.document.is_unsaved()))
        {
            self.tabs.close(twin);
        }
        let tab = self.tabs.open(origin.name, map);
        tab.document.mark_unsaved();
        // With the old stamp, a file that has changed since is noticed and not saved over.
        tab.file.home = origin.path.map(|path| Home::new(path, origin.stamp, None));
        let id = tab.id();
        self.files.recovery.recovered_from.insert(id, copy);
        self.look_at_source(id, Duration::ZERO);
        self.files.watcher.touch();
    }
}

fn age(written: Option<SystemTime>) -> String {
    match written.and_then(|time| time.elapsed().ok()).map_or(0, |age| age.as_secs() / 60) {
        0..2 => "just now".to_owned(),
        minutes @ 2..120 => format!("{minutes} minutes ago"),
        minutes @ 120..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
