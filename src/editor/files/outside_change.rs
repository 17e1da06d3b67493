//! What happens when another program changes an open map, the file that it was imported from, or a judged path.

use std::{path::PathBuf, thread, time::Duration};

use super::{
    Question, Stamp,
    open::read_stamped,
    state::{Home, file_name},
};
use crate::{
    editor::{Editor, Tab, TabId},
    format::{FormatError, import::files_read},
    map::Map,
};

/// Time for the other program to finish writing, or to put back a file that it removed first.
pub const SETTLING_TIME: Duration = Duration::from_millis(200);

pub(super) fn poll(editor: &mut Editor) {
    let with_new_sources: Vec<_> = editor.tabs.iter_mut().filter_map(follow_links).collect();
    with_new_sources.into_iter().for_each(|id| editor.list_source_parts(id));
    let linked = editor
        .tabs
        .iter()
        .flat_map(|tab| tab.file.source.iter().chain(&tab.file.source_parts).chain(&tab.file.judged));
    let homes = editor.tabs.iter().filter_map(|tab| tab.file.path());
    let files = homes.chain(linked.map(|(path, _)| path.as_path())).map(PathBuf::from).collect();
    let waker = editor.waker().clone();
    editor.files.watcher.watch(files, &waker);
    if editor.files.watcher.take_touched() {
        editor.look_for_outside_changes();
    }
}

/// Starts to watch the map's source and its judged path whenever it gets new ones. Returns the tab if the source
/// is new.
fn follow_links(tab: &mut Tab) -> Option<TabId> {
    let follow = |path: Option<&PathBuf>, watched: &mut Option<(PathBuf, _)>| {
        let is_new = path != watched.as_ref().map(|(path, _)| path);
        if is_new {
            *watched = path.cloned().map(stamped);
        }
        is_new
    };
    follow(tab.explain.loaded.as_ref().map(|loaded| &loaded.file), &mut tab.file.judged);
    let source = tab.document.committed().source.as_ref().map(|source| &source.path);
    follow(source, &mut tab.file.source).then(|| {
        tab.file.source_parts.clear();
        tab.id()
    })
}

fn stamped(path: PathBuf) -> (PathBuf, Option<Stamp>) {
    let stamp = Stamp::of(&path);
    (path, stamp)
}

/// The linked file, if it is there and has changed since it was last looked at.
fn rewritten((path, seen): &mut (PathBuf, Option<Stamp>)) -> Option<PathBuf> {
    (is_news(path, seen) && seen.is_some()).then(|| path.clone())
}

/// Notes a file's present state, and tells whether that is news.
fn is_news(path: &std::path::Path, seen: &mut Option<Stamp>) -> bool {
    let now = Stamp::of(path);
    std::mem::replace(seen, now) != now
}

impl Editor {
    /// The watcher calls for this, and so does the window on regaining focus, since network drives send no events.
    pub fn look_for_outside_changes(&mut self) {
        let (mut homes, mut sources, mut paths) = (Vec::new(), Vec::new(), Vec::new());
        for tab in self.tabs.iter_mut().filter(|tab| !tab.file.saves.is_busy()) {
            let id = tab.id();
            if let Some(home) = &mut tab.file.home
                && is_news(&home.path, &mut home.seen)
            {
                homes.push((id, home.path.clone(), home.known));
            }
            let parts = tab.file.source.iter_mut().chain(&mut tab.file.source_parts);
            sources.extend((parts.filter_map(rewritten).count() > 0).then_some(id));
            paths.extend(tab.file.judged.as_mut().and_then(rewritten).map(|file| (id, file)));
        }
        for id in sources {
            self.notice_source(id);
            self.list_source_parts(id);
        }
        paths.into_iter().for_each(|(id, file)| self.read_judged_path(id, file, true));
        for (id, path, known) in homes {
            let name = format!("Reading the changed {}", file_name(&path));
            let read = move || {
                thread::sleep(SETTLING_TIME);
                read_stamped(&path)
            };
            self.spawn(
                &name,
                move |_| read(),
                move |editor, (stamp, map)| editor.take_outside_change(id, known, stamp, map),
            );
        }
    }

    /// Finds the tilesets, levels and pictures that a tab's source refers to, so that they are watched with it.
    fn list_source_parts(&mut self, id: TabId) {
        let Some((source, _)) = self.tabs.get(id).and_then(|tab| tab.file.source.clone()) else { return };
        self.spawn(
            &format!("Reading {}", file_name(&source)),
            move |_| files_read(&source).into_iter().map(stamped).collect(),
            move |editor, parts| {
                if let Some(tab) = editor.tabs.get_mut(id) {
                    tab.file.source_parts = parts;
                }
            },
        );
    }

    fn take_outside_change(
        &mut self,
        id: TabId,
        known: Option<Stamp>,
        stamp: Option<Stamp>,
        map: Result<Map, FormatError>,
    ) {
        let Some(tab) = self.tabs.get_mut(id).filter(|tab| !tab.file.saves.is_busy()) else { return };
        // After a save or a later change, this reading is out of date; a later change gets its own.
        let Some(home) =
            tab.file.home.as_mut().filter(|home| home.known == known && Stamp::of(&home.path) == stamp)
        else {
            return;
        };
        home.seen = stamp;
        let name = &tab.name;
        match map {
            Ok(map) if map == *tab.document.committed() => {
                tab.document.mark_saved(tab.document.revision());
                (home.known, home.content) = (stamp, Some(map));
            }
            Ok(map) if home.content.as_ref() == Some(&map) => home.known = stamp,
            Ok(map) if !tab.document.is_unsaved() && !tab.document.is_editing() => {
                self.reload(id, stamp, map)
            }
            Ok(map) => {
                // Undoing back to the last save no longer gives what the file holds.
                tab.document.mark_unsaved();
                let text = "You have unsaved changes too. After a reload, Undo brings them back.";
                let question = Question::new(format!("{name} was changed by another program"), text);
                self.ask(
                    question
                        .answer("Reload", move |editor| editor.reload(id, stamp, map))
                        .declined_as("Keep mine"),
                );
            }
            Err(error) => {
                // The only good copy is now the one in memory.
                tab.document.mark_unsaved();
                self.notices.warn(match stamp {
                    None => format!("{name} is gone from its folder. Save to write it again."),
                    Some(_) => {
                        format!("{name} was changed and cannot be read, so your copy stays open. {error}")
                    }
                });
            }
        }
    }

    fn reload(&mut self, id: TabId, stamp: Option<Stamp>, map: Map) {
        let Some(tab) = self.tabs.get_mut(id) else { return };
        let Some(path) = tab.file.path().map(PathBuf::from) else { return };
        tab.document.replace("Reload", map.clone());
        tab.document.mark_saved(tab.document.revision());
        tab.file.home = Some(Home::new(path, stamp, Some(map)));
        self.notices.info(format_args!("Reloaded {}, which another program changed.", tab.name));
        self.files.watcher.touch();
    }
}
