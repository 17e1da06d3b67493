//! Brings a grid up to date after an edit, touching only what is near it.

use std::{
    collections::VecDeque,
    sync::atomic::{AtomicU64, Ordering},
};

use super::{BLOCKED, Grid, Ground, Moves, Rect, Tiles, footprint, patch::Patch, summary::Summary};

/// The least height of the bands in which a large area is read.
const BAND_ROWS: u32 = 32;
/// How many updates a grid remembers.
const HISTORY_LEN: usize = 64;

/// What one update did.
#[derive(Clone, Debug, Default)]
pub(crate) struct Change {
    /// Tight round the cells whose cost changed.
    pub rects: Vec<Rect>,
    /// Whether any cell opened or became cheaper.
    pub cheaper: bool,
    /// Whether any cell opened or closed.
    pub reshaped: bool,
}

/// A grid's version, and the changes that led to it, each with the version that it replaced.
#[derive(Clone, Debug)]
pub(super) struct History {
    version: u64,
    changes: VecDeque<(u64, Change)>,
}

impl History {
    pub fn new() -> Self {
        Self { version: unique_version(), changes: VecDeque::new() }
    }

    fn record(&mut self, change: Change) {
        if self.changes.len() == HISTORY_LEN {
            self.changes.pop_front();
        }
        self.changes.push_back((std::mem::replace(&mut self.version, unique_version()), change));
    }
}

fn unique_version() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Grid {
    /// Two grids have the same version only if they have the same costs and rules. It is never 0.
    pub(crate) const fn version(&self) -> u64 {
        self.history.version
    }

    /// The updates since an earlier version, unless that is forgotten or belongs to another grid.
    pub(crate) fn changes_since(&self, version: u64) -> Option<impl Iterator<Item = &Change>> {
        let History { version: current, changes } = &self.history;
        let first =
            changes.iter().map(|(replaced, _)| replaced).chain([current]).position(|&v| v == version)?;
        Some(changes.range(first..).map(|(_, change)| change))
    }

    /// Reads again the ground in `edited`.
    pub(crate) fn update(&mut self, ground: &impl Ground, edited: &[Rect]) {
        let (size, unit) = (self.size(), self.rules.footprint);
        let reach = footprint::reach(unit);
        let band_rows = BAND_ROWS.max(2 * reach);
        let mut change = Change::default();
        for area in affected_areas(edited, reach, size.rect()) {
            let mut changed = Rect::default();
            for top in area.rows().step_by(band_rows as usize) {
                let band = Rect { top, bottom: area.bottom.min(top + band_rows), ..area };
                let patch = footprint::places(ground, size, &self.prices, unit, band);
                changed = changed.union(self.write(patch, &mut change));
            }
            change.rects.extend((!changed.is_empty()).then_some(changed));
        }
        if !change.rects.is_empty() {
            self.refresh(&change);
            self.history.record(change);
        }
    }

    /// Stores a patch, and returns the rectangle round the cells whose cost it changed.
    fn write(&mut self, mut patch: Patch, change: &mut Change) -> Rect {
        if self.weights.is_empty() && patch.weights.iter().fold(false, |any, &weight| any | (weight != 1.0)) {
            self.weights = vec![1.0; self.classes.len()];
        }
        let (rect, mut changed) = (patch.rect, Rect::default());
        let unweighted = vec![1.0; rect.width() as usize];
        for (y, classes, weights) in patch.rows_mut() {
            let row = self.layout.row(rect, y);
            let old_classes = &self.classes[row.clone()];
            let old_weights = self.weights.get(row.clone()).unwrap_or(&unweighted);
            if old_classes == classes && old_weights == weights {
                continue;
            }
            let cost = |class: u8, weight: f32| self.prices[usize::from(class)] * f64::from(weight);
            let costs = |x: usize| (cost(old_classes[x], old_weights[x]), cost(classes[x], weights[x]));
            let mut differing = (0..classes.len()).filter(|&x| costs(x).0 != costs(x).1);
            if let Some(first) = differing.next() {
                let mut span = first..differing.next_back().unwrap_or(first) + 1;
                let (left, right) = (rect.left + span.start as u32, rect.left + span.end as u32);
                changed = changed.union(Rect { left, top: y, right, bottom: y + 1 });
                change.cheaper = change.cheaper || span.clone().map(costs).any(|(old, new)| new < old);
                change.reshaped =
                    change.reshaped || span.any(|x| (old_classes[x] == BLOCKED) != (classes[x] == BLOCKED));
            }
            self.classes[row.clone()].copy_from_slice(classes);
            if let Some(stored) = self.weights.get_mut(row) {
                stored.copy_from_slice(weights);
            }
        }
        changed
    }

    /// Recomputes all that follows from the costs.
    fn refresh(&mut self, change: &Change) {
        let tiles = Tiles(self.size());
        if change.reshaped {
            change
                .rects
                .iter()
                .for_each(|rect| self.refresh_moves(rect.grown(1).intersection(tiles.0.rect())));
        }
        for &rect in &change.rects {
            self.lanes.refresh(&self.layout, &self.classes, &self.weights, rect);
        }
        if change.reshaped && self.knows_corners() {
            self.lanes.refresh_corners(&change.rects);
        }
        for tile in tiles.touched(change.rects.iter().map(|rect| rect.grown(change.reshaped.into()))) {
            self.tiles[tile] = Summary::of(self, tiles.rect(tile));
        }
        self.summary = self.tiles.iter().fold(Summary::EMPTY, Summary::joined);
    }

    fn refresh_moves(&mut self, rect: Rect) {
        let (stride, width) = (self.layout.stride(), rect.width() as usize);
        let allowed = if self.rules.moves == Moves::Eight { 0xff } else { 0x0f };
        let corners = self.rules.corners;
        for row in rect.rows().map(|y| self.layout.row(rect, y)) {
            let [above, level, below] = [row.start - stride, row.start, row.start + stride]
                .map(|at| &self.classes[at - 1..][..width + 2]);
            for (x, moves) in (0..width).zip(&mut self.moves[row]) {
                let bits = |classes: [u8; 4]| {
                    (0..4).fold(0, |bits, place| bits | u8::from(classes[place] != BLOCKED) << place)
                };
                let straight = bits([below[x + 1], level[x + 2], above[x + 1], level[x]]);
                let diagonal = bits([below[x + 2], above[x + 2], above[x], below[x]]);
                // Each diagonal passes between the straight step in its place and the next one round.
                let passable = corners.allows_each(straight, straight >> 1 | straight << 3);
                let legal = (straight | (diagonal & passable) << 4) & allowed;
                *moves = if level[x + 1] == BLOCKED { 0 } else { legal };
            }
        }
    }
}

/// The areas where a unit's footprint may cover an edit: as one rectangle, if that is less to read.
fn affected_areas(edited: &[Rect], reach: u32, map: Rect) -> Vec<Rect> {
    let areas: Vec<_> = edited.iter().map(|rect| rect.grown(reach).intersection(map)).collect();
    let whole = areas.iter().copied().fold(Rect::default(), Rect::union);
    let apart: u64 = areas.iter().map(|rect| rect.area() as u64).sum();
    if apart > whole.area() as u64 { vec![whole] } else { areas }
}
