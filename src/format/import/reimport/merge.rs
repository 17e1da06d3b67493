//! Swaps a map's cells for its source's new ones, and lays its painting over them.

use super::{Reimport, align, lineage::Lineage, palette, placement::Placement};
use crate::{
    grid::Rect,
    map::{ImportedCells, Map, MapError, Source, TerrainId},
};

/// What becomes of the cells that were painted since the map was imported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Painting {
    Kept,
    Dropped,
}

/// Takes the cells of `fresh`, which was read from the map's source. A map that does not know its cells as they
/// were imported loses all of its own.
pub(crate) fn merge(map: &mut Map, fresh: &Map, painting: Painting) -> Result<Reimport, MapError> {
    let old = map.clone();
    let (Some(before), Some(mut source)) = (old.source.as_ref(), fresh.source.clone()) else {
        return Ok(Reimport::default());
    };
    let old_cells = old.imported_cells().cloned().unwrap_or_else(|| ImportedCells::of(&old));
    let mut lineage = Lineage::by_name(&old, before, &old_cells, fresh);
    let found = find_placement(&old, before, &lineage);
    let placement = found.unwrap_or(Placement::SAME);
    found.into_iter().for_each(|placement| lineage.follow_renames(placement));
    if painting == Painting::Dropped {
        lineage.ids.iter_mut().for_each(|id| _ = id.take_if(|id| *id == ImportedCells::REMOVED));
    }

    let mut outcome = Reimport::default();
    let spare = sort_out_gone(&old, before, &lineage, &mut outcome);
    let ids = palette::merge(map, &lineage, (before, &mut source), spare)?;
    let mut terrain = fresh.terrain().clone();
    terrain.map_values(|id| ids.get(id.index()).copied().unwrap_or_default());
    let mut routes = old.routes().to_vec();
    for route in &mut routes {
        outcome.moved_routes.extend(placement.move_route(route, fresh.size()).then(|| route.name.clone()));
    }
    if routes.is_empty() {
        routes = fresh.routes().to_vec();
    }
    map.replace_cells(terrain, fresh.weights().clone(), routes)?;
    map.set_frame(match old.frame() {
        own if own == before.frame.as_ref() => fresh.frame().cloned(),
        own => own.map(|own| placement.move_frame(own, old.size(), fresh.size())),
    })?;
    source.cells = Some(ImportedCells::of(map));
    if painting == Painting::Kept {
        repaint(map, &old, found, &mut outcome);
    }
    map.source = Some(source);

    let prices = |map: &Map| map.palette().terrains().iter().map(|terrain| terrain.cost).collect::<Vec<_>>();
    let has_other_cells = (map.terrain(), map.weights()) != (old.terrain(), old.weights());
    outcome.has_changed =
        has_other_cells || map.frame() != old.frame() || !prices(map).starts_with(&prices(&old));
    outcome.may_have_lost_painting =
        has_other_cells && painting == Painting::Kept && old.imported_cells().is_none();
    Ok(outcome)
}

/// `None` for another level, unless its cells show it to be the same one renamed.
fn find_placement(map: &Map, before: &Source, lineage: &Lineage) -> Option<Placement> {
    let fresh = lineage.fresh;
    // The map's own frame has followed any cropping, but the user may also have moved it elsewhere.
    let frames = match map.imported_cells() {
        Some(_) => [before.frame.as_ref(), None],
        None => [map.frame(), before.frame.as_ref()],
    };
    let in_world = frames
        .into_iter()
        .find_map(|old| Placement::in_world(old?, map.size(), fresh.frame()?, fresh.size()));
    let unmoved = (map.size() == fresh.size()).then_some(Placement::SAME);
    let likely = unmoved.into_iter().chain(in_world).chain([Placement::SAME]);
    let level = fresh.source.as_ref().map(|source| &source.options.level);
    let is_same_level = before.options.level.is_none() || level == Some(&before.options.level);
    align::by_cells(lineage, likely).or_else(|| is_same_level.then(|| in_world.unwrap_or(Placement::SAME)))
}

/// Of the terrains that the source no longer has, notes those that the user worked on, and returns those that
/// nothing needs.
fn sort_out_gone(map: &Map, before: &Source, lineage: &Lineage, outcome: &mut Reimport) -> Vec<TerrainId> {
    let gone: Vec<_> = before.terrains.keys().copied().filter(|&id| lineage.has_gone(id)).collect();
    let [mut was_imported, mut is_painted] = [[false; 256]; 2];
    for cell in map.size().rect().cells().take_while(|_| !gone.is_empty()) {
        let (now, imported) = (map.terrain().get(cell), lineage.old.terrain.get(cell));
        is_painted[now.unwrap_or_default().index()] |= lineage.old.is_painted(map, cell);
        was_imported[imported.unwrap_or_default().index()] = true;
    }
    let (worked_on, untouched): (Vec<_>, Vec<_>) =
        gone.into_iter().partition(|&id| palette::is_worked_on(map, before, id));
    let emptied = worked_on.into_iter().filter(|id| was_imported[id.index()]);
    outcome.emptied_terrains = emptied.filter_map(|id| Some(map.palette().get(id)?.name.clone())).collect();
    untouched.into_iter().filter(|id| !is_painted[id.index()]).rev().collect()
}

/// Lays the cells that were painted on `old` over those of `map`, where they have a place.
fn repaint(map: &mut Map, old: &Map, placement: Option<Placement>, outcome: &mut Reimport) {
    let Some(imported) = old.imported_cells() else { return };
    let (fresh, painted) = (ImportedCells::of(map), ImportedCells::of(old));
    for cell in imported.painted(old) {
        let place = placement.map(|placement| placement.cover(Rect::spanning(cell, cell), map.size()));
        let Some((place, (terrain, weight))) = place.filter(|place| !place.is_empty()).zip(painted.get(cell))
        else {
            outcome.dropped += 1;
            continue;
        };
        let was = imported.get(cell).filter(|&(terrain, _)| terrain != ImportedCells::REMOVED);
        let is_news = |there| fresh.get(there) != was && fresh.get(there) != Some((terrain, weight));
        outcome.kept += 1;
        outcome.covering += usize::from(was.is_some() && place.cells().any(is_news));
        map.terrain_mut().fill(place, terrain);
        map.weights_mut().fill(place, weight);
    }
}
