//! Contours, arrows and numbers on a cost field. Each reads a lattice of cells that is never finer than the
//! screen can show, so the work of a frame does not grow with the map.

use egui::{Align2, FontId, Pos2, Shape, Stroke, vec2};

use super::inks::Ramp;
use crate::{
    grid::Cell,
    gui::{canvas::Canvas, theme, widgets::number},
    search::Field,
};

/// The least distances on the screen, in points, between the cells that each kind of mark reads.
const CONTOUR_SPACING: f32 = 5.0;
const ARROW_SPACING: f32 = 16.0;
const NUMBER_SPACING: f32 = 34.0;

/// Every so many columns and rows in sight, and one beyond. They keep to the same cells as the view pans.
struct Lattice {
    columns: Vec<u32>,
    rows: Vec<u32>,
    stride: u32,
}

impl Lattice {
    fn new(canvas: &Canvas, spacing: f32) -> Self {
        let stride =
            ((spacing / canvas.transform.zoom()).ceil() as u32).clamp(1, 1 << 16).next_power_of_two();
        let cells = canvas.transform.visible().grown(stride).intersection(canvas.transform.map_size().rect());
        let line =
            |from: u32, to: u32| (from / stride * stride + stride / 2..to).step_by(stride as usize).collect();
        Self { columns: line(cells.left, cells.right), rows: line(cells.top, cells.bottom), stride }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.iter().flat_map(|&y| self.columns.iter().map(move |&x| Cell::new(x, y)))
    }
}

/// Lines of equal cost at each multiple of `interval` up to `top`, by marching squares.
pub fn contours(canvas: &Canvas, field: &Field, interval: f64, top: f64) {
    let lattice = Lattice::new(canvas, CONTOUR_SPACING);
    let (width, last_level) = (lattice.columns.len(), (top / interval).round() as u32);
    let levels: Vec<_> = lattice.cells().map(|cell| (field.cost(cell) / interval) as f32).collect();
    let stroke = Stroke::new(1.2, theme::OUTLINE.gamma_multiply(0.75));
    let mut lines = Vec::new();
    for (row, column) in (1..lattice.rows.len()).flat_map(|row| (1..width).map(move |column| (row, column))) {
        let corners = [(row - 1, column - 1), (row - 1, column), (row, column), (row, column - 1)];
        let heights = corners.map(|(row, column)| levels[row * width + column]);
        let reached = heights.into_iter().filter(|height| height.is_finite());
        let (low, high) = reached.fold((f32::MAX, 0.0_f32), |(low, high), at| (low.min(at), high.max(at)));
        let position = |corner: usize| {
            let (row, column) = corners[corner];
            canvas.transform.centre(Cell::new(lattice.columns[column], lattice.rows[row]))
        };
        for level in (low as u32).saturating_add(1)..=(high as u32).min(last_level) {
            let mut crossings = (0..4).filter_map(|from| {
                let to = (from + 1) % 4;
                let share = crossing(heights[from], heights[to], level as f32)?;
                Some(position(from).lerp(position(to), share))
            });
            while let Some(ends) = crossings.next().zip(crossings.next()) {
                lines.push(Shape::line_segment(ends.into(), stroke));
            }
        }
    }
    canvas.painter.extend(lines);
}

/// How far from one height to another a level lies, if it lies between two that are both reached.
fn crossing(from: f32, to: f32, level: f32) -> Option<f32> {
    ((from + to).is_finite() && (from < level) != (to < level)).then(|| (level - from) / (to - from))
}

/// The best step from each cell or, from afar, where a few such steps lead.
pub fn arrows(canvas: &Canvas, field: &Field) {
    const MOST_STEPS: u32 = 4;
    let lattice = Lattice::new(canvas, ARROW_SPACING);
    let length = (lattice.stride as f32 * canvas.transform.zoom() * 0.6).min(28.0);
    let stroke = Stroke::new((length / 10.0).max(1.2), theme::OUTLINE.gamma_multiply(0.85));
    let arrow = |cell: Cell| {
        let way = std::iter::successors(Some(cell), |&cell| cell.step(field.direction(cell)?));
        let ahead = way.skip(1).take(lattice.stride.min(MOST_STEPS) as usize).last()?;
        let along =
            vec2(ahead.x as f32 - cell.x as f32, ahead.y as f32 - cell.y as f32).normalized() * length;
        let centre = canvas.transform.centre(cell);
        let (tip, neck): (Pos2, Pos2) = (centre + along * 0.5, centre + along * 0.1);
        let barb = along.rot90() * 0.25;
        let head = Shape::convex_polygon(vec![tip, neck - barb, neck + barb], stroke.color, Stroke::NONE);
        Some([Shape::line_segment([centre - along * 0.5, neck], stroke), head])
    };
    canvas.painter.extend(lattice.cells().filter_map(arrow).flatten().collect::<Vec<_>>());
}

/// Each cell's cost, once there is room, on a ramp that ends at `top`.
pub fn numbers(canvas: &Canvas, field: &Field, top: f64) {
    let zoom = canvas.transform.zoom();
    if zoom < NUMBER_SPACING {
        return;
    }
    let font = FontId::proportional((zoom * 0.26).min(14.0).round());
    for cell in canvas.transform.visible().cells() {
        let cost = field.cost(cell);
        if cost.is_finite() {
            let ink = theme::ink_on(Ramp::costs().at((cost / top) as f32));
            canvas.painter.text(
                canvas.transform.centre(cell),
                Align2::CENTER_CENTER,
                number(cost),
                font.clone(),
                ink,
            );
        }
    }
}
