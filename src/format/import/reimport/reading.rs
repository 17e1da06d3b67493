//! Reads a map's source again.

use super::{Painting, Reimport, merge};
use crate::{
    format::{
        FormatError,
        import::{Survey, pricing::is_named, survey},
    },
    map::{Cost, Map, Source},
};

/// Takes the new cells of the file that a map was imported from, and keeps the map's painting, routes, profiles and
/// prices. `costs` prices any labels that the file has gained. If it fails, the map is unchanged.
///
/// ```no_run
/// let mut map = wayfield::Map::load("level.ron")?;
/// let outcome = wayfield::format::import::reimport(&mut map, &[])?;
/// outcome.losses().iter().for_each(|losses| eprintln!("{losses}"));
/// # Ok::<(), wayfield::format::FormatError>(())
/// ```
pub fn reimport(map: &mut Map, costs: &[(String, Cost)]) -> Result<Reimport, FormatError> {
    let mut source = map
        .source
        .clone()
        .ok_or_else(|| FormatError::unsupported("the map was not imported, so it has no source"))?;
    source.options.costs.retain(|(name, _)| costs.iter().all(|(priced, _)| priced != name));
    source.options.costs.extend_from_slice(costs);
    let survey = survey_source(map, &source)?;
    let fresh = match survey.finished_map() {
        Some(fresh) => fresh.clone(),
        None => survey.into_map().map_err(|error| error.in_file(&source.path))?,
    };
    let mut merged = map.clone();
    let outcome = merge(&mut merged, &fresh, Painting::Kept)?;
    *map = merged;
    Ok(outcome)
}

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
