//! The map's own picture: its terrains, shaded by their weights.

use egui::Color32;

use super::{Canvas, Patch, TiledLayer};
use crate::{
    grid::Cell,
    gui::theme,
    map::{Colour, Map, Palette, TerrainId},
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
        if patch.stride() == 1 { self.fill_exactly(patch, map) } else { self.fill_from_samples(patch, map) }
    }

    fn fill_exactly(&self, patch: &mut Patch, map: &Map) {
        let (left, width) = (patch.cells().left, patch.cells().width() as usize);
        let (mut terrain, mut weights) = (vec![TerrainId(0); width], vec![1.0; width]);
        for (y, row) in patch.rows_mut() {
            map.terrain().read_row(Cell::new(left, y), &mut terrain);
            map.weights().read_row(Cell::new(left, y), &mut weights);
            for (texel, (&terrain, &weight)) in row.iter_mut().zip(terrain.iter().zip(&weights)) {
                *texel = self.colour(terrain, weight);
            }
        }
    }

    /// Averages four cells of each texel. They lie an odd distance apart, or a maze could show as all wall.
    fn fill_from_samples(&self, patch: &mut Patch, map: &Map) {
        let (cells, stride) = (patch.cells(), patch.stride());
        let samples =
            |first: u32, end: u32| [stride / 4, stride - 1 - stride / 4].map(|by| (first + by).min(end - 1));
        for (top, row) in patch.rows_mut() {
            let [upper, lower] = samples(top, cells.bottom);
            for (left, texel) in cells.columns().step_by(stride as usize).zip(row) {
                let [near, far] = samples(left, cells.right);
                let four = [(near, upper), (far, upper), (near, lower), (far, lower)];
                *texel = mean(four.map(|cell| self.cell(map, cell.into())));
            }
        }
    }
}

fn mean(colours: [Color32; 4]) -> Color32 {
    let channel = |index| (colours.iter().map(|colour| u16::from(colour[index])).sum::<u16>() / 4) as u8;
    Color32::from_rgba_premultiplied(channel(0), channel(1), channel(2), channel(3))
}
