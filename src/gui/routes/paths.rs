//! The routes' paths on the canvas.

use egui::{Color32, Pos2};

use super::{inks, result};
use crate::{
    analysis::Excess,
    editor::{Editor, Tab},
    grid::{Cell, Rect},
    gui::canvas::{Canvas, Transform},
    search::{Answer, Path},
};

/// Corners closer together on the screen than this are drawn as one.
const FINEST_DETAIL: f32 = 2.0;
/// A line that winds more than this, as depth-first search can make it, is drawn through some of its corners.
const MOST_CORNERS: usize = 6_000;

/// The routes that the canvas shows, in the order of painting: the selected one last.
pub fn shown_routes(editor: &Editor) -> impl DoubleEndedIterator<Item = usize> + use<> {
    let selected = editor.tab().selected_route().map(|(index, _)| index);
    let alone = editor.settings.routes.selected_only || editor.tab().routes.inspector.is_some();
    let others = 0..if alone { 0 } else { editor.map().routes().len() };
    others.filter(move |&index| Some(index) != selected).chain(selected)
}

pub fn paint(canvas: &Canvas, editor: &Editor) {
    let tab = editor.tab();
    let Some((selected, _)) = tab.selected_route() else { return };
    let width = (canvas.transform.zoom() * 0.2).clamp(3.0, 5.0);
    for index in shown_routes(editor) {
        let standing = tab.standing(index);
        let strength = result::strength(canvas.painter.ctx(), index, standing.current);
        let colour = inks::route(index).gamma_multiply(strength);
        if index == selected {
            paint_selected(canvas, tab, index, width, strength);
        } else if let Some(solution) = standing.solution {
            line(canvas, solution.answer.path.cells(), width * 0.55, colour);
        }
    }
}

/// Part-way through a watched search there is no path yet, only the way back from the cell in hand.
fn paint_selected(canvas: &Canvas, tab: &Tab, index: usize, width: f32, strength: f32) {
    let (colour, solution) = (inks::route(index).gamma_multiply(strength), tab.standing(index).solution);
    let watched =
        tab.routes.inspector.as_ref().and_then(|inspector| Some((inspector, inspector.run(canvas.pane)?.0)));
    let answer = match watched {
        Some((inspector, recording)) if !inspector.shows_end(canvas.pane) => {
            return line(canvas, recording.trace.trail(), width * 0.55, colour);
        }
        Some((_, recording)) if canvas.pane > 0 => {
            recording.outcome().and_then(|outcome| outcome.as_ref().ok())
        }
        _ => solution.map(|solution| &*solution.answer),
    };
    let Some(answer) = answer else { return };
    line(canvas, answer.path.cells(), width, colour);
    let best = solution.map(|solution| &solution.cheapest.as_ref().unwrap_or(&solution.answer).path);
    if let Some(best) = best.filter(|best| is_dearer(answer, best)) {
        line(canvas, best.cells(), width * 0.5, inks::CHEAPEST.gamma_multiply(strength));
    }
}

fn is_dearer(answer: &Answer, best: &Path) -> bool {
    answer.path.cost().zip(best.cost()).is_some_and(|(cost, best)| !Excess::of(cost, best).is_none())
}

/// An outlined line through the centres of these cells. Only what can be seen of it is drawn.
pub fn line(canvas: &Canvas, cells: impl Iterator<Item = Cell>, width: f32, colour: Color32) {
    let stretches = visible_stretches(&canvas.transform, cells, width);
    let stride = stretches.iter().map(Vec::len).sum::<usize>().div_ceil(MOST_CORNERS);
    for mut corners in stretches {
        if stride > 1 {
            corners = corners.iter().step_by(stride).chain(corners.last()).copied().collect();
            corners.dedup();
        }
        canvas.outlined_line(corners, width, colour);
    }
}

/// Works in whole cells until a point is known to be wanted, since most of a long path is out of sight or too fine.
fn visible_stretches(
    transform: &Transform,
    cells: impl Iterator<Item = Cell>,
    margin: f32,
) -> Vec<Vec<Pos2>> {
    let view = transform.visible().grown((margin / transform.zoom()) as u32 + 1);
    let finest = (FINEST_DETAIL / transform.zoom()).ceil() as u32;
    let (mut cells, mut kept) = (cells.peekable(), Cell::default());
    let (mut stretches, mut corners) = (Vec::new(), Vec::new());
    while let Some(cell) = cells.next() {
        if cells.peek().is_some_and(|&next| !view.intersection(Rect::spanning(cell, next)).is_empty()) {
            if corners.is_empty() || kept.x.abs_diff(cell.x).max(kept.y.abs_diff(cell.y)) >= finest {
                add_corner(&mut corners, transform.centre(cell));
                kept = cell;
            }
        } else if !corners.is_empty() {
            add_corner(&mut corners, transform.centre(cell));
            stretches.push(std::mem::take(&mut corners));
        }
    }
    stretches
}

/// A point in line with the last two takes the place of the last.
fn add_corner(corners: &mut Vec<Pos2>, point: Pos2) {
    if let [.., before, last] = &mut corners[..] {
        let (behind, ahead) = (*last - *before, point - *last);
        if behind.rot90().dot(ahead).abs() < 1e-3 * behind.dot(ahead) {
            *last = point;
            return;
        }
    }
    corners.push(point);
}
