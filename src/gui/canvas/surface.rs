//! What the areas paint on.

use egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, StrokeKind, Vec2};

use super::{Pointer, Transform};
use crate::{
    editor::TabId,
    gui::theme::{self, space},
};

/// One view of a map, for one frame.
#[derive(Clone)]
pub struct Canvas {
    /// Clipped to the view.
    pub painter: Painter,
    pub transform: Transform,
    /// Which of the views side by side this is, from 0.
    pub pane: usize,
    /// The pointer, if it is in this view and the area that is painting claimed it.
    pub pointer: Option<Pointer>,
    /// The tab that it shows; none for a preview.
    pub(super) tab: Option<TabId>,
}

impl Canvas {
    /// A line with a dark edge, so that it reads on any terrain.
    pub fn outlined_line(&self, points: Vec<Pos2>, width: f32, colour: Color32) {
        let edge = theme::OUTLINE.gamma_multiply_u8(colour.a());
        self.painter.add(Shape::line(points.clone(), Stroke::new(width + 2.0, edge)));
        self.painter.add(Shape::line(points, Stroke::new(width, colour)));
    }

    /// A rectangle's border with a dark edge.
    pub fn outlined_rect(&self, rect: egui::Rect, colour: Color32) {
        self.painter.rect_stroke(rect, 0, (3.0, theme::OUTLINE.gamma_multiply(0.7)), StrokeKind::Middle);
        self.painter.rect_stroke(rect, 0, (1.0, colour), StrokeKind::Middle);
    }

    /// A few words on a dark tag, whose `anchor` lies at `position` as far as the view's edges allow.
    pub fn tag(&self, position: Pos2, anchor: Align2, text: impl Into<String>) -> egui::Rect {
        let font = FontId::proportional(theme::SMALL_TEXT_SIZE);
        let galley = self.painter.layout_no_wrap(text.into(), font, theme::HIGHLIGHT);
        let padding = Vec2::new(6.0, space::XS);
        let rect = anchor.anchor_size(position, galley.size() + 2.0 * padding);
        let room = self.transform.viewport();
        let overhang = (rect.max - room.max).max(Vec2::ZERO) + (rect.min - room.min).min(Vec2::ZERO);
        let rect = if room.contains(position) { rect.translate(-overhang) } else { rect };
        self.painter.rect_filled(rect, theme::RADIUS, theme::OUTLINE.gamma_multiply(0.88));
        self.painter.galley(rect.min + padding, galley, theme::HIGHLIGHT);
        rect
    }
}
