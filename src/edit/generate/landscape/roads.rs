//! Towns, and the cheapest roads between them.

use fastrand::Rng;

use super::ground::{FOREST, GRASS, ROAD, WALL};
use crate::{
    edit::{
        EditError,
        generate::canvas::{from_edge, mainland, noise, random_cell},
    },
    grid::{Cell, Rect},
    map::Map,
    plan::Planner,
    search::{Control, Method},
};

/// Sites on dry, level ground with this much room around them, far from each other.
/// The first two are the furthest apart.
pub fn found_towns(plan: &Map, room: u32, rng: &mut Rng, control: &Control) -> Result<Vec<Cell>, EditError> {
    const TRIES: usize = 1500;
    let (size, land) = (plan.size(), mainland(plan, rng, control)?);
    let is_level = |cell| matches!(plan.terrain().get(cell), Some(GRASS | FOREST));
    let suits = |&site: &Cell| {
        from_edge(site, size) >= room + room / 2
            && land.contains(site)
            && Rect::spanning(site, site).grown(room).cells().all(is_level)
    };
    let sites: Vec<Cell> = (0..TRIES).map(|_| random_cell(size, rng)).filter(suits).collect();
    let furthest_from = |towns: &[Cell]| {
        let clearance =
            |site: Cell| towns.iter().map(|&town| town.distance(site)).fold(f64::INFINITY, f64::min);
        let best = sites.iter().copied().max_by(|&a, &b| clearance(a).total_cmp(&clearance(b)));
        best.filter(|&site| clearance(site) > f64::from(5 * room))
    };
    let mut towns = Vec::from_iter(furthest_from(&sites[..sites.len().min(1)]));
    let wanted = ((size.area() as f64).sqrt() as usize / 20).clamp(2, 8);
    while let Some(site) = furthest_from(&towns).filter(|_| towns.len() < wanted) {
        towns.push(site);
    }
    Ok(towns)
}

/// Blocks all of a town on the plan but its two cross streets, so that roads leave it square to its walls.
pub fn lay_streets(plan: &mut Map, town: Cell, radius: u32) {
    let blocks = Rect::spanning(town, town).grown(radius + 1).cells();
    for cell in blocks.filter(|cell| cell.x != town.x && cell.y != town.y) {
        plan.terrain_mut().set(cell, WALL);
    }
}

/// Joins each town to the two nearest of those founded before it. Later roads gladly share earlier ones.
pub fn survey(
    mut plan: Map,
    towns: &[Cell],
    rng: &mut Rng,
    control: &Control,
) -> Result<Vec<Vec<Cell>>, EditError> {
    // Uneven going makes roads wind where the terrain alone would leave them straight.
    let going = noise(rng, 22.0, 2);
    for cell in plan.size().rect().cells() {
        plan.set_weight(cell, 1.6 + going.get_noise_2d(cell.x as f32, cell.y as f32).max(-1.0))?;
    }
    let mut roads = Vec::new();
    for (founded, &town) in towns.iter().enumerate() {
        let mut earlier = towns[..founded].to_vec();
        earlier.sort_by(|a, b| a.distance(town).total_cmp(&b.distance(town)));
        for &neighbour in earlier.iter().take(2) {
            let planner = Planner::new(&plan, plan.default_unit());
            let answer = planner.find(town, &[neighbour], Method::default(), control, &mut ())?;
            let road: Vec<Cell> = answer.path.cells().collect();
            // Only the new stretches are drawn, each with the cell at either end that ties it in.
            let is_old = |cell: Cell| plan.terrain().get(cell) == Some(ROAD);
            let stretches = road.chunk_by(|&a, &b| !(is_old(a) && is_old(b)));
            roads.extend(stretches.filter(|stretch| stretch.len() > 1).map(<[Cell]>::to_vec));
            road.iter().try_for_each(|&cell| plan.set_terrain(cell, ROAD))?;
        }
    }
    Ok(roads)
}
