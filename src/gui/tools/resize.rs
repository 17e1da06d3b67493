//! Choosing a map's size, and showing what that does to it.

use egui::{DragValue, Grid, Rect, Sense, StrokeKind, Ui, Vec2, emath::RectTransform, pos2, vec2};
use strum::VariantArray;

use crate::{
    edit::{Anchor, Bounds, Point},
    editor::Severity,
    grid::Size,
    gui::{
        Icon,
        canvas::MapPreview,
        theme::{self, space},
        widgets,
    },
    map::{Map, TerrainId},
};

const PICTURE_HEIGHT: f32 = 190.0;

pub fn size_fields(ui: &mut Ui, sides: &mut [u32; 2]) {
    for (label, side) in ["Width", "Height"].into_iter().zip(sides) {
        let speed = f64::from(*side).sqrt() / 16.0;
        widgets::field(ui, label, |ui| {
            ui.add(DragValue::new(side).range(1..=Size::MAX_SIDE).speed(speed).suffix(" cells"))
        });
    }
}

pub fn anchor_grid(ui: &mut Ui, anchor: &mut [Anchor; 2]) {
    const PLACES: [[(Icon, &str); 3]; 3] = [
        [(Icon::ArrowUpLeft, "Top left"), (Icon::ArrowUp, "Top"), (Icon::ArrowUpRight, "Top right")],
        [(Icon::ArrowLeft, "Left"), (Icon::Dot, "Middle"), (Icon::ArrowRight, "Right")],
        [
            (Icon::ArrowDownLeft, "Bottom left"),
            (Icon::ArrowDown, "Bottom"),
            (Icon::ArrowDownRight, "Bottom right"),
        ],
    ];
    Grid::new("anchor").min_col_width(0.0).spacing(Vec2::splat(space::XS)).show(ui, |ui| {
        for (row, &down) in PLACES.into_iter().zip(Anchor::VARIANTS) {
            for ((icon, name), &across) in row.into_iter().zip(Anchor::VARIANTS) {
                if widgets::icon_toggle(ui, icon, name, *anchor == [across, down]).clicked() {
                    *anchor = [across, down];
                }
            }
            ui.end_row();
        }
    });
}

/// The map with its new edge, outside which it is dimmed.
pub fn picture(ui: &mut Ui, preview: &mut MapPreview, map: &Map, kept: Bounds) {
    let (panel, _) = ui.allocate_exact_size(vec2(ui.available_width(), PICTURE_HEIGHT), Sense::hover());
    let [old, new] = [Bounds::at(Point::default(), map.size()), kept].map(|bounds| {
        let corner = pos2(bounds.min.x as f32, bounds.min.y as f32);
        Rect::from_min_size(corner, vec2(bounds.width() as f32, bounds.height() as f32))
    });
    let both = old.union(new);
    let scale = (panel.shrink(space::M).size() / both.size()).min_elem();
    let fit = RectTransform::from_to(both, Rect::from_center_size(panel.center(), both.size() * scale));
    let [old, new] = [old, new].map(|cells| fit.transform_rect(cells));

    let (painter, backdrop) = (ui.painter_at(panel), theme::colours(ui).backdrop);
    let background = map.palette().get(TerrainId::default()).map(|terrain| theme::colour32(terrain.colour));
    painter.rect_filled(panel, 0, backdrop);
    painter.rect_filled(new, 0, background.unwrap_or_default());
    preview.paint(ui, map, old);
    painter.rect_stroke(
        new,
        0,
        (panel.size().max_elem(), backdrop.gamma_multiply(0.65)),
        StrokeKind::Outside,
    );
    painter.rect_stroke(new, 0, (1.0, theme::colours(ui).strong), StrokeKind::Outside);
}

/// Always takes a line, so that the fields do not move while one of them is dragged.
pub fn lost_routes(ui: &mut Ui, lost: &[&str]) {
    let (severity, text) = match lost {
        [] => (Severity::Info, "No route is cut off.".to_owned()),
        [route] => (Severity::Warning, format!("This route would be cut off and removed: {route}.")),
        routes => {
            (Severity::Warning, format!("These routes would be cut off and removed: {}.", routes.join(", ")))
        }
    };
    widgets::message(ui, severity, text);
}
