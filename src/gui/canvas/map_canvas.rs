//! The middle of the window: the active map, with every area's marks on it.

use egui::{Align2, EventFilter, Id, Order, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::{
    Canvas, MapPreview, ReferenceLayer, Transform, cell_marks,
    input::{CanvasInput, canvas_id},
    minimap,
    terrain::{Inks, TerrainLayer},
};
use crate::{
    editor::Editor,
    gui::{
        area::Areas,
        theme::{self, space},
    },
    map::Map,
};

#[derive(Default)]
pub struct MapCanvas {
    pub(in crate::gui) input: CanvasInput,
    terrain: TerrainLayer,
    pub(in crate::gui) reference: ReferenceLayer,
    minimap: MapPreview,
    transform: Option<Transform>,
}

impl MapCanvas {
    /// Where the map lay in the first view of the last frame.
    pub const fn transform(&self) -> Option<Transform> {
        self.transform
    }

    pub(in crate::gui) fn show(&mut self, ui: &mut Ui, editor: &mut Editor, areas: &mut Areas) {
        let whole = ui.available_rect_before_wrap();
        claim_space(ui, whole);
        self.reference.follow(ui, editor);
        let count = areas.shown().into_iter().map(|area| area.panes(editor)).fold(1, usize::max);
        self.input.panes = split(whole, count);
        for (pane, viewport) in self.input.panes.clone().into_iter().enumerate() {
            let tab = editor.tab_mut();
            let size = tab.map().size();
            tab.view.settle(size, [viewport.width().into(), viewport.height().into()]);
            let transform = Transform::new(viewport, size, &tab.view);
            let canvas = Canvas {
                painter: ui.painter_at(viewport),
                transform,
                pane,
                pointer: None,
                tab: Some(tab.id()),
            };
            self.paint(&canvas, editor, areas);
            if pane == 0 {
                self.transform = Some(transform);
            }
            if pane + 1 == count && editor.settings.minimap {
                minimap::show(ui, &mut self.minimap, editor.tab_mut(), &transform);
            }
        }
        let corner = egui::Area::new(Id::unique("legends")).order(Order::Middle).pivot(Align2::LEFT_BOTTOM);
        corner.fixed_pos(whole.left_bottom() + vec2(space::L, -space::L)).show(ui, |ui| {
            areas.shown().into_iter().for_each(|area| area.canvas_corner(ui, editor));
        });
    }

    fn paint(&mut self, canvas: &Canvas, editor: &Editor, areas: &mut Areas) {
        let (map, settings, colours) = (editor.map(), &editor.settings, theme::colours(canvas.painter.ctx()));
        canvas.painter.rect_filled(canvas.transform.viewport(), 0, colours.backdrop);
        let edge = canvas.transform.rect(canvas.transform.visible());
        canvas.painter.rect_stroke(edge, 0, (1.0, colours.hovered), StrokeKind::Outside);
        self.paint_map(canvas, map, Inks::new(map.palette(), settings.weight_shading));
        self.for_each_area(canvas, areas, |area, canvas| area.paint_cells(canvas, editor));
        if settings.grid_lines {
            cell_marks::grid_lines(canvas);
        }
        if settings.cost_numbers && !areas.shown().into_iter().any(|area| area.writes_in_cells(editor)) {
            cell_marks::cost_numbers(canvas, map, &editor.tab().selected_unit(), settings.weight_shading);
        }
        self.for_each_area(canvas, areas, |area, canvas| area.paint_marks(canvas, editor));
        if let Some(cell) = self.input.keyboard_cursor {
            canvas.outlined_rect(canvas.transform.cell_rect(cell).expand(space::XS), theme::HIGHLIGHT);
        }
    }

    fn paint_map(&mut self, canvas: &Canvas, map: &Map, inks: Inks) {
        match &map.reference {
            None => self.terrain.paint(canvas, map, inks),
            Some(reference) if reference.above => {
                self.terrain.paint(canvas, map, inks);
                self.reference.paint(canvas, reference);
            }
            Some(reference) => {
                let background = theme::colour32(map.palette().terrains()[0].colour);
                canvas.painter.rect_filled(canvas.transform.rect(canvas.transform.visible()), 0, background);
                self.reference.paint(canvas, reference);
                self.terrain.paint(canvas, map, inks.without_background());
            }
        }
    }

    /// The areas paint in the order of input, so an overlay lies under a route, and a route under the brush.
    fn for_each_area(
        &self,
        canvas: &Canvas,
        areas: &mut Areas,
        paint: impl Fn(&mut dyn crate::gui::Area, &Canvas),
    ) {
        for (place, area) in areas.by_priority().into_iter().enumerate() {
            let claimed =
                self.input.claimed.filter(|(by, pointer)| *by == place && pointer.pane == canvas.pane);
            paint(area, &Canvas { pointer: claimed.map(|(_, pointer)| pointer), ..canvas.clone() });
        }
    }
}

/// Makes the canvas a widget that Tab reaches, and that then keeps the arrow keys.
fn claim_space(ui: &mut Ui, rect: egui::Rect) {
    let response = ui.interact(rect, canvas_id(), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Map canvas"));
    let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(canvas_id(), arrows));
    ui.advance_cursor_after_rect(rect);
}

fn split(whole: egui::Rect, count: usize) -> Vec<egui::Rect> {
    let pitch = (whole.width() + space::XS) / count as f32;
    let size = vec2(pitch - space::XS, whole.height());
    (0..count)
        .map(|pane| egui::Rect::from_min_size(whole.min + vec2(pane as f32 * pitch, 0.0), size))
        .collect()
}
