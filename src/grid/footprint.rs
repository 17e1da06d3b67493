//! Turns a large unit into a point, by pricing each cell as a place for the whole unit to stand.
//! The work is linear in the cells read, however large the unit.

use super::{BLOCKED, Cell, Footprint, Ground, Prices, Rect, Size, patch::Patch};

/// How many cells the unit extends from its own.
pub(super) fn reach(footprint: Footprint) -> u32 {
    match footprint {
        Footprint::Square(side) => side.saturating_sub(1),
        Footprint::Round(radius) => radius as u32,
    }
}

/// The places in `rect`, as the unit finds them.
pub(super) fn places(
    ground: &impl Ground,
    size: Size,
    prices: &Prices,
    unit: Footprint,
    rect: Rect,
) -> Patch {
    match unit {
        _ if unit.is_one_cell() => Patch::read(ground, rect),
        Footprint::Square(side) => square_places(ground, size, prices, side, rect),
        Footprint::Round(radius) => round_places(ground, size, radius, rect),
    }
}

fn square_places(ground: &impl Ground, size: Size, prices: &Prices, side: u32, rect: Rect) -> Patch {
    let mut patch = Patch::blocked(rect);
    let (right, bottom) = (size.width().saturating_sub(side - 1), size.height().saturating_sub(side - 1));
    let fitting = rect.intersection(Rect { left: 0, top: 0, right, bottom });
    if fitting.is_empty() {
        return patch;
    }
    let cost = |(class, weight): (u8, f32)| prices[usize::from(class)] * f64::from(weight);
    let dearer = |a, b| if cost(b) > cost(a) { b } else { a };
    let (width, window) = (fitting.width() as usize, side as usize);
    let (mut classes, mut weights) = (vec![BLOCKED; width + window - 1], vec![1.0; width + window - 1]);
    let mut dearest = Vec::new();
    for y in fitting.top..fitting.bottom + side - 1 {
        ground.read_row(Cell::new(rect.left, y), &mut classes, &mut weights);
        let row = classes.iter().copied().zip(weights.iter().copied()).collect();
        dearest.extend(sliding_max(row, 1, window, dearer));
    }
    let dearest = sliding_max(dearest, width, window, dearer);
    for ((_, classes, weights), row) in patch.rows_mut().zip(dearest.chunks(width)) {
        for (x, &place) in row.iter().enumerate() {
            (classes[x], weights[x]) = place;
        }
    }
    patch
}

/// The greatest of every `window` consecutive rows, for each of `width` columns. With the rows cut into blocks
/// of `window`, each answer joins the end of one block to the beginning of the next.
fn sliding_max<T: Copy>(mut rows: Vec<T>, width: usize, window: usize, max: impl Fn(T, T) -> T) -> Vec<T> {
    let mut beginnings = rows.clone();
    for (ends, beginnings) in rows.chunks_mut(window * width).zip(beginnings.chunks_mut(window * width)) {
        for index in width..ends.len() {
            beginnings[index] = max(beginnings[index - width], beginnings[index]);
        }
        for index in (width..ends.len()).rev() {
            ends[index - width] = max(ends[index - width], ends[index]);
        }
    }
    let beginnings = &beginnings[(window - 1) * width..];
    rows.truncate(beginnings.len());
    rows.iter_mut().zip(beginnings).for_each(|(end, &beginning)| *end = max(*end, beginning));
    rows
}

fn round_places(ground: &impl Ground, size: Size, radius: f64, rect: Rect) -> Patch {
    let reach = radius as u32;
    let around = rect.grown(reach).intersection(size.rect());
    let gaps = vertical_gaps(ground, size, around);
    let spans = disc_spans(radius);
    let span_at = |gap: u16| spans.get(usize::from(gap)).copied().unwrap_or(0);
    let (width, skipped) = (around.width() as usize, (rect.left - around.left) as usize);
    let mut patch = Patch::read(ground, rect);
    let mut covered = vec![false; width];
    for (y, classes, _) in patch.rows_mut() {
        let gaps = &gaps[(y - around.top) as usize * width..][..width];
        let mut sweep = |from_edge: bool, columns: &mut dyn Iterator<Item = usize>| {
            let mut left = if from_edge { reach + 1 } else { 0 };
            for x in columns {
                left = left.saturating_sub(1).max(span_at(gaps[x]));
                covered[x] |= left > 0;
            }
        };
        sweep(around.left == 0, &mut (0..width));
        sweep(around.right == size.width(), &mut (0..width).rev());
        for (class, _) in classes.iter_mut().zip(&covered[skipped..]).filter(|(_, covered)| **covered) {
            *class = BLOCKED;
        }
        covered.fill(false);
    }
    patch
}

/// For each cell of `rect`, the number of rows to the nearest blocked cell in its column or to the map's edge.
fn vertical_gaps(ground: &impl Ground, size: Size, rect: Rect) -> Vec<u16> {
    let width = rect.width() as usize;
    let beyond = |is_edge: bool| vec![if is_edge { 0 } else { u16::MAX }; width];
    let (mut classes, mut weights) = (vec![BLOCKED; width], vec![1.0; width]);
    let (mut above, mut below) = (beyond(rect.top == 0), beyond(rect.bottom == size.height()));
    let mut gaps = Vec::with_capacity(rect.area());
    for y in rect.rows() {
        ground.read_row(Cell::new(rect.left, y), &mut classes, &mut weights);
        for (gap, &class) in above.iter_mut().zip(&classes) {
            *gap = if class == BLOCKED { 0 } else { gap.saturating_add(1) };
        }
        gaps.extend_from_slice(&above);
    }
    for row in gaps.chunks_mut(width).rev() {
        for (gap, below) in row.iter_mut().zip(&mut below) {
            *below = below.saturating_add(1).min(*gap);
            *gap = *below;
        }
    }
    gaps
}

/// For each row of a disc from its centre outward, the cells from the middle column to its rim.
pub(crate) fn disc_spans(radius: f64) -> Vec<u32> {
    let mut x = radius as u32;
    let span = |y| {
        while Cell::new(x, y).distance(Cell::default()) > radius {
            x -= 1;
        }
        x + 1
    };
    (0..=radius as u32).map(span).collect()
}
