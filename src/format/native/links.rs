//! Paths to linked files, stored relative to the map so that a project folder can move.

use std::path::{Component, Path, PathBuf};

/// The text for a path in a map saved in `folder`, with `/` between names on every platform.
pub(crate) fn stored(path: &Path, folder: Option<&Path>) -> String {
    let Some(folder) = folder.map(without_dots) else { return path.to_string_lossy().into_owned() };
    let path = without_dots(path);
    let shared = path.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    // Nothing in common means another drive, or a path that is relative already.
    if shared == 0 {
        return path.to_string_lossy().into_owned();
    }
    let up = folder.components().skip(shared).map(|_| "..".into());
    let down = path.components().skip(shared).map(|name| name.as_os_str().to_string_lossy());
    up.chain(down).collect::<Vec<_>>().join("/")
}

/// Makes a path that was stored in a map in `folder` absolute.
pub(crate) fn resolve(path: &mut PathBuf, folder: &Path) {
    *path = without_dots(&folder.join(&*path));
}

/// Works on the names alone, since a linked file may be missing.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        if component == Component::ParentDir && plain.file_name().is_some() {
            plain.pop();
        } else {
            plain.push(component);
        }
    }
    plain
}
