//! The marks that follow the pointer: the tip's outline, a drag's extent and the mirror's axes.

use egui::{Align2, Pos2, Rect, Shape, Stroke, emath::GuiRounding, vec2};

use crate::{
    edit::{Bounds, Figure, Guide, Keys, Mirror, Point, Tip, Tool},
    editor::Editor,
    gui::{
        canvas::{Canvas, Pointer},
        theme::{self, space},
    },
};

pub fn point_of(pointer: &Pointer) -> Point {
    let [x, y] = pointer.point();
    Point::containing(x, y)
}

pub const fn keys_of(pointer: &Pointer) -> Keys {
    Keys { shift: pointer.modifiers.shift, command: pointer.modifiers.command, alt: pointer.modifiers.alt }
}

/// Where a cell's top-left corner lies on the screen.
pub fn corner(canvas: &Canvas, point: Point) -> Pos2 {
    canvas.transform.to_screen([point.x.into(), point.y.into()])
}

pub fn on_screen(canvas: &Canvas, bounds: Bounds) -> Rect {
    Rect::from_min_max(corner(canvas, bounds.min), corner(canvas, bounds.max + Point::new(1, 1)))
}

/// The nearest place at which a thin level or upright line is sharp.
pub fn on_pixel(canvas: &Canvas, position: Pos2) -> Pos2 {
    position.round_to_pixel_center(canvas.painter.pixels_per_point())
}

fn centre(canvas: &Canvas, point: Point) -> Pos2 {
    on_screen(canvas, Bounds::spanning(point, point)).center()
}

pub fn paint(canvas: &Canvas, editor: &Editor) {
    let (options, toolbox) = (&editor.settings.tools, &editor.tab().tools.toolbox);
    if options.tool.paints() {
        paint_axes(canvas, options.mirror);
    }
    let Some(pointer) = canvas.pointer.filter(|_| toolbox.stamp.is_none()) else { return };
    let at = point_of(&pointer);
    if let Some(guide) = toolbox.guide() {
        paint_guide(canvas, guide, pointer.position);
    } else if options.tool == Tool::Eyedropper || pointer.modifiers.alt {
        paint_tip(canvas, Tip::round(1), at, Mirror::Off);
    } else if options.tool != Tool::Move {
        paint_tip(
            canvas,
            options.tip(),
            at,
            if options.tool.paints() { options.mirror } else { Mirror::Off },
        );
        let joins = pointer.modifiers.shift && options.tool.is_freehand() && !toolbox.is_active();
        if let Some(from) = toolbox.last_painted().filter(|_| joins) {
            paint_guide(canvas, Guide::Line(from, at), pointer.position);
        }
    }
}

fn thin_line(canvas: &Canvas, points: Vec<Pos2>, closed: bool, strength: f32) {
    let points: Vec<_> = points.into_iter().map(|point| on_pixel(canvas, point)).collect();
    let shape = if closed { Shape::closed_line } else { Shape::line };
    canvas
        .painter
        .add(shape(points.clone(), Stroke::new(3.0, theme::OUTLINE.gamma_multiply(0.7 * strength))));
    canvas.painter.add(shape(points, Stroke::new(1.0, theme::HIGHLIGHT.gamma_multiply(strength))));
}

/// The exact edge of the cells that the tip covers, and more faintly of their mirror images.
fn paint_tip(canvas: &Canvas, tip: Tip, at: Point, mirror: Mirror) {
    let size = canvas.transform.map_size();
    let rows: Vec<_> = tip.runs(at).into_iter().zip(tip.bounds(at).min.y..).collect();
    let right = rows.iter().flat_map(|(run, y)| [[run.end, *y], [run.end, y + 1]]);
    let left = rows.iter().rev().flat_map(|(run, y)| [[run.start, y + 1], [run.start, *y]]);
    let mut edge: Vec<[i32; 2]> = right.chain(left).collect();
    edge.dedup();
    let screen = |[x, y]: [i32; 2]| corner(canvas, Point::new(x, y));
    for turn in mirror.turns() {
        let image =
            edge.iter().map(|&point| turn.position(point, [size.width() as i32, size.height() as i32]));
        thin_line(canvas, image.map(screen).collect(), true, 0.6);
    }
    thin_line(canvas, edge.into_iter().map(screen).collect(), true, 1.0);
}

/// A drag's extent, with its measurements beside the pointer.
fn paint_guide(canvas: &Canvas, guide: Guide, pointer: Pos2) {
    let extent = |bounds: Bounds| format!("{} × {}", bounds.width(), bounds.height());
    let measure = match guide {
        Guide::Line(from, to) => {
            thin_line(canvas, vec![centre(canvas, from), centre(canvas, to)], false, 0.8);
            extent(Bounds::spanning(from, to))
        }
        Guide::Figure(figure, bounds) => {
            let rect = on_screen(canvas, bounds);
            let around = (0..96).map(|step| egui::Vec2::angled(step as f32 * std::f32::consts::TAU / 96.0));
            let points = match figure {
                Figure::Rectangle => {
                    vec![rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]
                }
                Figure::Ellipse => {
                    around.map(|towards| rect.center() + towards * rect.size() / 2.0).collect()
                }
            };
            thin_line(canvas, points, true, 1.0);
            extent(bounds)
        }
        Guide::Offset(by) => format!("{:+}, {:+}", by.x, by.y),
    };
    canvas.tag(pointer + vec2(space::XL, space::XL), Align2::LEFT_TOP, measure);
}

fn paint_axes(canvas: &Canvas, mirror: Mirror) {
    let map = canvas.transform.rect(canvas.transform.map_size().rect());
    // Only the part in sight is dashed, since a map seen closely is millions of points long.
    let (middle, seen) = (map.center(), map.intersect(canvas.transform.viewport()));
    let dashed = |ends: [Pos2; 2]| {
        canvas.painter.line_segment(ends, (1.0, theme::OUTLINE.gamma_multiply(0.6)));
        canvas.painter.extend(Shape::dashed_line(&ends, (1.0, theme::HIGHLIGHT), space::M, space::M));
    };
    if matches!(mirror, Mirror::Horizontal | Mirror::FourWays) {
        dashed([Pos2::new(middle.x, seen.top()), Pos2::new(middle.x, seen.bottom())]);
    }
    if matches!(mirror, Mirror::Vertical | Mirror::FourWays) {
        dashed([Pos2::new(seen.left(), middle.y), Pos2::new(seen.right(), middle.y)]);
    }
    if mirror == Mirror::HalfTurn {
        for arm in [vec2(space::L, 0.0), vec2(0.0, space::L)] {
            thin_line(canvas, vec![middle - arm, middle + arm], false, 1.0);
        }
    }
}
