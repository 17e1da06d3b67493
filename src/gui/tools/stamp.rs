//! The cells that hang on the pointer until they are pasted.

use std::sync::Arc;

use egui::{Color32, ColorImage, Pos2, Rect, TextureHandle, TextureOptions};

use super::cursor::{on_screen, point_of};
use crate::{
    edit::{Bounds, Clip},
    grid::Cell,
    gui::{canvas::Canvas, theme},
};

/// The longest side of the picture. A larger stamp is sampled.
const LONGEST_SIDE: u32 = 512;
const OPACITY: f32 = 0.85;

#[derive(Default)]
pub struct StampImage(Option<(Arc<Clip>, TextureHandle)>);

impl StampImage {
    pub fn paint(&mut self, canvas: &Canvas, stamp: Option<&Arc<Clip>>) {
        self.0.take_if(|(pictured, _)| !stamp.is_some_and(|stamp| Arc::ptr_eq(stamp, pictured)));
        let Some((clip, pointer)) = stamp.zip(canvas.pointer) else { return };
        let load = || canvas.painter.ctx().load_texture("stamp", picture(clip), TextureOptions::NEAREST);
        let (_, texture) = self.0.get_or_insert_with(|| (clip.clone(), load()));
        let rect = on_screen(canvas, Bounds::at(clip.corner_around(point_of(&pointer)), clip.size()));
        let whole = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));
        canvas.painter.image(texture.id(), rect, whole, Color32::WHITE.gamma_multiply(OPACITY));
        canvas.outlined_rect(rect, theme::HIGHLIGHT);
    }
}

fn picture(clip: &Clip) -> ColorImage {
    let size = clip.size();
    let [width, height] = [size.width(), size.height()].map(|side| side.min(LONGEST_SIDE));
    let mut image = ColorImage::filled([width as usize, height as usize], Color32::TRANSPARENT);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        if let Some(terrain) = clip.terrain(Cell::new(x * size.width() / width, y * size.height() / height)) {
            image[(x as usize, y as usize)] = theme::colour32(terrain.colour);
        }
    }
    image
}
