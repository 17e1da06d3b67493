//! The cells under brush tips, lines, rectangles and ellipses.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Bounds, Point, Region};
use crate::grid::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
pub enum TipShape {
    #[default]
    Round,
    Square,
}

/// The cells that one touch of a brush covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tip {
    /// The width in cells, from 1 to [`Tip::MAX_SIZE`].
    pub size: u32,
    pub shape: TipShape,
}

impl Tip {
    pub const MAX_SIZE: u32 = 512;

    pub const fn round(size: u32) -> Self {
        Self { size, shape: TipShape::Round }
    }

    /// The square around a touch. An even tip has its extra cell to the right and below.
    pub fn bounds(self, at: Point) -> Bounds {
        let size = self.size.clamp(1, Self::MAX_SIZE) as i32;
        let (before, after) = ((size - 1) / 2, size / 2);
        Bounds { min: at - Point::new(before, before), max: at + Point::new(after, after) }
    }

    /// The columns that a touch covers in each row of its [`bounds`](Self::bounds).
    pub fn runs(self, at: Point) -> Vec<Range<i32>> {
        match self.shape {
            TipShape::Round => Figure::Ellipse.runs(self.bounds(at)),
            TipShape::Square => Figure::Rectangle.runs(self.bounds(at)),
        }
    }

    /// The cells that it covers on its way through these points, with no gaps between them.
    pub fn sweep(self, path: &[Point], size: Size) -> Region {
        let tip = self.runs(Point::default());
        let mut swept = Region::empty(size);
        for (from, to) in legs(path) {
            let top = self.bounds(from).min.y.min(self.bounds(to).min.y);
            // A convex tip on a straight line leaves one run in each row.
            let mut runs =
                vec![Range { start: i32::MAX, end: i32::MIN }; from.y.abs_diff(to.y) as usize + tip.len()];
            for point in from.line_to(to) {
                for (run, touch) in runs[(point.y - from.y.min(to.y)) as usize..].iter_mut().zip(&tip) {
                    *run = run.start.min(point.x + touch.start)..run.end.max(point.x + touch.end);
                }
            }
            for (run, y) in runs.into_iter().zip(top..) {
                let row = Bounds { min: Point::new(run.start, y), max: Point::new(run.end - 1, y) };
                swept.mask.fill(row.clipped(size), true);
            }
        }
        swept
    }
}

/// Each pair of successive points. A lone point is a leg of no length.
pub(in crate::edit) fn legs(path: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    path.iter().copied().zip(path.iter().copied().skip(usize::from(path.len() > 1)))
}

/// A shape that is dragged out from corner to corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Rectangle,
    Ellipse,
}

impl Figure {
    pub fn filled(self, bounds: Bounds, size: Size) -> Region {
        Region::from_runs(size, bounds.min.y, &self.runs(bounds))
    }

    /// A border this many cells wide, inside the bounds. Like a line, it has no diagonal gaps.
    pub fn outline(self, bounds: Bounds, width: u32, size: Size) -> Region {
        let (outer, inset) = (self.runs(bounds), bounds.grown(-(width.clamp(1, Tip::MAX_SIZE) as i32)));
        let around = outer.windows(3).skip((inset.min.y - bounds.min.y - 1) as usize);
        let hole: Vec<_> = (self.runs(inset).into_iter().zip(around))
            .map(|(run, around)| {
                around
                    .iter()
                    .fold(run, |run, outer| run.start.max(outer.start + 1)..run.end.min(outer.end - 1))
            })
            .collect();
        let mut outline = Region::from_runs(size, bounds.min.y, &outer);
        outline.subtract(&Region::from_runs(size, inset.min.y, &hole));
        outline
    }

    /// The columns that it covers in each row of the bounds.
    fn runs(self, bounds: Bounds) -> Vec<Range<i32>> {
        let (width, height) = (bounds.width(), bounds.height());
        let margin = |row: i32| match self {
            Self::Rectangle => 0,
            Self::Ellipse => ellipse_margin(row, width, height),
        };
        let rows = if width > 0 { 0..height } else { 0..0 };
        rows.map(margin).map(|margin| bounds.min.x + margin..bounds.max.x + 1 - margin).collect()
    }
}

/// How many cells an ellipse leaves free at each end of a row. It touches all four sides of its bounds.
fn ellipse_margin(row: i32, width: i32, height: i32) -> i32 {
    // Taking a little off the radii makes a tip of three cells a cross rather than a square.
    const TRIM: f64 = 0.1;
    let from_middle = (f64::from(2 * row + 1 - height) / 2.0).abs();
    if from_middle < 1.0 {
        return 0;
    }
    let (half_width, half_height) = (f64::from(width) / 2.0, f64::from(height) / 2.0);
    let reach = (half_width - TRIM) * (1.0 - (from_middle / (half_height - TRIM)).powi(2)).sqrt();
    ((half_width - reach - 0.5).ceil() as i32).clamp(0, (width - 1) / 2)
}
