//! Hands a file to the reader of its format.

use std::path::Path;

use super::{
    SourceFormat, Survey, asc, decode_text, ldtk, limits, moving_ai, npy, picture, pricing, ros, table,
    text_map, tiled,
};
use crate::{
    format::FormatError,
    map::{ImportOptions, Map, Source},
};

/// Reads a map in any format. Unless the file is Wayfield's own, the map remembers it and the options.
///
/// ```no_run
/// use wayfield::{Cost, format::import, map::ImportOptions};
/// let options = ImportOptions { costs: vec![("water".into(), Cost::BLOCKED)], ..Default::default() };
/// let map = import::open("level.tmx".as_ref(), &options)?;
/// # Ok::<(), wayfield::format::FormatError>(())
/// ```
pub fn open(path: &Path, options: &ImportOptions) -> Result<Map, FormatError> {
    survey(path, options)?.into_map().map_err(|error| error.in_file(path))
}

/// Reads a map from memory, telling its format by its content. It cannot refer to other files.
///
/// ```
/// let map = wayfield::format::import::from_bytes(b"S . #\n. . E\n", &Default::default())?;
/// assert_eq!(map.routes()[0].goals, [wayfield::Cell::new(2, 1)]);
/// # Ok::<(), wayfield::format::FormatError>(())
/// ```
pub fn from_bytes(bytes: &[u8], options: &ImportOptions) -> Result<Map, FormatError> {
    survey_bytes(bytes, options)?.into_map()
}

/// Like [`open`], but succeeds where labels have no price or a layer must be chosen.
pub fn survey(path: &Path, options: &ImportOptions) -> Result<Survey, FormatError> {
    let read_file = || {
        if Map::is_native_path(path) {
            return check_choices(pricing::reprice(Map::load(path)?, options)?, options);
        }
        let mut survey = read(&limits::read_file(path, options)?, Some(path), options)?;
        if survey.format != SourceFormat::Native {
            // The first level may be another one next time.
            let options = ImportOptions { level: survey.levels.chosen.first().cloned(), ..options.clone() };
            survey.map.source = Some(Source::of(&survey.map, std::path::absolute(path)?, options));
        }
        Ok(survey)
    };
    read_file().map_err(|error| error.in_file(path))
}

/// Like [`from_bytes`], but succeeds where labels have no price or a layer must be chosen.
pub fn survey_bytes(bytes: &[u8], options: &ImportOptions) -> Result<Survey, FormatError> {
    read(bytes, None, options)
}

/// Reads `bytes` as if they were the file at `path`.
pub(crate) fn read(
    bytes: &[u8],
    path: Option<&Path>,
    options: &ImportOptions,
) -> Result<Survey, FormatError> {
    let binary = SourceFormat::of_bytes(bytes);
    let text = &*decode_text(if binary.is_some() { &[] } else { bytes });
    let survey = match binary.map_or_else(|| SourceFormat::of_text(text, path), Ok)? {
        SourceFormat::Native => pricing::reprice(Map::from_ron(text)?, options),
        SourceFormat::Text => text_map::read(text, options),
        SourceFormat::Table => table::read(text, path, options),
        SourceFormat::JsonTable => table::read_json(text, options),
        SourceFormat::Npy => npy::read(bytes, options),
        SourceFormat::MovingAi => moving_ai::read(text, options),
        SourceFormat::Tiled => tiled::read(text, path, options),
        SourceFormat::Ldtk => ldtk::read_project(text, path, options),
        SourceFormat::LdtkSimple => ldtk::read_simple(text, path, options),
        SourceFormat::Ros => ros::read(text, path, options),
        SourceFormat::Asc => asc::read(text, path, options),
        SourceFormat::Picture => picture::read(bytes, options),
    }?;
    check_choices(survey, options)
}

/// Refuses a choice that the reader had no use for.
fn check_choices(survey: Survey, options: &ImportOptions) -> Result<Survey, FormatError> {
    let choices = [
        ("--layer", "layers", !options.layers.is_empty() && survey.layers.chosen.is_empty()),
        ("--level", "levels", options.level.is_some() && survey.levels.chosen.is_empty()),
        ("--property", "tile properties", options.property.is_some() && survey.properties.chosen.is_empty()),
    ];
    let Some((flag, kinds, _)) = choices.into_iter().find(|&(.., is_unused)| is_unused) else {
        return Ok(survey);
    };
    Err(FormatError::unsupported(format!("this {} has no {kinds} for {flag} to choose", survey.format)))
}
