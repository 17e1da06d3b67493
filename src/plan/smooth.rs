//! Pulls a grid path taut into straight segments at any angle.
//!
//! Two moves alternate: dropping corners and shifting them. Neither ever makes the path dearer, and each
//! walks the path a bounded number of times, so a long path costs no more per cell than a short one.

use super::segment::price;
use crate::{
    grid::{Cell, Direction, Grid},
    search::{Cancelled, Control},
};

/// How many corners ahead one segment may reach in a round.
const REACH: usize = 8;
/// Enough for the longest straight line to lose all its corners, and as many rounds again to settle.
const MAX_ROUNDS: usize = 12;
/// Prices closer than this share differ only by rounding.
const ROUNDING: f64 = 1e-11;

/// The corners of a path with the same ends as `cells` that is no dearer, both priced as segments.
pub(super) fn smooth(grid: &Grid, cells: &[Cell], control: &Control) -> Result<Vec<Cell>, Cancelled> {
    let mut corners = drop_corners(grid, cells, control)?;
    for _ in 0..MAX_ROUNDS {
        let before = corners.clone();
        shift_corners(grid, &mut corners, control)?;
        corners = drop_corners(grid, &corners, control)?;
        if corners == before {
            break;
        }
    }
    Ok(corners)
}

/// The cheapest way through some of the corners, preferring long segments among equals.
fn drop_corners(grid: &Grid, corners: &[Cell], control: &Control) -> Result<Vec<Cell>, Cancelled> {
    // For each corner, the cost of reaching it and the corner to come from.
    let mut best = vec![(0.0, 0); corners.len()];
    for to in 1..corners.len() {
        control.check()?;
        best[to].0 = f64::INFINITY;
        let whole_way = (to + 1 == corners.len()).then_some(0);
        for from in (to.saturating_sub(REACH)..to).rev().chain(whole_way) {
            let segment = price(grid, corners[from], corners[to]);
            if segment.is_finite() && best[from].0 + segment * (1.0 - ROUNDING) <= best[to].0 {
                best[to] = (best[from].0 + segment, from);
            }
        }
    }
    let kept = std::iter::successors(corners.len().checked_sub(1), |&to| (to > 0).then(|| best[to].1));
    let mut kept: Vec<_> = kept.map(|index| corners[index]).collect();
    kept.reverse();
    kept.dedup();
    Ok(kept)
}

/// Moves each inner corner to a cheaper place nearby, in strides that halve down to one cell.
fn shift_corners(grid: &Grid, corners: &mut [Cell], control: &Control) -> Result<(), Cancelled> {
    for index in 1..corners.len().saturating_sub(1) {
        let (before, after) = (corners[index - 1], corners[index + 1]);
        let price_via = |corner| price(grid, before, corner) + price(grid, corner, after);
        let corner = &mut corners[index];
        let mut cheapest = price_via(*corner);
        let room = corner.distance(before).min(corner.distance(after)) as u32;
        for stride in (0..=room.max(1).ilog2()).rev().map(|power| 1 << power) {
            control.check()?;
            for direction in Direction::ALL {
                let Some(place) = shifted(*corner, direction, stride).filter(|&place| grid.is_open(place))
                else {
                    continue;
                };
                let cost = price_via(place);
                if cost < cheapest * (1.0 - ROUNDING) {
                    (*corner, cheapest) = (place, cost);
                }
            }
        }
    }
    Ok(())
}

fn shifted(cell: Cell, direction: Direction, stride: i32) -> Option<Cell> {
    let (dx, dy) = direction.offset();
    Some(Cell::new(cell.x.checked_add_signed(dx * stride)?, cell.y.checked_add_signed(dy * stride)?))
}
