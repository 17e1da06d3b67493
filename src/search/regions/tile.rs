//! The connected pieces of one tile.

use super::sets::Sets;
use crate::grid::{BLOCKED, Cell, Corners, Grid, Moves, Rect, Tiles};

/// Open cells as runs along rows, each run with the piece that it belongs to.
#[derive(Clone, Debug, Default)]
pub(super) struct Tile {
    /// One bit for each open cell.
    rows: Vec<u128>,
    /// The number of runs before each row.
    runs_before: Vec<u16>,
    piece_of_run: Vec<u16>,
    /// The number of cells in each piece.
    pub areas: Vec<u16>,
}

/// Whether cells that touch only at a corner are joined. Under the other rules, a legal diagonal step has an
/// open cell beside it that joins the same two cells.
pub(super) fn joins_corners(grid: &Grid) -> bool {
    grid.rules().moves == Moves::Eight && grid.rules().corners == Corners::Always
}

impl Tile {
    pub fn new(grid: &Grid, rect: Rect) -> Self {
        let rows: Vec<_> =
            rect.rows().map(|y| open_bits(&grid.classes()[grid.layout().row(rect, y)])).collect();
        let (mut runs, mut runs_before) = (Vec::new(), Vec::new());
        for &row in &rows {
            runs_before.push(runs.len() as u16);
            runs.extend(set_bits(run_starts(row)).zip(set_bits(row & !(row >> 1))));
        }
        let slack = u32::from(joins_corners(grid));
        let mut sets = Sets::new(runs.len());
        for y in 1..rows.len() {
            let end = runs_before.get(y + 1).map_or(runs.len(), |&end| end.into());
            let (mut upper, first) = (usize::from(runs_before[y - 1]), usize::from(runs_before[y]));
            let mut lower = first;
            while upper < first && lower < end {
                let ((upper_left, upper_right), (lower_left, lower_right)) = (runs[upper], runs[lower]);
                if upper_left <= lower_right + slack && lower_left <= upper_right + slack {
                    sets.join(upper as u32, lower as u32);
                }
                *(if upper_right < lower_right { &mut upper } else { &mut lower }) += 1;
            }
        }
        let (pieces, count) = sets.numbered();
        let mut areas = vec![0; count];
        for (&piece, (left, right)) in pieces.iter().zip(runs) {
            areas[piece as usize] += (right - left + 1) as u16;
        }
        Self {
            rows,
            runs_before,
            piece_of_run: pieces.into_iter().map(|piece| piece as u16).collect(),
            areas,
        }
    }

    /// The piece that holds a cell of this tile, if the cell is open.
    #[inline]
    pub fn piece(&self, cell: Cell) -> Option<u16> {
        let (x, y) = (cell.x % Tiles::SIDE, (cell.y % Tiles::SIDE) as usize);
        (self.rows[y] >> x & 1 != 0).then(|| {
            let runs_so_far = (run_starts(self.rows[y]) << (Tiles::SIDE - 1 - x)).count_ones() as usize;
            self.piece_of_run[usize::from(self.runs_before[y]) + runs_so_far - 1]
        })
    }
}

fn open_bits(classes: &[u8]) -> u128 {
    let mut bytes = [0; 16];
    for (byte, classes) in bytes.iter_mut().zip(classes.chunks(8)) {
        *byte = classes.iter().rev().fold(0, |byte, &class| byte << 1 | u8::from(class != BLOCKED));
    }
    u128::from_le_bytes(bytes)
}

const fn run_starts(row: u128) -> u128 {
    row & !(row << 1)
}

fn set_bits(bits: u128) -> impl Iterator<Item = u32> {
    let nonzero = |bits: u128| (bits != 0).then_some(bits);
    std::iter::successors(nonzero(bits), move |bits| nonzero(bits & (bits - 1))).map(u128::trailing_zeros)
}
