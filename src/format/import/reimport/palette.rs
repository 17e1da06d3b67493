//! Brings a source's terrains into a map's palette. The map's own keep their ids, so its profiles stay true.

use super::lineage::Lineage;
use crate::{
    format::import::pricing::is_named,
    map::{ImportedCells, Map, MapError, Source, Terrain, TerrainId},
};

/// Returns the map's id for each of the fresh terrains, and notes their origins in `now`. Terrains that the source
/// no longer has are remembered too, since it may use them again; but the `spare` ones make room for new ones.
pub(super) fn merge(
    map: &mut Map,
    lineage: &Lineage,
    (before, now): (&Source, &mut Source),
    mut spare: Vec<TerrainId>,
) -> Result<Vec<TerrainId>, MapError> {
    let mut ids = Vec::new();
    now.terrains.clone_from(&before.terrains);
    for (index, (terrain, &known)) in lineage.fresh.palette().terrains().iter().zip(&lineage.ids).enumerate()
    {
        let id = match known {
            Some(ImportedCells::REMOVED) => ImportedCells::REMOVED,
            Some(id) => follow(map, id, terrain, before, now)?,
            None if lineage.census[index].cells == 0 => ImportedCells::REMOVED,
            None => add(map, terrain, spare.pop())?,
        };
        if id != ImportedCells::REMOVED {
            now.terrains.insert(id, (terrain.name.clone(), terrain.cost));
        }
        ids.push(id);
    }
    Ok(ids)
}

/// Whether the user has named or priced a terrain that came from the source, for the map or for a unit.
pub(super) fn is_worked_on(map: &Map, source: &Source, id: TerrainId) -> bool {
    let own = map.palette().get(id).map(|terrain| (terrain.name.clone(), terrain.cost));
    own.as_ref() != source.terrains.get(&id)
        || own.is_some_and(|(name, _)| is_named(&source.options, &name))
        || map.profiles().iter().any(|profile| profile.costs.contains_key(&id))
}

/// Gives a terrain the source's name and price, unless the user has changed them.
fn follow(
    map: &mut Map,
    id: TerrainId,
    given: &Terrain,
    before: &Source,
    now: &Source,
) -> Result<TerrainId, MapError> {
    let Some(mut own) = map.palette().get(id).cloned() else { return Ok(id) };
    let (origin, price) = (before.terrains.get(&id), (given.name.clone(), given.cost));
    let is_just_chosen = now.options.costs.contains(&price) && !before.options.costs.contains(&price);
    // A price that was given on import goes by the old name, so a renamed terrain must carry it.
    let follows = |(name, cost): &(String, _)| {
        *cost == own.cost && (*name == given.name || !is_named(&before.options, name))
    };
    if is_just_chosen || origin.is_some_and(follows) {
        own.colour = if own.cost.is_blocked() == given.cost.is_blocked() { own.colour } else { given.colour };
        own.cost = given.cost;
    }
    if origin.is_some_and(|(name, _)| *name == own.name) && map.palette().find(&given.name).is_none() {
        own.name.clone_from(&given.name);
    }
    map.palette_mut().set(id, own).map(|()| id)
}

fn add(map: &mut Map, given: &Terrain, spare: Option<TerrainId>) -> Result<TerrainId, MapError> {
    let mut terrain = given.clone();
    while map.palette().find(&terrain.name).is_some() {
        terrain.name.push_str(" (new)");
    }
    // A source colours its terrains by rank, so a new one may get the colour that an old one still has.
    if map.palette().iter().any(|(id, other)| other.colour == terrain.colour && Some(id) != spare) {
        terrain.colour = terrain.colour.shaded(0.5);
    }
    match spare {
        Some(id) => map.palette_mut().set(id, terrain).map(|()| id),
        None => map.palette_mut().add(terrain),
    }
}
