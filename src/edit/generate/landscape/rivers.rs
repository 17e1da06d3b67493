//! Rivers, found by letting rain run down to the sea.

use std::{cmp::Reverse, collections::BinaryHeap};

use fastrand::Rng;

use super::ground::Ground;
use crate::{
    edit::generate::canvas::{from_edge, noise},
    grid::{Cell, Direction, Size},
};

/// A river from its source to the sea or to a larger river.
pub struct River {
    pub course: Vec<Cell>,
    /// At each cell of the course, the water that passes, where 1 is just enough for a stream.
    pub flow: Vec<f32>,
}

/// The rivers on a plan of this size, longest first.
pub fn trace(ground: &Ground, plan: Size, rng: &mut Rng) -> Vec<River> {
    let (outlets, uphill) = drain(ground, plan, rng);
    let mut rain = vec![1.0_f32; plan.area()];
    for &index in uphill.iter().rev() {
        if let Some(outlet) = outlets[index] {
            rain[outlet] += rain[index];
        }
    }
    let stream = (plan.area() as f32).powf(0.75) / 11.0;
    let downstream = |from: usize| std::iter::successors(Some(from), |&index| outlets[index]);
    let mut sources: Vec<usize> = uphill.into_iter().filter(|&index| rain[index] >= stream).collect();
    sources.sort_by_cached_key(|&source| Reverse(downstream(source).count()));

    let mut wet = vec![false; plan.area()];
    let mut rivers = Vec::new();
    for source in sources {
        let dry = downstream(source).take_while(|&index| !wet[index]).count();
        if dry as f32 > (plan.area() as f32).sqrt() / 9.0 {
            let course: Vec<usize> = downstream(source).take(dry + 1).collect();
            let own_flow = |&index: &usize| rain[if wet[index] { course[dry - 1] } else { index }] / stream;
            let flow = course.iter().map(own_flow).collect();
            rivers.push(River { course: course.iter().map(|&index| plan.cell(index)).collect(), flow });
            course.into_iter().for_each(|index| wet[index] = true);
        }
    }
    rivers
}

/// Floods the land from the sea, lowest cell first. Returns the cell that each drains into, and the order of
/// flooding, in which every cell comes after its outlet.
fn drain(ground: &Ground, plan: Size, rng: &mut Rng) -> (Vec<Option<usize>>, Vec<usize>) {
    let bumps = noise(rng, 16.0, 2);
    let height = |cell: Cell| ground.height.at(cell, plan);
    // Small bumps make the water meander across even slopes, and a rim keeps it from running along the edge.
    let rank = |cell: Cell| {
        let rim = 0.8_f32.powi(from_edge(cell, plan) as i32);
        Reverse(((height(cell) + 0.12 * bumps.get_noise_2d(cell.x as f32, cell.y as f32) + rim) * 1e5) as i32)
    };
    let mut flooded: Vec<bool> = plan.rect().cells().map(|cell| height(cell) < ground.sea_level).collect();
    let mut shore: BinaryHeap<_> = plan
        .rect()
        .cells()
        .filter(|&cell| flooded[plan.index(cell)])
        .map(|cell| (rank(cell), cell))
        .collect();
    let (mut outlets, mut order) = (vec![None; plan.area()], Vec::new());
    while let Some((_, cell)) = shore.pop() {
        for next in
            Direction::ALL.into_iter().filter_map(|way| cell.step(way)).filter(|&next| plan.contains(next))
        {
            let index = plan.index(next);
            if !std::mem::replace(&mut flooded[index], true) {
                outlets[index] = Some(plan.index(cell));
                order.push(index);
                shore.push((rank(next), next));
            }
        }
    }
    (outlets, order)
}
