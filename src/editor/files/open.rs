//! Opening maps.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use super::{
    FileRequest, Stamp,
    recent::Recent,
    state::{Home, file_name},
};
use crate::{
    editor::{Editor, TabId},
    format::{FormatError, import::SourceFormat},
    map::Map,
    samples::{self, Sample},
};

impl Editor {
    /// Called once by the real window, with the files named on the command line. Without any, it opens the
    /// map that was last worked on, or else a sample.
    pub fn start(&mut self, files: Vec<PathBuf>) {
        self.files.system_dialogs = true;
        self.files.recent = Recent::load(self.data_folder());
        if files.is_empty() {
            match self.recent_files().first().filter(|last| Map::is_native_path(last) && last.is_file()) {
                Some(last) => self.open_path(last.clone()),
                None => samples::ALL.iter().take(1).for_each(|sample| self.open_sample(sample)),
            }
        }
        self.open_paths(files);
        self.offer_abandoned_work();
    }

    pub fn open_sample(&mut self, sample: &Sample) {
        if let Some(map) = self.notices.report(Map::from_ron(sample.ron)) {
            self.tabs.open(sample.title, map);
        }
    }

    /// Opens a `.ron` map in a tab, and any other file in the import preview.
    pub fn open_path(&mut self, path: PathBuf) {
        self.open_paths(vec![path]);
    }

    /// Like [`open_path`](Self::open_path), with the tabs in the order given.
    pub fn open_paths(&mut self, paths: Vec<PathBuf>) {
        let mut unread = Vec::new();
        for path in paths.into_iter().map(|path| std::path::absolute(&path).unwrap_or(path)) {
            if !Map::is_native_path(&path) {
                self.remember_file(&path);
                self.import_file(path);
            } else if let Some(tab) = self.tab_of(&path) {
                self.tabs.activate(tab);
            } else {
                unread.push(path);
            }
        }
        let name = match unread.as_slice() {
            [] => return,
            [only] => format!("Opening {}", file_name(only)),
            several => format!("Opening {} maps", several.len()),
        };
        self.spawn(
            &name,
            |_| unread.into_iter().map(|path| (read_stamped(&path), path)).collect(),
            |editor, read: Vec<_>| {
                read.into_iter().for_each(|(read, path)| editor.finish_opening(path, read))
            },
        );
    }

    pub(super) fn choose_and_open(&mut self) {
        let request = FileRequest::open("Open a map")
            .filter("All maps", &[&["ron"], SourceFormat::EXTENSIONS].concat())
            .filter("Wayfield maps", &["ron"])
            .filter("All files", &["*"]);
        self.choose_file(request, Self::open_path);
    }

    /// The tab that saves to this file, under any of its names.
    pub(super) fn tab_of(&self, path: &Path) -> Option<TabId> {
        let real = path.canonicalize().ok()?;
        let is_it = |own: &Path| own.canonicalize().is_ok_and(|own| own == real);
        self.tabs.iter().find(|tab| tab.file.path().is_some_and(is_it)).map(|tab| tab.id())
    }

    fn finish_opening(&mut self, path: PathBuf, (stamp, map): (Option<Stamp>, Result<Map, FormatError>)) {
        let Some(map) = self.notices.report(map) else { return };
        self.remember_file(&path);
        match self.tab_of(&path) {
            Some(opened_meanwhile) => self.tabs.activate(opened_meanwhile),
            None => {
                let tab = self.tabs.open(file_name(&path), map.clone());
                tab.file.home = Some(Home::new(path, stamp, Some(map)));
                let id = tab.id();
                self.look_at_source(id, Duration::ZERO);
            }
        }
    }
}

/// The stamp is taken first, so that a change during the read still shows as one.
pub(super) fn read_stamped(path: &Path) -> (Option<Stamp>, Result<Map, FormatError>) {
    (Stamp::of(path), Map::load(path))
}
