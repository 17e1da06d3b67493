//! The plot of cost along the path, whose pointer is linked with the canvas's.

use egui::{Align2, Color32, FontId, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2};
use egui_plot::{AxisHints, GridMark, Line, Plot, PlotUi, Polygon, VLine};

use crate::{
    editor::{
        Editor,
        explain::{Band, Breakdown, Stretch, round_up},
    },
    gui::{
        canvas::Canvas,
        theme::{self, Colours, colour32, space},
        widgets::{note, number, segmented},
    },
};

const HEIGHT: f32 = 88.0;
const HEADROOM: f64 = 1.08;
/// How close to the path, in points, the canvas's pointer must come.
const REACH: f64 = 8.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Height {
    #[default]
    PerCell,
    SoFar,
}

impl Height {
    const fn at_ends(self, band: &Band) -> [f64; 2] {
        match self {
            Self::PerCell => [band.rate(); 2],
            Self::SoFar => band.costs,
        }
    }
}

#[derive(Default)]
pub struct CostPlot {
    height: Height,
    /// The stretch under the pointer, and whether that is on the plot rather than the canvas.
    pointed: Option<(Stretch, bool)>,
}

impl CostPlot {
    /// A plot that is not shown in the next frame must mark nothing.
    pub const fn end_frame(&mut self) {
        self.pointed = None;
    }

    pub fn show(&mut self, ui: &mut Ui, breakdown: &Breakdown, editor: &Editor) {
        let choices = [
            (Height::PerCell, "Per cell", "What each cell of the way costs. The area is the whole cost."),
            (Height::SoFar, "So far", "The cost from the start."),
        ];
        segmented(ui, &mut self.height, choices);
        let reach = REACH / editor.tab().view.zoom();
        let on_canvas = editor.hovered.and_then(|cell| breakdown.near(cell, reach));
        let colours = theme::colours(ui);
        let top =
            HEADROOM * breakdown.bands.iter().map(|band| self.height.at_ends(band)[1]).fold(0.0, f64::max);
        let length = breakdown.bands.last().map_or(0.0, |band| band.distances[1]);
        let height = self.height;
        ui.add_space(space::S);
        let shown = fixed_plot(top, colours).show(ui, |plot| {
            plot.set_plot_bounds_x(0.0..=length);
            plot.set_plot_bounds_y(0.0..=top);
            draw_bands(plot, breakdown, height, colours.text);
            let pointer = plot.pointer_coordinate().filter(|_| plot.response().hovered());
            let on_plot = pointer.and_then(|point| breakdown.at(point.x));
            if let Some(stretch) = on_plot.or(on_canvas) {
                plot.vline(VLine::new("", stretch.distance).stroke((1.5, colours.accent_text)));
            }
            on_plot
        });
        shown.response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Cost plot"));
        self.pointed = shown.inner.or(on_canvas).map(|stretch| (stretch, shown.inner.is_some()));
        ui.add_space(space::S);
        note(ui, self.caption(breakdown, length));
    }

    fn caption(&self, breakdown: &Breakdown, length: f64) -> String {
        let Some((stretch, _)) = self.pointed else {
            return format!("Over a length of {} cells", number(length));
        };
        let terrain = breakdown.palette.get(stretch.terrain).map_or("", |terrain| &terrain.name);
        format!("{} so far, on {terrain} at {}", number(stretch.cost), stretch.place)
    }

    /// Rings the stretch on the map.
    pub fn mark(&self, canvas: &Canvas) {
        let Some((stretch, on_plot)) = self.pointed else { return };
        let (centre, radius) =
            (canvas.transform.centre(stretch.place), (canvas.transform.zoom() * 0.5).max(space::M));
        canvas.painter.circle_stroke(centre, radius, (4.0, theme::OUTLINE));
        canvas.painter.circle_stroke(centre, radius, (2.0, theme::HIGHLIGHT));
        // Under the brush, a tag would be in the way.
        if on_plot {
            let text = format!("{} so far", number(stretch.cost));
            canvas.tag(centre - vec2(0.0, radius + space::M), Align2::CENTER_BOTTOM, text);
        }
    }
}

/// A plot that only shows: the wheel must go on scrolling the panel.
fn fixed_plot<'a>(top: f64, colours: &Colours) -> Plot<'a> {
    let axis = AxisHints::new_y()
        .formatter(|mark, _| number(mark.value))
        .tick_label_font(FontId::proportional(theme::SMALL_TEXT_SIZE))
        .tick_label_color(colours.weak);
    let step_size = round_up(top / 3.0);
    let lines = (0..=(top / step_size) as u32).map(move |line| f64::from(line) * step_size);
    let marks = move |_| lines.clone().map(|value| GridMark { value, step_size }).collect();
    Plot::new("cost plot")
        .height(HEIGHT)
        .sense(Sense::hover())
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_drag(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .show_background(false)
        .show_axes([false, true])
        .show_grid([false, true])
        .y_grid_spacer(marks)
        .grid_color(colours.line)
        .custom_y_axes(vec![axis])
        .set_margin_fraction(Vec2::ZERO)
}

fn draw_bands(plot: &mut PlotUi, breakdown: &Breakdown, height: Height, ink: Color32) {
    let mut skyline = Vec::new();
    for band in &breakdown.bands {
        let ([from, to], [left, right]) = (band.distances, height.at_ends(band));
        let fill = breakdown.palette.get(band.terrain).map_or(ink, |terrain| colour32(terrain.colour));
        let corners = vec![[from, 0.0], [from, left], [to, right], [to, 0.0]];
        // An edge of its own colour closes the seams between bands.
        plot.polygon(
            Polygon::new("", corners).fill_color(fill).stroke(Stroke::new(0.6, fill)).allow_hover(false),
        );
        skyline.extend([[from, left], [to, right]]);
    }
    skyline.dedup();
    // Left to itself, the plot takes the two ends of a riser for a range, and fills it.
    plot.line(Line::new("", skyline).stroke((1.0, ink)).allow_band(false).allow_hover(false));
}
