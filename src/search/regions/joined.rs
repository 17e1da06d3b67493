//! The pieces of all tiles, joined across their seams.

use super::{
    sets::Sets,
    tile::{Tile, joins_corners},
};
use crate::grid::{Cell, Direction, Grid, Rect, Tiles};

/// The groups of cells between which a unit can travel. After an edit, only the tiles that it touched are read.
///
/// ```
/// use wayfield::{Cell, Map, Size, plan::Planner};
/// let map = Map::from_costs(Size::new(4, 1)?, &[1.0, 1.0, 0.0, 1.0])?;
/// let planner = Planner::new(&map, map.default_unit());
/// assert_eq!(planner.regions().count(), 2);
/// assert!(!planner.regions().connects(Cell::new(0, 0), Cell::new(3, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Regions {
    tiling: Tiles,
    tiles: Vec<Tile>,
    /// For each tile, its links across its right and bottom edges.
    seams: Vec<Vec<Link>>,
    /// The number of pieces in the tiles before each.
    pieces_before: Vec<u32>,
    region_of_piece: Vec<u32>,
    areas: Vec<u32>,
}

/// A piece that touches a piece of another tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    piece: u16,
    other_piece: u16,
    other_tile: u32,
}

impl Regions {
    pub(crate) fn new(grid: &Grid) -> Self {
        let tiling = Tiles(grid.size());
        let mut regions = Self {
            tiling,
            tiles: vec![Tile::default(); tiling.count()],
            seams: vec![Vec::new(); tiling.count()],
            pieces_before: Vec::new(),
            region_of_piece: Vec::new(),
            areas: Vec::new(),
        };
        regions.update(grid, &[grid.size().rect()]);
        regions
    }

    /// Catches up with cells that opened or closed within `changed`.
    pub(crate) fn update(&mut self, grid: &Grid, changed: &[Rect]) {
        let touched = self.tiling.touched(changed.iter().copied());
        for &index in &touched {
            self.tiles[index] = Tile::new(grid, self.tiling.rect(index));
        }
        for index in self.tiling.touched(touched.iter().map(|&index| self.tiling.rect(index).grown(1))) {
            self.seams[index] = self.links(index, joins_corners(grid));
        }
        self.join_pieces();
    }

    /// How many there are.
    pub const fn count(&self) -> usize {
        self.areas.len()
    }

    /// The region that holds a cell, numbered from 0; `None` where the unit cannot stand.
    #[inline]
    pub fn label(&self, cell: Cell) -> Option<u32> {
        let (tile, piece) = self.piece(cell)?;
        Some(self.region_of_piece[self.pieces_before[tile] as usize + usize::from(piece)])
    }

    /// The number of cells in each region.
    pub fn areas(&self) -> &[u32] {
        &self.areas
    }

    /// Whether there is a path between two cells.
    pub fn connects(&self, a: Cell, b: Cell) -> bool {
        self.label(a).is_some_and(|region| self.label(b) == Some(region))
    }

    #[inline]
    fn piece(&self, cell: Cell) -> Option<(usize, u16)> {
        let tile = self.tiling.0.contains(cell).then(|| self.tiling.index(cell))?;
        Some((tile, self.tiles[tile].piece(cell)?))
    }

    fn links(&self, tile: usize, with_corners: bool) -> Vec<Link> {
        use Direction::{Down, DownLeft, DownRight, Right, UpRight};
        let rect = self.tiling.rect(tile);
        let edges = [
            (Rect { left: rect.right - 1, ..rect }, [Right, UpRight, DownRight]),
            (Rect { top: rect.bottom - 1, ..rect }, [Down, DownLeft, DownRight]),
        ];
        let mut links = Vec::new();
        for (edge, outward) in edges {
            for (cell, piece) in edge.cells().filter_map(|cell| Some((cell, self.tiles[tile].piece(cell)?))) {
                let steps = &outward[..if with_corners { 3 } else { 1 }];
                for (other_tile, other_piece) in steps.iter().filter_map(|&step| self.piece(cell.step(step)?))
                {
                    let link = Link { piece, other_piece, other_tile: other_tile as u32 };
                    links.extend((links.last() != Some(&link)).then_some(link));
                }
            }
        }
        links.sort_unstable();
        links.dedup();
        links
    }

    fn join_pieces(&mut self) {
        let mut pieces = 0;
        let count_before = |tile: &Tile| {
            pieces += tile.areas.len();
            (pieces - tile.areas.len()) as u32
        };
        self.pieces_before = self.tiles.iter().map(count_before).collect();
        let mut sets = Sets::new(pieces);
        for (links, before) in self.seams.iter().zip(&self.pieces_before) {
            for link in links {
                let other = self.pieces_before[link.other_tile as usize] + u32::from(link.other_piece);
                sets.join(before + u32::from(link.piece), other);
            }
        }
        let (region_of_piece, count) = sets.numbered();
        self.areas = vec![0; count];
        for (&region, &area) in region_of_piece.iter().zip(self.tiles.iter().flat_map(|tile| &tile.areas)) {
            self.areas[region as usize] += u32::from(area);
        }
        self.region_of_piece = region_of_piece;
    }
}
