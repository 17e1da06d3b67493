//! A picture with a colour for every cell, of which only what is in sight is ever computed.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    time::{Duration, Instant},
};

use egui::{Color32, Context, TextureFilter, TextureHandle, TextureOptions, pos2};

use super::{Canvas, Patch};
use crate::{
    editor::TabId,
    grid::{Cell, Rect, Size},
    map::CHUNK_SIDE,
};

/// The side of a tile in texels. At level 0 a tile is one of the map's chunks.
const TILE_SIDE: u32 = CHUNK_SIDE;
/// A coarser level is used once a texel would be smaller than this many pixels.
const SMALLEST_TEXEL: f32 = 0.7;
/// How long a layer may colour tiles in one frame. The rest wait for the next.
const FRAME_BUDGET: Duration = Duration::from_micros(350);
/// The same in a frame with no input, for tiles that are missing rather than out of date.
const IDLE_BUDGET: Duration = Duration::from_millis(2);
/// The same for a layer with nothing to show yet, which should appear whole.
const FIRST_FRAME_BUDGET: Duration = Duration::from_millis(40);
/// At this level, one texel covers the widest map.
const COARSEST_LEVEL: u32 = Size::MAX_SIDE.ilog2();
/// How many tiles that are out of sight are kept: 16 MB of textures.
const SPARE_TILES: usize = 256;
const FILTERS: TextureOptions =
    TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST };

/// A tile's level, at which a texel is 2^level cells wide, and its column and row among that level's tiles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct TileKey(u32, Cell);

impl TileKey {
    fn covering(level: u32, cells: Rect) -> impl Iterator<Item = Self> {
        in_units_of(cells, TILE_SIDE << level).cells().map(move |place| Self(level, place))
    }

    fn cells(self, map: Size) -> Rect {
        times(Rect::spanning(self.1, self.1), TILE_SIDE << self.0).intersection(map.rect())
    }
}

/// The squares of this side that a rectangle touches.
fn in_units_of(cells: Rect, side: u32) -> Rect {
    let Rect { left, top, right, bottom } = if cells.is_empty() { Rect::default() } else { cells };
    Rect { left: left / side, top: top / side, right: right.div_ceil(side), bottom: bottom.div_ceil(side) }
}

const fn times(rect: Rect, side: u32) -> Rect {
    Rect {
        left: rect.left * side,
        top: rect.top * side,
        right: rect.right * side,
        bottom: rect.bottom * side,
    }
}

struct Tile {
    texture: TextureHandle,
    cells: Rect,
    /// The cells that have changed since it was coloured.
    stale: Rect,
    coloured_at: u64,
    shown_at: u64,
}

/// Tiled textures at several levels of detail. The work of a frame depends on the size of the view, never
/// on that of the map. A layer starts afresh whenever the tab or the map's size changes.
#[derive(Default)]
pub struct TiledLayer {
    tiles: HashMap<TileKey, Tile>,
    scene: Option<(Option<TabId>, Size)>,
    version: u64,
    /// Counts calls of `paint`.
    clock: u64,
    /// The last level that had every tile in sight, which stands in for missing tiles of another.
    settled_level: u32,
}

impl TiledLayer {
    /// Has these cells coloured again when next in sight. Their old colours show until then.
    pub fn invalidate(&mut self, cells: Rect) {
        for tile in self.tiles.values_mut() {
            tile.stale = tile.stale.union(tile.cells.intersection(cells));
        }
    }

    pub fn invalidate_all(&mut self) {
        self.tiles.values_mut().for_each(|tile| tile.stale = tile.cells);
    }

    /// Invalidates everything if `version`, which is whatever the colours depend on, differs from last time.
    pub fn set_version(&mut self, version: impl Hash) {
        let mut hasher = DefaultHasher::new();
        version.hash(&mut hasher);
        if std::mem::replace(&mut self.version, hasher.finish()) != self.version {
            self.invalidate_all();
        }
    }

    /// Frees the textures, so that nothing old can show.
    pub fn clear(&mut self) {
        self.tiles.clear();
    }

    /// Draws the layer, first asking `colour` for the cells in sight that are new or invalidated.
    pub fn paint(&mut self, canvas: &Canvas, mut colour: impl FnMut(Cell) -> Color32) {
        self.paint_patches(canvas, |patch| patch.fill(&mut colour));
    }

    /// Like [`paint`](Self::paint), for sources that are quicker to read in bulk.
    pub fn paint_patches(&mut self, canvas: &Canvas, mut fill: impl FnMut(&mut Patch)) {
        let (size, ctx) = (canvas.transform.map_size(), canvas.painter.ctx());
        if self.scene.replace((canvas.tab, size)) != self.scene {
            self.clear();
        }
        self.clock += 1;
        let cell_pixels = canvas.transform.zoom() * ctx.pixels_per_point();
        let level = (SMALLEST_TEXEL / cell_pixels).log2().ceil().clamp(0.0, COARSEST_LEVEL as f32) as u32;
        let in_sight: Vec<_> = TileKey::covering(level, canvas.transform.visible()).collect();
        self.refresh(ctx, &in_sight, size, &mut fill);
        for &key in &in_sight {
            self.draw_or_stand_in(canvas, key);
        }
        if self.has_all(in_sight.iter().copied()) {
            self.settled_level = level;
        }
        self.evict(in_sight.len() + SPARE_TILES);
    }

    fn refresh(&mut self, ctx: &Context, keys: &[TileKey], size: Size, fill: &mut dyn FnMut(&mut Patch)) {
        let deadline = Instant::now() + self.budget(ctx, keys);
        let is_due = |key: &TileKey| self.tiles.get(key).is_none_or(|tile| !tile.stale.is_empty());
        let mut due: Vec<_> = keys.iter().copied().filter(is_due).collect();
        // The longest wait goes first, so that a layer that changes every frame starves no tile.
        due.sort_by_key(|key| self.tiles.get(key).map(|tile| tile.coloured_at));
        for (done, key) in due.into_iter().enumerate() {
            if done > 0 && Instant::now() > deadline {
                return ctx.request_repaint();
            }
            self.colour_tile(ctx, key, size, fill);
        }
    }

    fn budget(&self, ctx: &Context, in_sight: &[TileKey]) -> Duration {
        if self.tiles.is_empty() {
            FIRST_FRAME_BUDGET
        } else if !self.has_all(in_sight.iter().copied()) && ctx.input(|input| input.events.is_empty()) {
            IDLE_BUDGET
        } else {
            FRAME_BUDGET
        }
    }

    fn has_all(&self, mut keys: impl Iterator<Item = TileKey>) -> bool {
        keys.all(|key| self.tiles.contains_key(&key))
    }

    fn colour_tile(&mut self, ctx: &Context, key: TileKey, size: Size, fill: &mut dyn FnMut(&mut Patch)) {
        let (cells, stride, now) = (key.cells(size), 1 << key.0, self.clock);
        let stale = self.tiles.get(&key).map_or(cells, |tile| tile.stale);
        let mut patch = Patch::new(times(in_units_of(stale, stride), stride).intersection(cells), stride);
        fill(&mut patch);
        if let Some(tile) = self.tiles.get_mut(&key) {
            let corner = [patch.cells().left - cells.left, patch.cells().top - cells.top];
            tile.texture.set_partial(corner.map(|at| (at / stride) as usize), patch.into_image(), FILTERS);
            (tile.stale, tile.coloured_at) = (Rect::default(), now);
        } else {
            let texture = ctx.load_texture("tile", patch.into_image(), FILTERS);
            self.tiles.insert(
                key,
                Tile { texture, cells, stale: Rect::default(), coloured_at: now, shown_at: now },
            );
        }
    }

    /// A missing tile's place is filled from the level that was last complete, or else from a coarser one.
    fn draw_or_stand_in(&mut self, canvas: &Canvas, key: TileKey) {
        let cells = key.cells(canvas.transform.map_size()).intersection(canvas.transform.visible());
        let mut levels = [key.0, self.settled_level].into_iter().chain(key.0 + 1..=COARSEST_LEVEL);
        if let Some(level) = levels.find(|&level| self.has_all(TileKey::covering(level, cells))) {
            TileKey::covering(level, cells).for_each(|key| self.draw(canvas, key, cells));
        }
    }

    /// Draws the part of a tile that lies `within`.
    fn draw(&mut self, canvas: &Canvas, key: TileKey, within: Rect) {
        let Some(tile) = self.tiles.get_mut(&key) else { return };
        tile.shown_at = self.clock;
        let (part, span) =
            (tile.cells.intersection(within), tile.texture.resolution_vec2() * (1 << key.0) as f32);
        let uv = |x: u32, y: u32| {
            pos2((x - tile.cells.left) as f32 / span.x, (y - tile.cells.top) as f32 / span.y)
        };
        let uv = egui::Rect::from_min_max(uv(part.left, part.top), uv(part.right, part.bottom));
        canvas.painter.image(tile.texture.id(), canvas.transform.rect(part), uv, Color32::WHITE);
    }

    /// Drops the tiles that were shown longest ago. The coarsest level stays, as the stand-in of last resort.
    fn evict(&mut self, most: usize) {
        if self.tiles.len() > most {
            let mut times: Vec<_> = self.tiles.values().map(|tile| tile.shown_at).collect();
            let (_, &mut oldest_kept, _) = times.select_nth_unstable(self.tiles.len() - most);
            let coarsest =
                self.tiles.keys().map(|key| key.0).max().filter(|&level| level > self.settled_level);
            self.tiles.retain(|key, tile| tile.shown_at >= oldest_kept || Some(key.0) == coarsest);
        }
    }
}
