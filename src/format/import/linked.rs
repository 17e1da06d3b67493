//! The other files that a map file refers to.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{SourceFormat, decode_text, ldtk, limits, projection, ros, tiled::Links};
use crate::{format::FormatError, map::ImportOptions};

/// Where a file that `referrer` names is. A map that came from memory has no folder to look in.
pub(super) fn locate(referrer: Option<&Path>, name: &str) -> Result<PathBuf, FormatError> {
    let folder = referrer.and_then(Path::parent).ok_or_else(|| {
        FormatError::unsupported(format!("the map refers to `{name}`, so it must be opened as a file"))
    })?;
    Ok(folder.join(name.replace('\\', "/")))
}

/// Reads a file that the map needs as its `role`, such as its tileset.
pub(super) fn read_text(path: &Path, role: &str) -> Result<String, FormatError> {
    check_exists(path, role)?;
    let bytes = fs::read(path).map_err(|error| FormatError::from(error).in_file(path))?;
    Ok(decode_text(&bytes).into_owned())
}

/// Like [`read_text`], for a file that holds the map's cells and so may be past the limits.
pub(super) fn read_cells(path: &Path, role: &str, options: &ImportOptions) -> Result<Vec<u8>, FormatError> {
    check_exists(path, role)?;
    limits::read_file(path, options).map_err(|error| error.in_file(path))
}

/// Refuses a missing file, and a device or pipe that would never end.
fn check_exists(path: &Path, role: &str) -> Result<(), FormatError> {
    let missing = || FormatError::malformed(format!("its {role} `{}` is missing", path.display()));
    path.is_file().then_some(()).ok_or_else(missing)
}

/// The other files that belong to the map at `path`, as far as it can be read: its tilesets, pictures, levels
/// and coordinate system.
pub fn files_read(path: &Path) -> Vec<PathBuf> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !["tmx", "tmj", "json", "ldtk", "yaml", "yml"].contains(&extension.as_str()) {
        return projection::file_beside(path).into_iter().collect();
    }
    let text = read_text(path, "map").unwrap_or_default();
    let files = match SourceFormat::of_text(&text, Some(path)) {
        Ok(SourceFormat::Tiled) => Links::of(&text, "map").map(|links| tiled_files(path, &links)),
        Ok(SourceFormat::Ldtk) => ldtk::level_files(&text).map(|names| locate_all(path, &names)),
        Ok(SourceFormat::LdtkSimple) => ldtk::layer_files(path),
        Ok(SourceFormat::Ros) => ros::image_file(&text).map(|name| locate_all(path, &[name])),
        _ => Ok(Vec::new()),
    };
    files.unwrap_or_default()
}

fn tiled_files(map: &Path, links: &Links) -> Vec<PathBuf> {
    let mut files = locate_all(map, &links.pictures);
    for tileset in locate_all(map, &links.tilesets) {
        let own =
            read_text(&tileset, "tileset").and_then(|text| Links::of(&text, "tileset")).unwrap_or_default();
        files.extend(locate_all(&tileset, &own.pictures));
        files.push(tileset);
    }
    files
}

fn locate_all(referrer: &Path, names: &[String]) -> Vec<PathBuf> {
    names.iter().filter_map(|name| locate(Some(referrer), name).ok()).collect()
}
