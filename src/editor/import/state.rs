//! The imports under way, and the world frame being edited.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    path::PathBuf,
};

use super::Preview;
use crate::{
    editor::{Editor, TabId, TaskId},
    format::import::Painting,
    map::{Colour, Cost, ImportOptions, Map, MapError, Terrain, WorldFrame},
};

#[derive(Default)]
pub struct ImportState {
    /// The first is on show; the others are not read until their turn.
    pub(super) previews: VecDeque<Preview>,
    /// The tabs that take their source's changes without asking.
    pub(super) following: HashSet<TabId>,
    pub(super) reimports: HashMap<TabId, TaskId>,
    pub frame: Option<FrameDraft>,
}

/// The world frame in its dialog.
pub struct FrameDraft {
    pub tab: TabId,
    pub frame: WorldFrame,
}

impl ImportState {
    pub fn preview(&self) -> Option<&Preview> {
        self.previews.front()
    }

    pub fn preview_mut(&mut self) -> Option<&mut Preview> {
        self.previews.front_mut()
    }
}

impl Editor {
    /// Shows a file in the import preview.
    pub fn import_file(&mut self, path: PathBuf) {
        self.queue_preview(Preview::new(path, ImportOptions::default(), None));
    }

    pub(super) fn queue_preview(&mut self, preview: Preview) {
        if !self
            .import
            .previews
            .iter()
            .any(|queued| queued.path == preview.path && queued.target == preview.target)
        {
            self.import.previews.push_back(preview);
        }
        self.waker().wake();
    }

    pub fn cancel_import(&mut self) {
        self.import.previews.pop_front();
        self.waker().wake();
    }

    /// Takes the map on show, if nothing is left to choose. If it is being read again, that finishes first.
    pub fn accept_import(&mut self) {
        let Some(preview) = self.import.preview_mut() else { return };
        preview.is_accepted = preview.is_reading();
        let Some(mut map) = preview.finished_map().cloned() else { return };
        match preview.target {
            Some(tab) => self.take_reimported(tab, map, Painting::Kept),
            None => {
                let has_choices = *preview.options() != ImportOptions::default() || !preview.names.is_empty();
                for (value, name) in &preview.names {
                    if let Err(error) = rename(&mut map, value, name) {
                        self.notices.warn(format_args!("`{value}` keeps its name: {error}."));
                    }
                }
                let tab = self.tabs.open(preview.name(), with_a_wall(map));
                // Choices are work, which only saving keeps.
                if has_choices {
                    tab.document.mark_unsaved();
                }
            }
        }
        self.cancel_import();
    }

    /// Closes the world frame's dialog, and gives its map this frame or none.
    pub fn set_world_frame(&mut self, frame: Option<WorldFrame>) {
        let Some(tab) = self.import.frame.take().and_then(|draft| self.tabs.get_mut(draft.tab)) else {
            return;
        };
        let name = if frame.is_some() { "Set world frame" } else { "Remove world frame" };
        self.notices.report(tab.document.edit(name, |map| map.set_frame(frame)));
    }
}

/// A value that was named on another level or layer is not there to rename.
fn rename(map: &mut Map, value: &str, name: &str) -> Result<(), MapError> {
    let found = map.palette().iter().find(|(_, terrain)| terrain.name == value);
    let Some((id, terrain)) = found.map(|(id, terrain)| (id, terrain.clone())) else { return Ok(()) };
    map.palette_mut().set(id, Terrain { name: name.to_owned(), ..terrain })
}

/// Adds a blocked terrain to a map that has none, so that there is something to paint a barrier with.
fn with_a_wall(mut map: Map) -> Map {
    if !map.palette().terrains().iter().any(|terrain| terrain.cost.is_blocked()) {
        // A palette that is full, or has an open terrain of this name, stays as it is.
        _ = map.palette_mut().add(Terrain::new("wall", Colour::WALL, Cost::BLOCKED));
    }
    map
}

pub(in crate::editor) fn poll(editor: &mut Editor) {
    let waker = editor.waker().clone();
    let Some(preview) = editor.import.preview_mut() else { return };
    preview.poll(&waker);
    if let Some(error) = preview.dead_end().map(str::to_owned) {
        editor.notices.error(error);
        editor.cancel_import();
    } else if preview.is_accepted {
        editor.accept_import();
    }
}

pub(in crate::editor) fn is_busy(editor: &Editor) -> bool {
    editor.import.preview().is_some_and(Preview::is_reading)
}
