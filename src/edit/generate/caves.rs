//! Caves: a warped web of tunnels that swells into chambers.

use fastnoise_lite::{CellularDistanceFunction, CellularReturnType, NoiseType};
use fastrand::Rng;

use super::{
    Recipe,
    canvas::{
        FLOOR, POOL, ROCK, RUBBLE, add_crossing, allow_diagonals, from_edge, mainland, noise, paint_by,
        underground,
    },
};
use crate::{
    edit::{EditError, Region},
    map::Map,
    search::Control,
};

pub fn generate(recipe: Recipe, rng: &mut Rng, control: &Control) -> Result<Map, EditError> {
    let passage = recipe.passage as f32;
    let spacing = 14.0 + 7.0 * passage;
    // The borders between Voronoi cells all join up, so they make tunnels that do.
    let mut web = noise(rng, spacing, 1);
    web.set_noise_type(Some(NoiseType::Cellular));
    web.set_cellular_distance_function(Some(CellularDistanceFunction::Euclidean));
    web.set_cellular_return_type(Some(CellularReturnType::Distance2Sub));
    let (bend_x, bend_y) = (noise(rng, spacing * 1.2, 2), noise(rng, spacing * 1.2, 2));
    let (chambers, litter) = (noise(rng, spacing * 1.9, 3), noise(rng, spacing * 0.9, 2));

    let mut map = underground(recipe.size)?;
    paint_by(&mut map, control, |cell| {
        let (x, y) = (cell.x as f32, cell.y as f32);
        let bend = spacing * 0.16;
        let off_web = (web
            .get_noise_2d(x + bend * bend_x.get_noise_2d(x, y), y + bend * bend_y.get_noise_2d(x, y))
            + 1.0)
            * spacing;
        let swell = (chambers.get_noise_2d(x, y) + recipe.amount - 0.45).max(0.0) * spacing * 1.1;
        let from_edge = from_edge(cell, recipe.size) as f32;
        // How far the cell lies inside the cave. The rock closes in towards the map's edge.
        let depth = (passage + 0.6 + swell) * (from_edge / (spacing * 0.2)).min(1.0) - off_web;
        match (depth > 0.0).then(|| litter.get_noise_2d(x, y)) {
            None => ROCK,
            Some(litter) if litter > 0.3 && depth > passage * 2.0 => POOL,
            Some(litter) if litter < -0.4 => RUBBLE,
            Some(_) => FLOOR,
        }
    })?;
    let mut sealed = Region::all(recipe.size);
    sealed.subtract(&mainland(&map, rng, control)?);
    sealed.fill(map.terrain_mut(), ROCK);
    allow_diagonals(&mut map)?;
    add_crossing(&mut map)?;
    Ok(map)
}
