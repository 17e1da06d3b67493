//! Finds the cells joined to one cell, a whole row of a chunk at a time.

use std::collections::VecDeque;

use super::{Region, build, chunks::SIDE, rows};
use crate::{
    grid::Cell,
    map::{CHUNK_SIDE, Chunk, Layer, TerrainId},
    search::{Cancelled, Control},
};

/// One bit for each cell in a row of a chunk, the lowest for the leftmost.
type Bits = u128;
const _: () = assert!(Bits::BITS == CHUNK_SIDE);
const LAST: usize = SIDE - 1;
/// Looking a bit up is quicker than shifting one this far.
static ONLY_BIT: [Bits; SIDE] = {
    let (mut bits, mut place) = ([0; SIDE], 0);
    while place < SIDE {
        bits[place] = 1 << place;
        place += 1;
    }
    bits
};

/// The flood's state in one chunk.
struct Tile {
    /// Cells of the flooded terrain.
    open: [Bits; SIDE],
    reached: [Bits; SIDE],
    /// Cells that the flood has entered and not yet spread from.
    seeds: [Bits; SIDE],
    /// Which rows have seeds.
    seeded_rows: Bits,
}

impl Tile {
    fn new(terrain: &Layer<TerrainId>, index: usize, flooded: TerrainId) -> Self {
        let mut open = [0; SIDE];
        let rect = terrain.chunk_rect(index);
        for (bits, (_, span)) in open.iter_mut().zip(rows(rect)) {
            let matching = match &terrain.chunks()[index] {
                Chunk::Uniform(id) => Bits::MAX * Bits::from(*id == flooded),
                Chunk::Dense(ids) => pack(&ids[span.start..][..SIDE], flooded),
            };
            *bits = matching & (Bits::MAX >> (CHUNK_SIDE - rect.width()));
        }
        Self { open, reached: [0; SIDE], seeds: [0; SIDE], seeded_rows: 0 }
    }

    fn seed(&mut self, row: usize, cells: Bits) {
        let fresh = cells & self.open[row] & !self.reached[row];
        self.seeds[row] |= fresh;
        self.seeded_rows |= ONLY_BIT[row] & Bits::from(fresh != 0).wrapping_neg();
    }

    /// Seeds `row`. Cells with no open neighbour in it cannot spread sideways, so the flood goes straight
    /// through them to the row `beyond`, which halves the steps in a maze.
    fn pour(&mut self, cells: Bits, row: usize, beyond: usize) {
        let Some(&open) = self.open.get(row) else { return };
        let lone = cells & open & !(open << 1 | open >> 1);
        self.reached[row] |= lone;
        self.seed(row, cells);
        if beyond < SIDE {
            self.seed(beyond, lone);
        }
    }

    /// Spreads as far as it can within the chunk.
    fn spread(&mut self) {
        while self.seeded_rows != 0 {
            let row = self.seeded_rows.trailing_zeros() as usize;
            self.seeded_rows &= self.seeded_rows - 1;
            let run = runs_holding(std::mem::take(&mut self.seeds[row]), self.open[row]);
            self.reached[row] |= run;
            self.pour(run, row.wrapping_sub(1), row.wrapping_sub(2));
            self.pour(run, row + 1, row + 2);
        }
    }
}

/// Which of a row's cells have this terrain.
fn pack(ids: &[TerrainId], wanted: TerrainId) -> Bits {
    // The product gathers the lowest bit of each of eight bytes in its highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let matches: [u8; SIDE] = std::array::from_fn(|x| u8::from(ids[x] == wanted));
    let eights = matches.as_chunks::<8>().0;
    Bits::from_le_bytes(std::array::from_fn(|at| {
        (u64::from_le_bytes(eights[at]).wrapping_mul(GATHER) >> 56) as u8
    }))
}

/// The runs of set bits in `open` that hold one of the `seeds`.
fn runs_holding(seeds: Bits, open: Bits) -> Bits {
    // Upward, the carry of an addition runs to the end of each run. Downward, the reach doubles each round.
    let upward = (open.wrapping_add(seeds) ^ open) & open;
    let (mut downward, mut passable) = (seeds, open);
    for reach in [1, 2, 4, 8, 16, 32, 64] {
        // Most runs are short. Looking only once keeps the branch predictable.
        if reach == 8 && (downward >> 1) & open & !downward == 0 {
            break;
        }
        downward |= passable & (downward >> reach);
        passable &= passable >> reach;
    }
    upward | downward
}

struct Flood<'a> {
    terrain: &'a Layer<TerrainId>,
    flooded: TerrainId,
    tiles: Vec<Option<Box<Tile>>>,
    /// The chunks that have seeds. Taking them in turn lets seeds gather, so each is visited less often.
    waiting: VecDeque<usize>,
    entered: usize,
}

impl Flood<'_> {
    /// Seeds one row of the chunk that holds `cell`, if the map reaches that far.
    fn seed(&mut self, cell: Cell, cells: Bits) {
        if cells == 0 || !self.terrain.size().contains(cell) {
            return;
        }
        let index = self.terrain.chunk_index(cell);
        self.entered += usize::from(self.tiles[index].is_none());
        let tile =
            self.tiles[index].get_or_insert_with(|| Box::new(Tile::new(self.terrain, index, self.flooded)));
        let was_idle = tile.seeded_rows == 0;
        tile.seed(cell.y as usize % SIDE, cells);
        if was_idle && tile.seeded_rows != 0 {
            self.waiting.push_back(index);
        }
    }

    /// Floods one chunk and seeds its neighbours. Past the top and left edges, coordinates wrap off the map.
    fn spread(&mut self, index: usize) {
        let Some(mut tile) = self.tiles[index].take() else { return };
        let rect = self.terrain.chunk_rect(index);
        let before = tile.reached;
        tile.spread();
        for (y, (reached, before)) in rect.rows().zip(tile.reached.iter().zip(before)) {
            let grown = reached & !before;
            if grown & (1 | 1 << LAST) != 0 {
                self.seed(Cell::new(rect.left.wrapping_sub(1), y), grown << LAST);
                self.seed(Cell::new(rect.right, y), grown >> LAST);
            }
        }
        self.seed(Cell::new(rect.left, rect.top.wrapping_sub(1)), tile.reached[0]);
        self.seed(Cell::new(rect.left, rect.bottom), tile.reached[LAST]);
        self.tiles[index] = Some(tile);
    }

    fn into_region(self) -> Region {
        let mut mask = Layer::filled(self.terrain.size(), false);
        for (index, tile) in self.tiles.iter().enumerate() {
            let Some(tile) = tile else { continue };
            let rect = mask.chunk_rect(index);
            mask.chunks_mut()[index] = match tile.reached {
                reached if reached == [Bits::MAX; SIDE] => Chunk::Uniform(true),
                reached => build(rect, false, |y, _, row| unpack(reached[y as usize % SIDE], row)),
            };
        }
        Region { mask }
    }
}

fn unpack(bits: Bits, row: &mut [bool]) {
    let mut cells = [[0; 8]; SIDE / 8];
    for (eight, byte) in cells.iter_mut().zip(bits.to_le_bytes()) {
        // Copies the byte eight times, and keeps another of its bits in each copy.
        *eight = ((u64::from(byte) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201).to_le_bytes();
    }
    row.iter_mut().zip(cells.as_flattened()).for_each(|(cell, &bit)| *cell = bit != 0);
}

impl Region {
    /// The cells of `start`'s terrain that are joined to it edge to edge.
    pub fn connected(terrain: &Layer<TerrainId>, start: Cell, control: &Control) -> Result<Self, Cancelled> {
        let Some(flooded) = terrain.get(start) else { return Ok(Self::empty(terrain.size())) };
        let tiles = terrain.chunks().iter().map(|_| None).collect();
        let mut flood = Flood { terrain, flooded, tiles, waiting: VecDeque::new(), entered: 0 };
        flood.seed(start, 1 << (start.x % CHUNK_SIDE));
        while let Some(index) = flood.waiting.pop_front() {
            control.set_progress(flood.entered as f32 / flood.tiles.len() as f32);
            control.check()?;
            flood.spread(index);
        }
        Ok(flood.into_region())
    }
}
