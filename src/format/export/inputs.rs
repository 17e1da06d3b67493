//! Keeps an export from replacing the files that it was made from.

use std::path::{Path, PathBuf};

use crate::{
    format::{FormatError, import::files_read},
    map::Map,
};

/// The files that a map comes from: the one that it was opened from, its source, the images and tilesets that
/// those refer to, and its reference image.
pub fn inputs(map: &Map, opened_from: Option<&Path>) -> Vec<PathBuf> {
    let source = map.source.as_ref().map(|source| source.path.as_path());
    let maps = opened_from.into_iter().chain(source.filter(|&source| Some(source) != opened_from));
    let files = maps.flat_map(|path| files_read(path).into_iter().chain([path.to_owned()]));
    files.chain(map.reference.iter().map(|image| image.path.clone())).collect()
}

/// Refuses a path that names one of `inputs`, however the two are spelt or linked.
pub fn check_not_input(path: &Path, inputs: &[PathBuf]) -> Result<(), FormatError> {
    let Ok(real) = path.canonicalize() else { return Ok(()) };
    if real.is_file() && inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == real)) {
        let message = "this file is an input, so it was not overwritten: choose another name";
        return Err(FormatError::unsupported(message).in_file(path));
    }
    Ok(())
}
