//! Decodes a picture, once its size is known to be safe.

use std::io::Cursor;

use image::{DynamicImage, ImageBuffer, ImageDecoder, ImageFormat, ImageReader, Pixel};

use crate::{format::FormatError, grid::Size};

/// Red, green, blue and alpha, each of 16 bits so that no file's levels are rounded.
pub(super) type Rgba = [u16; 4];

/// One 8-bit level in 16 bits.
pub(super) const LEVEL: u16 = 257;

/// Deflate packs at most 1,032 bytes into one, and a byte holds at most eight pixels.
const MOST_PIXELS_A_BYTE: usize = 1032 * 8;

/// The kind of picture that these bytes begin. Two letters alone could be the title of a table.
pub(super) fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(ImageFormat::Png),
        [0xff, 0xd8, 0xff, ..] => Some(ImageFormat::Jpeg),
        [b'B', b'M', _, _, _, _, 0, 0, ..] => Some(ImageFormat::Bmp),
        [b'P', b'1'..=b'6', gap, rest @ ..] if gap.is_ascii_whitespace() => {
            matches!(rest.trim_ascii_start(), [b'#' | b'0'..=b'9', ..]).then_some(ImageFormat::Pnm)
        }
        _ => None,
    }
}

pub(super) struct Pixels {
    image: DynamicImage,
    pub size: Size,
}

impl Pixels {
    pub fn decode(bytes: &[u8]) -> Result<Self, FormatError> {
        let broken = |error| FormatError::malformed(format!("the picture is damaged or cut short: {error}"));
        let format = format_of(bytes)
            .ok_or_else(|| FormatError::malformed("this is not a PNG, PGM or BMP picture"))?;
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        reader.no_limits();
        let decoder = reader.into_decoder().map_err(broken)?;
        let (width, height) = decoder.dimensions();
        let size = Size::new(width.into(), height.into())?;
        let most_pixels =
            bytes.len().saturating_mul(if format == ImageFormat::Pnm { 8 } else { MOST_PIXELS_A_BYTE });
        if size.area() > most_pixels {
            return Err(FormatError::malformed(format!(
                "the file is cut short: it is too small for {size} pixels"
            )));
        }
        Ok(Self { image: DynamicImage::from_decoder(decoder).map_err(broken)?, size })
    }

    /// The rows of an 8-bit grey picture, which need no converting.
    pub fn grey_rows(&self) -> Option<impl Iterator<Item = &[u8]>> {
        Some(self.image.as_luma8()?.chunks_exact(self.size.width() as usize))
    }

    /// Passes each row to `take`, from the top.
    pub fn each_row(
        &self,
        mut take: impl FnMut(&[Rgba]) -> Result<(), FormatError>,
    ) -> Result<(), FormatError> {
        let mut row = vec![[0; 4]; self.size.width() as usize];
        for y in 0..self.size.height() as usize {
            match &self.image {
                DynamicImage::ImageLuma8(image) => widen(image, y, LEVEL, &mut row),
                DynamicImage::ImageLumaA8(image) => widen(image, y, LEVEL, &mut row),
                DynamicImage::ImageRgb8(image) => widen(image, y, LEVEL, &mut row),
                DynamicImage::ImageRgba8(image) => widen(image, y, LEVEL, &mut row),
                DynamicImage::ImageLuma16(image) => widen(image, y, 1, &mut row),
                DynamicImage::ImageLumaA16(image) => widen(image, y, 1, &mut row),
                DynamicImage::ImageRgb16(image) => widen(image, y, 1, &mut row),
                DynamicImage::ImageRgba16(image) => widen(image, y, 1, &mut row),
                _ => return Err(FormatError::unsupported("the picture's pixels are not of 8 or 16 bits")),
            }
            take(&row)?;
        }
        Ok(())
    }
}

fn widen<P: Pixel<Subpixel: Into<u16>>>(
    image: &ImageBuffer<P, Vec<P::Subpixel>>,
    y: usize,
    scale: u16,
    row: &mut [Rgba],
) {
    let channels = usize::from(P::CHANNEL_COUNT);
    let samples = image.as_raw()[y * row.len() * channels..].chunks_exact(channels);
    for (wide, pixel) in row.iter_mut().zip(samples) {
        *wide = P::from_slice(pixel).to_rgba().0.map(|level| level.into() * scale);
    }
}
