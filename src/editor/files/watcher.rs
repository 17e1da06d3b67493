//! Notices when other programs touch the open files.

use std::{
    collections::BTreeSet,
    ffi::OsString,
    path::PathBuf,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::worker::Waker;

/// Watches folders rather than files, because most programs save by swapping a new file in.
#[derive(Default)]
pub struct FileWatcher {
    files: BTreeSet<PathBuf>,
    folders: BTreeSet<PathBuf>,
    /// Made on first use. Without one, a change is still caught before the next save.
    system: Option<RecommendedWatcher>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    names: Mutex<BTreeSet<OsString>>,
    touched: AtomicBool,
}

impl FileWatcher {
    /// Watches exactly these files from now on.
    pub fn watch(&mut self, files: BTreeSet<PathBuf>, waker: &Waker) {
        if files == self.files {
            return;
        }
        // A symbolic link changes when either it or its target does.
        let paths: Vec<_> =
            files.iter().flat_map(|file| [Some(file.clone()), file.canonicalize().ok()]).flatten().collect();
        let folders: BTreeSet<_> =
            paths.iter().filter_map(|path| path.parent()?.canonicalize().ok()).collect();
        *self.shared.names.lock().unwrap_or_else(PoisonError::into_inner) =
            paths.iter().filter_map(|path| path.file_name()).map(OsString::from).collect();

        self.system = self.system.take().or_else(|| start(Arc::clone(&self.shared), waker.clone()));
        if let Some(system) = &mut self.system {
            self.folders.difference(&folders).for_each(|folder| drop(system.unwatch(folder)));
            folders
                .difference(&self.folders)
                .for_each(|folder| drop(system.watch(folder, RecursiveMode::NonRecursive)));
        }
        (self.files, self.folders) = (files, folders);
        // A file may have changed between being read and being watched.
        self.touch();
    }

    /// Asks for the files to be looked at again.
    pub fn touch(&self) {
        self.shared.touched.store(true, Ordering::Relaxed);
    }

    /// Whether any file may have changed since the last call.
    pub fn take_touched(&self) -> bool {
        self.shared.touched.swap(false, Ordering::Relaxed)
    }
}

fn start(shared: Arc<Shared>, waker: Waker) -> Option<RecommendedWatcher> {
    let on_event = move |event: notify::Result<notify::Event>| {
        let names = shared.names.lock().unwrap_or_else(PoisonError::into_inner);
        let is_ours = |path: &PathBuf| path.file_name().is_some_and(|name| names.contains(name));
        let matters = |event: notify::Event| {
            event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(is_ours)
        };
        if event.is_ok_and(matters) {
            shared.touched.store(true, Ordering::Relaxed);
            waker.wake();
        }
    };
    notify::recommended_watcher(on_event).ok()
}
