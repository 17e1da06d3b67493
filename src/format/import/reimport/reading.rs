//! Reads a map's source again.

use crate::{
    format::{
        FormatError,
        import::{Survey, pricing::is_named, survey},
    },
    map::{Map, Source},
};

/// The source as it is now, with the choices that were made before. A label that the file no longer prices, as
/// LDtk's lone value once there is a second, keeps the price that it has in `map`, even if
/// `source` adds one for the rest.
pub(crate) fn survey_source(map: &Map, source: &Source) -> Result<Survey, FormatError> {
    let saved = map.source.as_ref().map_or(&source.options, |saved| &saved.options);
    let first = survey(&source.path, saved)?;
    let unpriced = first.unpriced();
    let known = source
        .terrains
        .iter()
        .filter(|(_, (name, _))| unpriced.contains(&name.as_str()) && !is_named(&source.options, name));
    let mut options = source.options.clone();
    options
        .costs
        .extend(known.filter_map(|(&id, (name, _))| Some((name.clone(), map.palette().get(id)?.cost))));
    if options == *saved { Ok(first) } else { survey(&source.path, &options) }
}

/// Like [`survey_source`], but refuses a file that leaves a question open.
pub(crate) fn read_source(map: &Map, source: &Source) -> Result<Map, FormatError> {
    let survey = survey_source(map, source)?;
    let finished = survey.finished_map().cloned();
    finished.map_or_else(|| survey.into_map().map_err(|error| error.in_file(&source.path)), Ok)
}
