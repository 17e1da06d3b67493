//! Notices, stacked at the top of the canvas.

use egui::{Align2, Area, Context, Id, Order, Rect, accesskit::Live, vec2};

use crate::{
    editor::Notices,
    gui::{
        Icon,
        theme::{self, space},
        widgets,
    },
};

const WIDTH: f32 = 340.0;

pub(super) fn show(ctx: &Context, notices: &mut Notices, canvas: Rect) {
    if notices.shown().is_empty() {
        return;
    }
    let mut dismissed = None;
    let area = Area::new(Id::unique("notices")).order(Order::Foreground).pivot(Align2::RIGHT_TOP);
    area.fixed_pos(canvas.right_top() + vec2(-space::L, space::L)).show(ctx, |ui| {
        for (index, notice) in notices.shown().iter().enumerate() {
            widgets::card(ui, |ui| {
                ui.horizontal_top(|ui| {
                    ui.vertical(|ui| {
                        ui.set_width(WIDTH - theme::ROW_HEIGHT);
                        ui.add_space(space::S);
                        let text = widgets::message(ui, notice.severity, &notice.text);
                        ui.accesskit_node_builder(text.id, |node| node.set_live(Live::Polite));
                    });
                    if widgets::icon_button(ui, Icon::X, "Dismiss").clicked() {
                        dismissed = Some(index);
                    }
                });
            });
        }
    });
    if let Some(index) = dismissed {
        notices.dismiss(index);
    }
}
