//! The whole map in a corner, with the part in sight framed.

use egui::{Align2, Area, Context, CursorIcon, Frame, Id, Order, Role, Sense, Vec2, WidgetInfo, vec2};

use super::{MapPreview, Transform};
use crate::{
    editor::Tab,
    gui::theme::{self, space},
};

const LONGEST_SIDE: f32 = 150.0;
const SHORTEST_SIDE: f32 = 24.0;

/// Shows nothing while the whole map is in sight. A click or a drag moves the view.
pub(super) fn show(ctx: &Context, preview: &mut MapPreview, tab: &mut Tab, main: &Transform) {
    let size = main.map_size();
    if main.visible() == size.rect() {
        return;
    }
    let sides = vec2(size.width() as f32, size.height() as f32);
    let sides = (sides * LONGEST_SIDE / sides.max_elem()).max(Vec2::splat(SHORTEST_SIDE)).round();
    let corner = main.viewport().right_bottom() - Vec2::splat(space::L);
    let area =
        Area::new(Id::unique("minimap")).order(Order::Middle).pivot(Align2::RIGHT_BOTTOM).fixed_pos(corner);
    area.show(ctx, |ui| {
        Frame::popup(ui.style()).inner_margin(space::S).corner_radius(theme::RADIUS).show(ui, |ui| {
            let (rect, response) = ui.allocate_exact_size(sides, Sense::CLICK | Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Minimap overview"));
            let canvas = preview.paint(ui, tab.map(), rect);
            let sight = canvas.transform.rect(main.visible());
            let sight = egui::Rect::from_center_size(sight.center(), sight.size().max(Vec2::splat(space::S)));
            canvas.outlined_rect(sight, theme::HIGHLIGHT);
            if let Some(position) = response.on_hover_cursor(CursorIcon::Move).interact_pointer_pos() {
                tab.view.look_at(canvas.transform.to_map(rect.clamp(position)));
            }
        });
    });
}
