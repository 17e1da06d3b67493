//! A picture of the map with its paths drawn on it.

use image::RgbImage;

use super::{
    PathSet,
    drawing::{LEGEND, OUTLINE, Pen, lines, shrinking_loss},
};
use crate::{
    format::export::{
        Export,
        picture::{draw_map, viewing_scale, write_picture},
    },
    map::Colour,
};

const MAX_SIDE: u32 = 4096;

pub fn png(set: PathSet<'_>) -> Export<'_> {
    let (scale, pen) = (viewing_scale(set.map.size(), MAX_SIDE), Pen::for_set(set));
    Export::new(move |out| {
        let mut canvas = Canvas { picture: draw_map(set.map, scale), scale };
        for line in lines(set) {
            for (colour, radius) in [(OUTLINE, pen.width / 2.0 + pen.outline), (line.colour, pen.width / 2.0)]
            {
                line.corners.windows(2).for_each(|pair| canvas.stroke(pair[0], pair[1], radius, colour));
            }
            for (centre, fill) in line.dots() {
                canvas.stroke(centre, centre, pen.dot_radius + pen.outline, OUTLINE);
                canvas.stroke(centre, centre, pen.dot_radius, fill);
            }
        }
        write_picture(out, &canvas.picture)
    })
    .saying(LEGEND)
    .losing(shrinking_loss(scale))
}

struct Canvas {
    picture: RgbImage,
    /// Pixels along a cell's side.
    scale: f64,
}

impl Canvas {
    /// Paints all within `radius` of a segment, with smooth edges. All three are given in cells.
    fn stroke(&mut self, from: [f64; 2], to: [f64; 2], radius: f64, colour: Colour) {
        let [from, to] = [from, to].map(|point| point.map(|value| value * self.scale));
        let reach = radius * self.scale + 0.5;
        let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
        let span = |a: f64, b: f64, limit: u32| {
            (a.min(b) - reach) as u32..((a.max(b) + reach) as u32 + 1).min(limit)
        };
        for y in span(from[1], to[1], self.picture.height()) {
            // Only the part of the segment within reach of this row matters, which keeps long diagonals cheap.
            let down = f64::from(y) + 0.5 - from[1];
            let x_at = |down: f64| from[0] + dx * (down / dy).clamp(0.0, 1.0);
            let (left, right) =
                if dy == 0.0 { (from[0], to[0]) } else { (x_at(down - reach), x_at(down + reach)) };
            for x in span(left, right, self.picture.width()) {
                let across = f64::from(x) + 0.5 - from[0];
                let along =
                    ((across * dx + down * dy) / (dx * dx + dy * dy).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
                let cover = (reach - (across - along * dx).hypot(down - along * dy)).clamp(0.0, 1.0);
                let pixel = self.picture.get_pixel_mut(x, y);
                pixel.0 = Colour(pixel.0).blend(colour, cover as f32).0;
            }
        }
    }
}
