//! Finds where a source's old cells lie among its new ones.
//!
//! Neither clue is enough alone. A table has no world frame, and a level may be moved in the world with all its
//! cells; but a new survey of the same ground has other values everywhere.

use super::{lineage::Lineage, placement::Placement};
use crate::{
    grid::{Cell, Size},
    map::ImportedCells,
};

/// So many pairs of unlike neighbours, from so many rows, stand for the old cells.
const MAX_SAMPLES: usize = 512;
const SAMPLED_ROWS: u32 = 64;
/// Past so many ways to share out a change of size, only the edges and the middle are tried.
const MAX_SHIFTS: i64 = 4096;
/// The share of the samples that must agree, and by how much more a guess must beat a likely placement.
const CONVINCING: f64 = 0.7;
const CLEARLY_BETTER: f64 = 0.1;

/// The placement that the cells bear out, if any. Of two that fit as well, the earlier in `likely` wins.
pub(super) fn by_cells(lineage: &Lineage, likely: impl Iterator<Item = Placement>) -> Option<Placement> {
    let samples = borders(lineage.old);
    let guesses =
        shifts(lineage.old.terrain.size(), lineage.fresh.size()).map(|guess| (guess, CLEARLY_BETTER));
    let scored =
        likely.map(|placement| (placement, 0.0)).chain(guesses).filter_map(|(placement, handicap)| {
            let share = agreement(lineage, &samples, placement)?;
            (share >= CONVINCING).then_some((placement, share - handicap))
        });
    scored.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(placement, _)| placement)
}

/// Plain ground fits anywhere, so only its borders tell.
fn borders(cells: &ImportedCells) -> Vec<[Cell; 2]> {
    let size = cells.terrain.size();
    let rows = (0..size.height()).step_by(size.height().div_ceil(SAMPLED_ROWS) as usize);
    let pairs = rows
        .flat_map(|y| size.rect().columns().map(move |x| Cell::new(x, y)))
        .flat_map(|cell| [[cell, Cell::new(cell.x + 1, cell.y)], [cell, Cell::new(cell.x, cell.y + 1)]]);
    let all: Vec<_> = pairs.filter(|&[a, b]| size.contains(b) && cells.get(a) != cells.get(b)).collect();
    all.iter().copied().step_by(all.len().div_ceil(MAX_SAMPLES).max(1)).collect()
}

/// The share of the samples that are found again; `None` if too few lie within the new cells to tell.
fn agreement(lineage: &Lineage, samples: &[[Cell; 2]], placement: Placement) -> Option<f64> {
    let (mut within, mut found) = (0, 0);
    for &[a, b] in samples {
        let [to_a, to_b] = [a, b].map(|cell| placement.cell(cell, lineage.fresh.size()));
        if let Some((to_a, to_b)) = to_a.zip(to_b) {
            within += 1;
            // Two terrains of new names would fit anywhere.
            let tells = lineage.knows(to_a) || lineage.knows(to_b);
            found += usize::from(tells && lineage.agree(a, to_a) && lineage.agree(b, to_b));
        }
    }
    (within > samples.len() / 4).then(|| found as f64 / within as f64)
}

/// The ways in which a map can have grown or shrunk at its edges.
fn shifts(old: Size, new: Size) -> impl Iterator<Item = Placement> {
    let growth = [(old.width(), new.width()), (old.height(), new.height())]
        .map(|(old, new)| i64::from(new) - i64::from(old));
    let are_few = (growth[0].abs() + 1) * (growth[1].abs() + 1) <= MAX_SHIFTS;
    let [across, down] = growth.map(|growth| match are_few {
        true => (0..=growth.abs()).map(|cells| cells * growth.signum()).collect(),
        false => vec![0, growth / 2, growth],
    });
    across.into_iter().flat_map(move |x| down.clone().into_iter().map(move |y| Placement::shifted([x, y])))
}
