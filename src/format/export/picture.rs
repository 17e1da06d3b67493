//! Pictures of a map, and their encoding.

use std::io::{self, Write};

use image::{
    ExtendedColorType, ImageEncoder, ImageError, Rgb, RgbImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

use crate::{
    format::FormatError,
    grid::{Cell, Size},
    map::{Colour, Map},
};

/// Encodes pixels given row by row.
pub(super) fn write_png(
    out: &mut dyn Write,
    pixels: &[u8],
    (width, height): (u32, u32),
    colours: ExtendedColorType,
) -> Result<(), FormatError> {
    let encoder = PngEncoder::new_with_quality(out, CompressionType::Level(2), FilterType::Up);
    encoder.write_image(pixels, width, height, colours).map_err(|error| match error {
        ImageError::IoError(error) => error.into(),
        other => io::Error::other(other).into(),
    })
}

pub(super) fn write_picture(out: &mut dyn Write, picture: &RgbImage) -> Result<(), FormatError> {
    write_png(out, picture, picture.dimensions(), ExtendedColorType::Rgb8)
}

/// The pixels along a cell's side at which a whole map makes a picture that is easy to look at: a whole number,
/// or one over a whole number.
pub(super) fn viewing_scale(size: Size, max_side: u32) -> f64 {
    const WANTED_SIDE: u32 = 1500;
    const MAX_SCALE: u32 = 48;
    let side = size.width().max(size.height());
    f64::from((WANTED_SIDE / side).clamp(1, MAX_SCALE)) / f64::from(side.div_ceil(max_side))
}

/// The map in its terrains' colours, with weights as shading.
pub(super) fn draw_map(map: &Map, scale: f64) -> RgbImage {
    let size = map.size();
    let pixels = |cells: u32| (f64::from(cells) * scale).ceil() as u32;
    let cell_of = |pixel: u32, cells: u32| (((f64::from(pixel) + 0.5) / scale) as u32).min(cells - 1);
    let mut picture = RgbImage::new(pixels(size.width()), pixels(size.height()));
    let columns: Vec<_> = (0..picture.width()).map(|x| cell_of(x, size.width()) as usize).collect();
    let width = size.width() as usize;
    let (mut terrain, mut weights) = (vec![Default::default(); width], vec![1.0; width]);
    for (y, row) in picture.rows_mut().enumerate() {
        let start = Cell::new(0, cell_of(y as u32, size.height()));
        map.terrain().read_row(start, &mut terrain);
        map.weights().read_row(start, &mut weights);
        for (pixel, &x) in row.zip(&columns) {
            let colour = map.palette().get(terrain[x]).map_or(Colour::WALL, |terrain| terrain.colour);
            *pixel = Rgb(colour.shaded(weights[x]).0);
        }
    }
    picture
}
