//! The soft brush, which shades the weight layer.

use strum::{Display, VariantArray};

use super::{
    Bounds, Point, Reach, Region, Selection, Tip,
    cells::{build, legs, raise, store, values},
};
use crate::{
    grid::{Cell, Rect, Size},
    map::{Cost, Layer, Map},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
pub enum SoftMode {
    #[default]
    Raise,
    Lower,
    Smooth,
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoftBrush {
    pub mode: SoftMode,
    /// The width in cells.
    pub size: u32,
    /// From 0 to 1: how far one stroke takes the cells under its middle.
    pub strength: f32,
    /// From 0 to 1: the share of the radius over which the effect fades out.
    pub falloff: f32,
}

impl SoftBrush {
    /// What a raising stroke at full strength multiplies by, and a lowering one divides by.
    const FULL_FACTOR: f32 = 4.0;

    /// What raising multiplies by where the brush bears this hard, in hundredths to keep saved maps tidy.
    pub fn factor(self, pressure: f32) -> f32 {
        (Self::FULL_FACTOR.powf(self.strength * pressure) * 100.0).round() / 100.0
    }

    /// How hard it bears on each cell as it goes from one point to another.
    fn dab(self, from: Point, to: Point, size: Size) -> Layer<u8> {
        let tip = Tip::round(self.size);
        let covered = tip.sweep(&[from, to], size);
        let Bounds { min, max } = tip.bounds(from);
        let (radius, centre) = (tip.bounds(from).width() as f32 / 2.0, min + max);
        let (centre_x, centre_y) = (centre.x as f32 / 2.0, centre.y as f32 / 2.0);
        let (leg_x, leg_y) = ((to.x - from.x) as f32, (to.y - from.y) as f32);
        let per_length = 1.0 / (leg_x * leg_x + leg_y * leg_y).max(1.0);
        // The half cell keeps the middle cell of the smallest brushes at full pressure.
        let per_fade = 1.0 / (self.falloff * (radius - 0.5)).max(1e-3);

        let mut dab = Layer::filled(size, 0);
        for index in covered.mask.changed_since(&Layer::filled(size, false)) {
            let rect = dab.chunk_rect(index);
            dab.chunks_mut()[index] = build(rect, 0, |y, _, row| {
                let (left, dy) = (rect.left as f32 - centre_x, y as f32 - centre_y);
                for (cell, column) in row.iter_mut().zip(0_i32..) {
                    let dx = left + column as f32;
                    let along = ((dx * leg_x + dy * leg_y) * per_length).clamp(0.0, 1.0);
                    let distance = ((dx - along * leg_x).powi(2) + (dy - along * leg_y).powi(2)).sqrt();
                    let depth = ((radius - distance) * per_fade).clamp(0.0, 1.0);
                    *cell = (depth * depth * (3.0 - 2.0 * depth) * 255.0 + 0.5) as u8;
                }
            });
        }
        dab
    }
}

/// One stroke of the soft brush. Each cell follows the hardest that the stroke has borne on it, so the result
/// does not depend on how fast the pointer moved or how often it was reported.
#[derive(Debug)]
pub(super) struct SoftStroke {
    brush: SoftBrush,
    before: Layer<f32>,
    pressure: Layer<u8>,
}

impl SoftStroke {
    pub fn new(brush: SoftBrush, map: &Map) -> Self {
        Self { brush, before: map.weights().clone(), pressure: Layer::filled(map.size(), 0) }
    }

    pub fn extend(&mut self, path: &[Point], reach: Reach, map: &mut Map, selection: Option<&Selection>) {
        let mut dabs = Layer::filled(map.size(), 0);
        for (from, to) in legs(&thinned(path, self.brush.size / 8)) {
            raise(&mut dabs, &self.brush.dab(from, to, map.size()));
        }
        let dabs = reach.mirror.spread(&dabs);
        let allowed = reach.confine(Region::around(&dabs), map, selection);
        let earlier = self.pressure.clone();
        raise(&mut self.pressure, &allowed.cut_out(&dabs));
        for index in self.pressure.changed_since(&earlier) {
            self.shade(map.weights_mut(), index);
        }
    }

    fn shade(&self, weights: &mut Layer<f32>, index: usize) {
        let by_pressure = |of: &dyn Fn(f32) -> f32| std::array::from_fn(|level| of(level as f32 / 255.0));
        let factors: [f32; 256] = by_pressure(&|pressure| self.brush.factor(pressure));
        let shares: [f32; 256] = by_pressure(&|pressure| self.brush.strength * pressure);
        let towards = |weight: f32, target: f32, level: usize| {
            if weight == target { weight } else { weight * (1.0 - shares[level]) + target * shares[level] }
        };
        match self.brush.mode {
            SoftMode::Raise => self.rewrite(weights, index, |weight, level, _| weight * factors[level]),
            SoftMode::Lower => self.rewrite(weights, index, |weight, level, _| weight / factors[level]),
            SoftMode::Reset => self.rewrite(weights, index, |weight, level, _| towards(weight, 1.0, level)),
            SoftMode::Smooth => {
                let means =
                    local_means(&self.before, weights.chunk_rect(index), (self.brush.size / 8).clamp(1, 8));
                self.rewrite(weights, index, |weight, level, place| towards(weight, means[place], level));
            }
        }
    }

    /// Works out a chunk from each cell's weight before the stroke, its pressure and its place in the chunk's rectangle.
    fn rewrite(&self, weights: &mut Layer<f32>, index: usize, shaded: impl Fn(f32, usize, usize) -> f32) {
        let rect = weights.chunk_rect(index);
        let (before, pressure) =
            (values(&self.before.chunks()[index]), values(&self.pressure.chunks()[index]));
        let chunk = build(rect, 1.0, |y, span, row| {
            let places = ((y - rect.top) * rect.width()) as usize..;
            let cells = before[span.clone()].iter().zip(&pressure[span]).zip(places);
            for (cell, ((&weight, &level), place)) in row.iter_mut().zip(cells) {
                *cell = shaded(weight, level.into(), place).clamp(Cost::MIN as f32, Cost::MAX as f32);
            }
        });
        store(weights, index, chunk);
    }
}

/// The path without the points that lie too near the one before to matter to a wide brush.
fn thinned(path: &[Point], spacing: u32) -> Vec<Point> {
    let mut kept = path.to_vec();
    kept.dedup_by(|next, last| next.x.abs_diff(last.x).max(next.y.abs_diff(last.y)) <= spacing);
    kept.extend(path.last().filter(|&end| kept.last() != Some(end)));
    kept
}

/// For each cell of `rect`, row by row, the mean weight of the map's cells within `radius` of it.
fn local_means(weights: &Layer<f32>, rect: Rect, radius: u32) -> Vec<f32> {
    let window = rect.grown(radius).intersection(weights.size().rect());
    let width = window.width() as usize;
    let mut cells = vec![0.0; window.area()];
    for (y, row) in window.rows().zip(cells.chunks_mut(width)) {
        weights.read_row(Cell::new(window.left, y), row);
    }
    let near = |at: u32, start: u32, end: u32| {
        (at.saturating_sub(radius).max(start) - start) as usize..((at + radius + 1).min(end) - start) as usize
    };
    let mut means = Vec::with_capacity(rect.area());
    let mut sums = vec![0.0; width + 1];
    for y in rect.rows() {
        let rows = near(y, window.top, window.bottom);
        sums.fill(0.0);
        for row in cells[rows.start * width..rows.end * width].chunks(width) {
            sums[1..].iter_mut().zip(row).for_each(|(sum, &weight)| *sum += f64::from(weight));
        }
        for x in 0..width {
            sums[x + 1] += sums[x];
        }
        means.extend(rect.columns().map(|x| {
            let columns = near(x, window.left, window.right);
            ((sums[columns.end] - sums[columns.start]) / (columns.len() * rows.len()) as f64) as f32
        }));
    }
    means
}
