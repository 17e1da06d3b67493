//! Shows a set of cells as a tint with a line around it.

use egui::{Color32, Mesh};

use super::cursor::{corner, on_pixel};
use crate::{
    edit::{Bounds, Point, Region},
    grid::{Cell, Rect},
    gui::{
        canvas::{Canvas, TiledLayer},
        theme,
    },
};

/// The outline is traced through samples of the region at least this many points apart.
const SAMPLE_SPACING: f32 = 2.0;
/// A region more speckled than this has only its tint, since lines would hide it.
const MOST_EDGES: usize = 8_000;

/// When more chunks than this change, the tint is made afresh rather than patched over several frames.
const MOST_PATCHED: usize = 16;

/// A level or upright line between the top-left corners of two cells.
type Edge = [Cell; 2];

#[derive(Default)]
pub struct RegionLayer {
    region: Option<Region>,
    tiles: TiledLayer,
    /// The region that the tiles show.
    tinted: Option<Region>,
    /// The outline, with the cells and the stride that it was traced for.
    traced: Option<((Rect, u32), Vec<Edge>)>,
}

impl RegionLayer {
    pub fn follow(&mut self, region: Option<&Region>) {
        let is_same = |(old, new): (&Region, &Region)| new.mask().changed_since(old.mask()).next().is_none();
        if !self.region.as_ref().zip(region).is_some_and(is_same) {
            (self.region, self.traced) = (region.cloned(), None);
        }
    }

    /// Whether its edge was too long to draw, so that the tint must show it alone.
    pub fn lacks_outline(&self) -> bool {
        self.traced.as_ref().is_some_and(|(_, edges)| edges.is_empty())
    }

    pub fn tint(&mut self, canvas: &Canvas, colour: Color32) {
        let Some(region) = &self.region else { return };
        if let Some(tinted) = self.tinted.replace(region.clone()) {
            let changed: Vec<_> = region.mask().changed_since(tinted.mask()).take(MOST_PATCHED + 1).collect();
            if changed.len() > MOST_PATCHED {
                self.tiles.clear();
            }
            changed.into_iter().for_each(|index| self.tiles.invalidate(region.mask().chunk_rect(index)));
        }
        self.tiles.set_version(colour);
        self.tiles.paint(canvas, |cell| if region.contains(cell) { colour } else { Color32::TRANSPARENT });
    }

    /// Draws the line as if the region were moved by `offset`.
    pub fn outline(&mut self, canvas: &Canvas, offset: Point) {
        let Some(region) = &self.region else { return };
        let stride = ((SAMPLE_SPACING / canvas.transform.zoom()).ceil() as u32).next_power_of_two();
        let sight = (in_sight(canvas, offset, stride), stride);
        self.traced.take_if(|(traced_for, _)| *traced_for != sight);
        let (_, edges) = self.traced.get_or_insert_with(|| (sight, trace(region, sight.0, stride)));
        let mut mesh = Mesh::default();
        for (half_width, colour) in [(1.5, theme::OUTLINE.gamma_multiply(0.6)), (0.5, theme::HIGHLIGHT)] {
            for ends in edges.iter() {
                let [from, to] = ends.map(|end| on_pixel(canvas, corner(canvas, Point::from(end) + offset)));
                mesh.add_colored_rect(egui::Rect::from_min_max(from, to).expand(half_width), colour);
            }
        }
        canvas.painter.add(mesh);
    }
}

/// The cells that are in sight once moved by `offset`, widened so that a small pan needs no new trace.
fn in_sight(canvas: &Canvas, offset: Point, stride: u32) -> Rect {
    let (transform, step) = (&canvas.transform, 16 * stride);
    let [min, max] = [transform.viewport().min, transform.viewport().max].map(|position| {
        let [x, y] = transform.to_map(position);
        Point::containing(x, y) - offset
    });
    let seen = Bounds { min, max }.grown(1).clipped(transform.map_size());
    let [left, top] = [seen.left, seen.top].map(|side| side - side % step);
    let [right, bottom] = [seen.right, seen.bottom].map(|side| side.next_multiple_of(step));
    Rect { left, top, right, bottom }.intersection(transform.map_size().rect())
}

/// The straight stretches of a region's edge within `cells`.
fn trace(region: &Region, cells: Rect, stride: u32) -> Vec<Edge> {
    // One more sample on each side is outside, which closes the line.
    let lines = |from: u32, to: u32| (from..to).step_by(stride as usize).chain([to]).collect::<Vec<_>>();
    let (columns, rows) = (lines(cells.left, cells.right), lines(cells.top, cells.bottom));
    let mut edges = Vec::new();
    let mut above = vec![false; columns.len()];
    // Where the edge that runs down each column began, if one does.
    let mut falling: Vec<Option<u32>> = vec![None; columns.len()];
    for &y in &rows {
        let (mut before, mut level) = (false, None);
        for ((&x, above), falling) in columns.iter().zip(&mut above).zip(&mut falling) {
            let cell = Cell::new(x, y);
            let inside = cells.contains(cell) && region.contains(cell);
            edges.extend(ended(&mut level, inside != *above, x).map(|from| [Cell::new(from, y), cell]));
            edges.extend(ended(falling, inside != before, y).map(|from| [Cell::new(x, from), cell]));
            (before, *above) = (inside, inside);
        }
        if edges.len() > MOST_EDGES {
            return Vec::new();
        }
    }
    edges
}

/// Follows one line of samples, and gives the start of a stretch of edge that ends here.
fn ended(start: &mut Option<u32>, is_edge: bool, here: u32) -> Option<u32> {
    if is_edge {
        start.get_or_insert(here);
        None
    } else {
        start.take()
    }
}

#[cfg(test)]
mod tests {
    use super::trace;
    use crate::{
        edit::{Bounds, Figure, Point},
        grid::Size,
    };

    #[test]
    fn a_ring_that_touches_the_maps_edges_has_four_sides_outside_and_four_inside() {
        let size = Size::new(5, 4).unwrap();
        let ring = Figure::Rectangle.outline(Bounds::at(Point::default(), size), 1, size);
        let mut edges: Vec<_> =
            trace(&ring, size.rect(), 1).iter().map(|[from, to]| format!("{from}-{to}")).collect();
        edges.sort();
        assert_eq!(edges.join(" "), "0,0-0,4 0,0-5,0 0,4-5,4 1,1-1,3 1,1-4,1 1,3-4,3 4,1-4,3 5,0-5,4");
    }
}
