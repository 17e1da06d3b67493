//! Puts a landscape together. Rivers and roads are worked out on a small plan, then drawn at full size.

use fastrand::Rng;

use super::{
    ground::{GRASS, Ground, ROAD, SHALLOWS, WALL, WATER, shrunk},
    rivers::{self, River},
    roads,
};
use crate::{
    edit::{EditError, Figure, Point, Recipe, Region, Tip, generate::canvas::allow_diagonals},
    grid::{Cell, Size},
    map::{Map, Route},
    search::Control,
};

/// The longer side of the plan.
const PLAN_SIDE: u32 = 192;
/// Rivers with this many times a stream's flow cannot be waded.
const DEEP_FLOW: f32 = 3.0;

pub fn generate(recipe: Recipe, rng: &mut Rng, control: &Control) -> Result<Map, EditError> {
    let ground = Ground::new(recipe.size, recipe.amount, rng)?;
    // The plan is small and soon done, so progress is left to tell of the full map.
    let quiet = &Control::default();
    let mut plan = ground.paint(shrunk(recipe.size, PLAN_SIDE)?, quiet)?;
    allow_diagonals(&mut plan)?;
    let rivers = rivers::trace(&ground, plan.size(), rng);
    let pen = Pen { plan: plan.size(), size: plan.size() };
    pen.rivers(&rivers, 0.0).fill(plan.terrain_mut(), SHALLOWS);
    let town_radius = ((plan.size().area() as f32).sqrt() as u32 / 28).min(4);
    let towns = roads::found_towns(&plan, town_radius + 2, rng, quiet)?;
    for &town in &towns {
        roads::lay_streets(&mut plan, town, town_radius);
    }
    let roads = roads::survey(plan, &towns, rng, quiet)?;

    let pen = Pen { size: recipe.size, ..pen };
    let mut map = ground.paint(recipe.size, control)?;
    pen.draw_rivers(&mut map, &rivers);
    for &town in towns.iter().filter(|_| town_radius >= 2) {
        pen.draw_town(&mut map, town, town_radius);
    }
    for road in &roads {
        control.check()?;
        pen.tip(1.0).sweep(&pen.smoothed(road), pen.size).fill(map.terrain_mut(), ROAD);
    }
    allow_diagonals(&mut map)?;
    let mut centres =
        towns.iter().filter_map(|&town| pen.point(town.x.into(), town.y.into()).within(pen.size));
    if let Some((start, goal)) = centres.next().zip(centres.next()) {
        map.set_route(None, Route::new("Journey", start, goal))?;
    }
    Ok(map)
}

/// Draws what was worked out on the plan onto a map.
#[derive(Clone, Copy)]
struct Pen {
    plan: Size,
    size: Size,
}

impl Pen {
    fn point(self, x: f64, y: f64) -> Point {
        let scaled = |at: f64, plan: u32, side: u32| (at + 0.5) * f64::from(side) / f64::from(plan);
        Point::containing(
            scaled(x, self.plan.width(), self.size.width()),
            scaled(y, self.plan.height(), self.size.height()),
        )
    }

    /// A tip this many of the plan's cells wide, though it grows more slowly than the map does.
    fn tip(self, width: f32) -> Tip {
        let scale = (self.size.area() as f32 / self.plan.area() as f32).powf(0.4);
        Tip::round((width * scale).round().max(1.0) as u32)
    }

    /// A line of the plan's cells with its steps evened out. Its ends stay where they are.
    fn smoothed(self, line: &[Cell]) -> Vec<Point> {
        let mean = |at: usize| {
            let reach = at.min(line.len() - 1 - at).min(2);
            let near = &line[at - reach..=at + reach];
            let mean = |of: fn(&Cell) -> u32| f64::from(near.iter().map(of).sum::<u32>()) / near.len() as f64;
            self.point(mean(|cell| cell.x), mean(|cell| cell.y))
        };
        (0..line.len()).map(mean).collect()
    }

    /// The cells under the rivers where they have at least this flow, which narrows them too.
    fn rivers(self, rivers: &[River], least_flow: f32) -> Region {
        let tip = |flow: f32| {
            (flow >= least_flow)
                .then(|| self.tip(((flow - least_flow * 0.7).sqrt() * 1.05).min(4.5 - least_flow * 0.6)))
        };
        let mut water = Region::empty(self.size);
        for river in rivers {
            let (course, mut start) = (self.smoothed(&river.course), 0);
            for reach in river.flow.chunk_by(|&a, &b| tip(a) == tip(b)) {
                let end = (start + reach.len() + 1).min(course.len());
                if let Some(tip) = tip(reach[0]) {
                    water.add(&tip.sweep(&course[start..end], self.size));
                }
                start += reach.len();
            }
        }
        water
    }

    fn draw_rivers(self, map: &mut Map, rivers: &[River]) {
        let (mut banks, mut sea) = (self.rivers(rivers, 0.0), Region::all(self.size));
        sea.keep_terrain(map.terrain(), WATER);
        banks.subtract(&sea);
        banks.fill(map.terrain_mut(), SHALLOWS);
        self.rivers(rivers, DEEP_FLOW).fill(map.terrain_mut(), WATER);
    }

    /// A walled square in a clearing. The roads break their own gates.
    fn draw_town(self, map: &mut Map, town: Cell, radius: u32) {
        let centre = self.point(town.x.into(), town.y.into());
        let bounds = |width: f32| Tip::round(self.tip(width).size | 1).bounds(centre);
        let walls = bounds(2.0 * radius as f32 + 1.0);
        Figure::Ellipse
            .filled(walls.grown(self.tip(2.0).size as i32), self.size)
            .fill(map.terrain_mut(), GRASS);
        Figure::Rectangle.filled(walls, self.size).fill(map.terrain_mut(), ROAD);
        Figure::Rectangle.outline(walls, self.tip(1.0).size, self.size).fill(map.terrain_mut(), WALL);
    }
}
