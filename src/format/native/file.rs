//! Loading and saving maps.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{limits, links, read::read, write::write};
use crate::{
    format::{FormatError, screen},
    map::Map,
};

impl Map {
    /// Reads a map from the text of a `.ron` file.
    ///
    /// ```
    /// let map = wayfield::Map::from_ron(r#"(
    ///     version: 1,
    ///     terrains: [(symbol: '.', name: "floor", cost: 1), (symbol: 'X', name: "wall", cost: "blocked")],
    ///     rows: ["..X", "..."],
    /// )"#)?;
    /// assert_eq!(map.size().to_string(), "3×2");
    /// # Ok::<(), wayfield::format::FormatError>(())
    /// ```
    pub fn from_ron(text: &str) -> Result<Self, FormatError> {
        read(text.trim_start_matches('\u{feff}'))
    }

    /// The text of a `.ron` file.
    pub fn to_ron(&self) -> Result<String, FormatError> {
        let mut bytes = Vec::new();
        write(self, None, &mut bytes)?;
        String::from_utf8(bytes).map_err(FormatError::malformed)
    }

    /// Whether a file's name ends in `.ron`, in any letter case.
    pub fn is_native_path(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
    }

    /// Reads a `.ron` file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FormatError> {
        let path = path.as_ref();
        let load = || {
            let bytes = screen::read_file(path, limits::screen)?;
            // Replacement characters would be saved over the author's names, so they are refused.
            let (text, _, false) = encoding_rs::UTF_8.decode(&bytes) else {
                return Err(FormatError::malformed("the file is not Unicode text: save it as UTF-8"));
            };
            let (mut map, folder) = (read(&text)?, folder_of(path)?);
            let source = map.source.as_mut().map(|source| &mut source.path);
            let reference = map.reference.as_mut().map(|image| &mut image.path);
            source.into_iter().chain(reference).for_each(|linked| links::resolve(linked, &folder));
            Ok(map)
        };
        load().map_err(|error| error.in_file(path))
    }

    /// Writes a `.ron` file. If that fails, the old file stays whole.
    #[cfg(feature = "formats")]
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), FormatError> {
        let path = path.as_ref();
        crate::format::write_safely(path, |out| write(self, Some(&folder_of(path)?), out))
    }
}

fn folder_of(file: &Path) -> io::Result<PathBuf> {
    let mut folder = std::path::absolute(file)?;
    folder.pop();
    Ok(folder)
}
