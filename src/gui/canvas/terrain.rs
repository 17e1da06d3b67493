//! The map's own picture: its terrains, shaded by their weights.

use egui::Color32;

use super::{Canvas, Patch, TiledLayer};
use crate::{
    grid::Cell,
    gui::theme,
    map::{CHUNK_SIDE, Chunk, Colour, Map, Palette, TerrainId},
};

/// Keeps a map's textures up to date by comparing its chunks with those of the last map that it drew.
#[derive(Default)]
pub(super) struct TerrainLayer {
    tiles: TiledLayer,
    drawn: Option<(Map, Inks)>,
}

impl TerrainLayer {
    pub fn paint(&mut self, canvas: &Canvas, map: &Map, inks: Inks) {
        match &self.drawn {
            Some((drawn, drawn_inks)) if *drawn_inks == inks => {
                map.changed_since(drawn).into_iter().for_each(|chunk| self.tiles.invalidate(chunk));
            }
            _ => self.tiles.invalidate_all(),
        }
        self.tiles.paint_patches(canvas, |patch| inks.fill(patch, map));
        self.drawn = Some((map.clone(), inks));
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Ink {
    /// The colour of a cell that has no weight.
    flat: Color32,
    colour: Colour,
    shaded: bool,
}

/// How each terrain is drawn.
#[derive(PartialEq)]
pub(super) struct Inks([Ink; 256]);

impl Inks {
    pub fn new(palette: &Palette, shading: bool) -> Self {
        let mut inks = [Ink { flat: Color32::TRANSPARENT, colour: Colour::WALL, shaded: false }; 256];
        for (ink, terrain) in inks.iter_mut().zip(palette.terrains()) {
            let (colour, shaded) = (terrain.colour, shading && !terrain.cost.is_blocked());
            *ink = Ink { flat: theme::colour32(colour), colour, shaded };
        }
        Self(inks)
    }

    /// Leaves the background terrain clear, so that a picture under the map shows through it.
    pub const fn without_background(mut self) -> Self {
        self.0[0].flat = Color32::TRANSPARENT;
        self
    }

    #[inline]
    pub fn cell(&self, map: &Map, cell: Cell) -> Color32 {
        self.colour(map.terrain().get(cell).unwrap_or_default(), map.weights().get(cell).unwrap_or(1.0))
    }

    #[inline]
    fn colour(&self, terrain: TerrainId, weight: f32) -> Color32 {
        let Ink { flat, colour, shaded } = self.0[terrain.index()];
        if weight == 1.0 || !shaded { flat } else { theme::colour32(colour.shaded(weight)) }
    }

    fn fill(&self, patch: &mut Patch, map: &Map) {
        let (cells, stride) = (patch.cells(), patch.stride());
        if stride == 1 {
            let columns: Vec<_> = cells.columns().collect();
            let runs = by_chunk(&columns);
            return patch.rows_mut().for_each(|(y, row)| self.sample(map, y, &runs, row));
        }
        // A texel is the mean of four cells. They lie an odd distance apart, or a maze could show as all wall.
        let pair =
            |first: u32, end: u32| [stride / 4, stride - 1 - stride / 4].map(|by| (first + by).min(end - 1));
        let columns: Vec<_> =
            cells.columns().step_by(stride as usize).flat_map(|x| pair(x, cells.right)).collect();
        let (runs, mut samples) =
            (by_chunk(&columns), [(); 2].map(|()| vec![Color32::TRANSPARENT; columns.len()]));
        for (top, row) in patch.rows_mut() {
            for (y, samples) in pair(top, cells.bottom).into_iter().zip(&mut samples) {
                self.sample(map, y, &runs, samples);
            }
            let [upper, lower] = samples.each_ref().map(|samples| samples.as_chunks::<2>().0);
            for (texel, (upper, lower)) in row.iter_mut().zip(upper.iter().zip(lower)) {
                *texel = mean(mean(upper[0], upper[1]), mean(lower[0], lower[1]));
            }
        }
    }

    /// The colours of some columns of one row. Each run of columns lies in one chunk, which is looked up once.
    fn sample(&self, map: &Map, y: u32, runs: &[&[u32]], mut colours: &mut [Color32]) {
        for run in runs {
            let Some(colours) = colours.split_off_mut(..run.len()) else { return };
            let chunk = map.terrain().chunk_index(Cell::new(run[0], y));
            let offsets = run.iter().map(|&x| Chunk::<f32>::offset(Cell::new(x, y)));
            match (&map.terrain().chunks()[chunk], &map.weights().chunks()[chunk]) {
                (&Chunk::Uniform(terrain), &Chunk::Uniform(weight)) => {
                    colours.fill(self.colour(terrain, weight))
                }
                (Chunk::Dense(terrain), Chunk::Uniform(1.0)) => {
                    colours
                        .iter_mut()
                        .zip(offsets)
                        .for_each(|(colour, at)| *colour = self.0[terrain[at].index()].flat);
                }
                (terrain, weights) => colours.iter_mut().zip(offsets).for_each(|(colour, at)| {
                    *colour = self.colour(value_at(terrain, at), value_at(weights, at));
                }),
            }
        }
    }
}

fn by_chunk(columns: &[u32]) -> Vec<&[u32]> {
    columns.chunk_by(|a, b| a / CHUNK_SIDE == b / CHUNK_SIDE).collect()
}

fn value_at<T: Copy>(chunk: &Chunk<T>, offset: usize) -> T {
    match chunk {
        Chunk::Uniform(value) => *value,
        Chunk::Dense(values) => values[offset],
    }
}

/// Averages all four channels at once: the shared bits, plus half of the differing ones.
fn mean(a: Color32, b: Color32) -> Color32 {
    let [a, b] = [a, b].map(|colour| u32::from_le_bytes(colour.to_array()));
    let [red, green, blue, alpha] = ((a & b) + (((a ^ b) & 0xfefe_fefe) >> 1)).to_le_bytes();
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}
