//! The picture that a map is traced from.

use std::path::{Path, PathBuf};

use image::{ImageReader, RgbaImage};

use crate::{
    editor::{Editor, files::FileRequest},
    format::FormatError,
    grid::Size,
    map::{MapError, ReferenceImage},
};

/// A decoded picture.
pub struct Picture {
    /// Its width and height in the file, which the map's scale refers to.
    pub size: [u32; 2],
    /// Shrunk if the file's are more than a texture holds.
    pub pixels: RgbaImage,
}

/// Reads a picture, with at most `longest_side` pixels along either side.
pub fn read_picture(path: &Path, longest_side: u32) -> Result<Picture, FormatError> {
    let image = read(path, ImageReader::decode)?;
    let size = [image.width(), image.height()];
    let too_large = size.iter().any(|&side| side > longest_side);
    let image = if too_large { image.thumbnail(longest_side, longest_side) } else { image };
    Ok(Picture { size, pixels: image.into_rgba8() })
}

/// Places a picture of this size in the middle of a map, as large as fits.
pub fn fitted_reference(reference: ReferenceImage, [width, height]: [u32; 2], map: Size) -> ReferenceImage {
    let sides = [(map.width(), width), (map.height(), height)]
        .map(|(map, picture)| (map as f32, picture.max(1) as f32));
    let scale = sides.iter().map(|(map, picture)| map / picture).fold(f32::MAX, f32::min);
    ReferenceImage { scale, offset: sides.map(|(map, picture)| (map - picture * scale) / 2.0), ..reference }
}

type Reader = ImageReader<std::io::BufReader<std::fs::File>>;

fn read<T>(path: &Path, part: impl FnOnce(Reader) -> image::ImageResult<T>) -> Result<T, FormatError> {
    let reader =
        ImageReader::open(path).and_then(ImageReader::with_guessed_format).map_err(FormatError::from);
    reader
        .and_then(|reader| part(reader).map_err(FormatError::malformed))
        .map_err(|error| error.in_file(path))
}

impl Editor {
    pub(super) fn choose_reference(&mut self) {
        let request =
            FileRequest::open("Reference image").filter("Pictures", &["png", "jpg", "jpeg", "bmp", "pgm"]);
        self.choose_file(request, Self::add_reference);
    }

    /// Shows a picture under the active map, fitted to it.
    pub fn add_reference(&mut self, path: PathBuf) {
        if let Some(size) = self.notices.report(read(&path, ImageReader::into_dimensions)) {
            let reference = ReferenceImage { path, opacity: 0.6, scale: 1.0, offset: [0.0; 2], above: false };
            let reference = fitted_reference(reference, size.into(), self.map().size());
            self.set_reference("Add reference image", Some(reference));
        }
    }

    /// Calls in a row with one `step` name make one undo step.
    pub fn set_reference(&mut self, step: &str, reference: Option<ReferenceImage>) {
        self.edit_merging(step, |map| {
            map.reference = reference;
            Ok::<_, MapError>(())
        });
    }
}
