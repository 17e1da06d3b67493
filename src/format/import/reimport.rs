//! Puts a source's new cells under the work that was done on the old ones.
//!
//! The map's [`Source`] says what the file gave last time. Whatever the user has changed since then stays;
//! the rest follows the file.

use std::collections::BTreeMap;

use super::survey;
use crate::{
    format::{FormatError, wording::counted},
    grid::{Cell, Size},
    map::{Cost, ImportedCells, Map, MapError, Route, Source, Terrain, TerrainId, WorldFrame},
};

/// What taking a source's cells again did to a map.
#[derive(Debug, Default)]
pub(crate) struct Reimport {
    /// Whether any cell, price or position is other than before.
    pub has_changed: bool,
    /// The routes that had to be moved to stay on the map.
    pub moved_routes: Vec<String>,
    /// How many painted cells stay, and how many of those cover a change in the source.
    pub kept: usize,
    pub covering: usize,
    /// How many have no place among the new cells.
    pub dropped: usize,
}

impl Reimport {
    /// What the user would want to look at, in whole sentences.
    pub fn losses(&self) -> Option<String> {
        let (covering, dropped) = (counted(self.covering, "cell"), counted(self.dropped, "cell"));
        let moved = self.moved_routes.join(", ");
        let losses = [
            (self.covering > 0).then(|| format!("Your painting hides its changes to {covering}.")),
            (self.dropped > 0).then(|| format!("It has no place for your painting on {dropped}.")),
            (!moved.is_empty())
                .then(|| format!("The map shrank, so these routes now end at its edge: {moved}.")),
        ];
        losses.into_iter().flatten().reduce(|all, next| format!("{all} {next}"))
    }
}

/// The map that a source gives now, with the choices that were made before.
pub(crate) fn read_source(source: &Source) -> Result<Map, FormatError> {
    let survey = survey(&source.path, &source.options)?;
    let finished = survey.finished_map().cloned();
    finished.map_or_else(|| survey.into_map().map_err(|error| error.in_file(&source.path)), Ok)
}

/// Puts `fresh`, which was read from the map's source, under the map's painting. A map that does not know its
/// cells as they were imported loses all of its own.
pub(crate) fn merge(map: &mut Map, fresh: Map) -> Result<Reimport, MapError> {
    let old = map.clone();
    let (Some(before), Some(mut source)) = (old.source.as_ref(), fresh.source.clone()) else {
        return Ok(Reimport::default());
    };
    let ids = merge_palette(map, &fresh, before, &source)?;
    source.terrains = merged_origins(before, &source, &ids);
    let mut terrain = fresh.terrain().clone();
    terrain.map_values(|id| ids.get(id.index()).copied().unwrap_or_default());

    let is_same_level = source.options.level == before.options.level;
    let shift = is_same_level.then(|| shift_of_cells(map, before, &fresh)).flatten().unwrap_or_default();
    let frame = match map.frame() {
        own if own == before.frame.as_ref() => fresh.frame().cloned(),
        own => own.map(|own| follow_cells(own, map.size(), shift, fresh.size())),
    };
    let mut routes = map.routes().to_vec();
    let moved_routes = routes
        .iter_mut()
        .filter_map(|route| shift_route(route, shift, fresh.size()).then(|| route.name.clone()))
        .collect();
    if routes.is_empty() {
        routes = fresh.routes().to_vec();
    }
    map.replace_cells(terrain, fresh.weights().clone(), routes)?;
    map.set_frame(frame)?;
    let mut outcome = Reimport { moved_routes, ..Reimport::default() };
    source.cells = Some(ImportedCells::of(map));
    repaint(map, &old, is_same_level.then_some(shift), &mut outcome)?;
    map.source = Some(source);

    let prices = |map: &Map| map.palette().terrains().iter().map(|terrain| terrain.cost).collect::<Vec<_>>();
    outcome.has_changed = (map.terrain(), map.weights(), map.frame())
        != (old.terrain(), old.weights(), old.frame())
        || !prices(map).starts_with(&prices(&old));
    Ok(outcome)
}

/// Lays the cells that were painted on `old` over those of `map`, moved by `shift` if they have a place there.
fn repaint(
    map: &mut Map,
    old: &Map,
    shift: Option<[i64; 2]>,
    outcome: &mut Reimport,
) -> Result<(), MapError> {
    let Some(imported) = old.imported_cells() else { return Ok(()) };
    let (size, fresh, painted) = (map.size(), ImportedCells::of(map), ImportedCells::of(old));
    let moved = |cell: Cell| {
        let [x, y] = [i64::from(cell.x) + shift?[0], i64::from(cell.y) + shift?[1]];
        size.check(Cell::new(x.try_into().ok()?, y.try_into().ok()?)).ok()
    };
    for cell in imported.painted(old) {
        let Some((there, (terrain, weight))) = moved(cell).zip(painted.get(cell)) else {
            outcome.dropped += 1;
            continue;
        };
        let was = imported.get(cell).filter(|&(terrain, _)| terrain != ImportedCells::REMOVED);
        outcome.kept += 1;
        outcome.covering +=
            usize::from(was.is_some() && fresh.get(there) != was && fresh.get(there) != painted.get(cell));
        map.set_terrain(there, terrain)?;
        map.set_weight(there, weight)?;
    }
    Ok(())
}

/// Finds or adds each of the source's terrains, and returns their ids in the map. The map's own terrains keep
/// their ids, so its profiles stay true.
fn merge_palette(
    map: &mut Map,
    fresh: &Map,
    before: &Source,
    now: &Source,
) -> Result<Vec<TerrainId>, MapError> {
    let mut ids = Vec::new();
    for terrain in fresh.palette().terrains() {
        let origin = before.terrains.iter().find(|(_, (name, _))| *name == terrain.name);
        let namesake = || map.palette().find(&terrain.name).filter(|id| !before.terrains.contains_key(id));
        let known = origin
            .map(|(&id, _)| id)
            .or_else(namesake)
            .and_then(|id| Some((id, map.palette().get(id)?.clone())));
        let Some((id, own)) = known else {
            let mut name = terrain.name.clone();
            while map.palette().find(&name).is_some() {
                name.push_str(" (new)");
            }
            ids.push(map.palette_mut().add(Terrain { name, ..terrain.clone() })?);
            continue;
        };
        let price = (terrain.name.clone(), terrain.cost);
        let is_just_chosen = now.options.costs.contains(&price) && !before.options.costs.contains(&price);
        if is_just_chosen || origin.is_some_and(|(_, (_, cost))| *cost == own.cost) {
            let colour =
                if own.cost.is_blocked() == terrain.cost.is_blocked() { own.colour } else { terrain.colour };
            map.palette_mut().set(id, Terrain { cost: terrain.cost, colour, ..own })?;
        }
        ids.push(id);
    }
    Ok(ids)
}

/// Terrains that the source no longer uses are remembered too, since it may use them again.
fn merged_origins(before: &Source, now: &Source, ids: &[TerrainId]) -> BTreeMap<TerrainId, (String, Cost)> {
    let renumbered =
        now.terrains.iter().filter_map(|(id, origin)| Some((*ids.get(id.index())?, origin.clone())));
    before.terrains.clone().into_iter().chain(renumbered).collect()
}

/// Where the old cell 0,0 lies among the new cells, if the map has changed size there or here.
fn shift_of_cells(map: &Map, before: &Source, fresh: &Map) -> Option<[i64; 2]> {
    let new = fresh.frame().filter(|_| map.size() != fresh.size())?;
    let shift_from = |old: &WorldFrame| {
        let [x, y] = new.to_map(old.to_world([0.0; 2], map.size()), fresh.size()).map(f64::round);
        let overlaps = (-f64::from(map.size().width())..fresh.size().width().into()).contains(&x)
            && (-f64::from(map.size().height())..fresh.size().height().into()).contains(&y);
        (overlaps && old.cell_size == new.cell_size && old.rotation == new.rotation)
            .then_some([x as i64, y as i64])
    };
    // The map's own frame has followed any cropping, but the user may also have moved it elsewhere.
    map.frame().and_then(shift_from).or_else(|| shift_from(before.frame.as_ref()?))
}

/// The frame in which the shifted cells lie where they did.
fn follow_cells(frame: &WorldFrame, old_size: Size, shift: [i64; 2], new_size: Size) -> WorldFrame {
    let (was, is) =
        (frame.to_world([0.0; 2], old_size), frame.to_world(shift.map(|cells| cells as f64), new_size));
    WorldFrame { origin: [0, 1].map(|axis| frame.origin[axis] + (was[axis] - is[axis])), ..frame.clone() }
}

/// Returns whether any stop fell off the map, and was put on its edge.
fn shift_route(route: &mut Route, [dx, dy]: [i64; 2], size: Size) -> bool {
    let (last, mut fell_off) = (size.last_cell(), false);
    for stop in route.stops_mut() {
        let wanted = [i64::from(stop.x) + dx, i64::from(stop.y) + dy];
        let [x, y] = [wanted[0].clamp(0, last.x.into()), wanted[1].clamp(0, last.y.into())];
        fell_off |= [x, y] != wanted;
        *stop = Cell::new(x as u32, y as u32);
    }
    fell_off
}
