//! Recovery copies on disk.
//!
//! Each running editor has its own folder and holds a lock on a file in it. The system drops that lock however
//! the editor ends, so a folder whose lock can be taken holds abandoned work.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use crate::{
    editor::files::Stamp,
    format::{FormatError, write_safely},
    map::Map,
};

const LOCK_FILE: &str = "lock";
const ORIGIN_EXTENSION: &str = "origin";

/// Where a recovery copy's map came from. It is kept beside the copy, which stays an ordinary map.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub name: String,
    pub path: Option<PathBuf>,
    /// The state of that file when it was last read or saved.
    pub stamp: Option<Stamp>,
}

/// A folder of copies that no other editor will touch while this exists.
pub struct Folder {
    path: PathBuf,
    lock: Option<File>,
}

/// A copy that an earlier run left behind.
#[derive(Clone)]
pub struct Abandoned {
    pub copy: PathBuf,
    pub origin: Origin,
    pub written: Option<SystemTime>,
}

impl Folder {
    pub fn create(root: &Path) -> io::Result<Self> {
        fs::create_dir_all(root)?;
        // Others pass over a folder with no lock file, so the file gets its name only once it is locked.
        let path = tempfile::Builder::new().prefix("run-").tempdir_in(root)?.keep();
        let lock = tempfile::NamedTempFile::new_in(&path)?;
        lock.as_file().lock()?;
        Ok(Self { lock: Some(lock.persist(path.join(LOCK_FILE))?), path })
    }

    /// Takes over the folders of editors that are no longer running.
    pub fn claim_abandoned(root: &Path) -> Vec<Self> {
        let claim = |path: PathBuf| {
            let lock = File::options().write(true).open(path.join(LOCK_FILE)).ok()?;
            lock.try_lock().ok().map(|()| Self { path, lock: Some(lock) })
        };
        entries(root).filter_map(claim).collect()
    }

    pub fn copies(&self) -> impl Iterator<Item = Abandoned> {
        entries(&self.path).filter(|path| Map::is_native_path(path)).map(|copy| {
            let origin = fs::read_to_string(copy.with_extension(ORIGIN_EXTENSION)).ok();
            let unknown = || Origin { name: "Recovered map".to_owned(), ..Origin::default() };
            Abandoned {
                origin: origin.and_then(|text| ron::from_str(&text).ok()).unwrap_or_else(unknown),
                written: copy.metadata().and_then(|file| file.modified()).ok(),
                copy,
            }
        })
    }

    pub fn copy_path(&self, slot: u64) -> PathBuf {
        self.path.join(format!("map-{slot}.ron"))
    }

    /// The map goes first: a newer origin beside an older map could let a save overwrite newer work unasked.
    pub fn write(&self, slot: u64, map: &Map, origin: &Origin) -> Result<(), FormatError> {
        let copy = self.copy_path(slot);
        map.save(&copy)?;
        // A path that is not Unicode cannot be written; the map then comes back without one.
        let text = ron::to_string(origin).unwrap_or_default();
        write_safely(&copy.with_extension(ORIGIN_EXTENSION), |out| Ok(out.write_all(text.as_bytes())?))
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // Only a listing that succeeded shows that nothing would be lost.
        let is_spare =
            |entry: io::Result<fs::DirEntry>| entry.is_ok_and(|entry| !Map::is_native_path(&entry.path()));
        let empty = fs::read_dir(&self.path).is_ok_and(|mut entries| entries.all(is_spare));
        // Windows cannot remove a folder that holds an open file.
        self.lock = None;
        if empty {
            let _ = fs::remove_dir_all(&self.path);
        }
    }
}

/// A copy that stays behind is merely offered again, so a failure here is not reported.
pub fn remove_copy(copy: &Path) {
    let _ = fs::remove_file(copy).and_then(|()| fs::remove_file(copy.with_extension(ORIGIN_EXTENSION)));
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
