//! What an export will be like, before anything is written.

use std::{
    io,
    path::{Path, PathBuf},
};

use image::RgbaImage;

use super::{ExportSettings, Subject, order::Goods};
use crate::{
    format::{
        FormatError,
        export::{Export, FieldFormat, MapFormat, PathFormat},
    },
    search::Control,
};

const MAX_TEXT_BYTES: usize = 1 << 20;
const MAX_LINE_CHARS: usize = 240;
/// Some formats put a whole path on one line, of which the start shows no position. Such lines are folded.
const FOLDED_LINE_CHARS: usize = 56;
const MAX_FOLDS: usize = 12;
const MAX_PICTURED_CELLS: usize = 4096 * 4096;
const MAX_PICTURE_SIDE: u32 = 1024;

pub struct Preview {
    pub legend: String,
    pub losses: Vec<String>,
    /// The names of the files, if the suggested one is kept.
    pub files: Vec<PathBuf>,
    pub sample: Sample,
    /// How to read a picture that stands in for a file of numbers.
    pub caption: Option<String>,
    /// Whether it is one file of text.
    pub suits_clipboard: bool,
}

pub enum Sample {
    /// The file's first lines, with `…` where one is cut short.
    Text(Vec<String>),
    Picture(RgbaImage),
    /// A picture would take too long to make.
    TooLarge,
}

impl Preview {
    pub(super) fn new(
        goods: &Goods,
        settings: &ExportSettings,
        name: &Path,
        control: &Control,
    ) -> Result<Self, FormatError> {
        let export = goods.export(settings, control);
        let mut caption = None;
        let sample = match pictured(settings) {
            None => Sample::Text(first_lines(
                &export,
                name,
                settings.subject == Subject::Paths && settings.path_format != PathFormat::Text,
            )?),
            Some(_) if goods.map().size().area() > MAX_PICTURED_CELLS => Sample::TooLarge,
            Some(same) if same == *settings => Sample::Picture(thumbnail(&export)?),
            Some(stand_in) => {
                let picture = goods.export(&stand_in, control);
                let is_field = !matches!(settings.subject, Subject::Paths | Subject::Map);
                caption = is_field.then(|| format!("Shown as the PNG would be. {}", picture.legend()));
                Sample::Picture(thumbnail(&picture)?)
            }
        };
        let files = export.files(name);
        Ok(Self {
            legend: export.legend().to_owned(),
            losses: export.losses().to_vec(),
            suits_clipboard: settings.is_text() && files.len() == 1,
            files,
            sample,
            caption,
        })
    }
}

/// For a format that is not read as text, the settings of the image that shows it best.
fn pictured(settings: &ExportSettings) -> Option<ExportSettings> {
    let mut image = settings.clone();
    match settings.subject {
        Subject::Paths if settings.path_format == PathFormat::Svg => image.path_format = PathFormat::Png,
        Subject::Map if settings.map_format == MapFormat::Npy => image.map_format = MapFormat::Picture,
        _ if settings.is_text() => return None,
        Subject::CostField | Subject::FlowField | Subject::Corridor => image.field_format = FieldFormat::Png,
        Subject::Paths | Subject::Map => {}
    }
    Some(image)
}

fn first_lines(export: &Export<'_>, name: &Path, folds: bool) -> Result<Vec<String>, FormatError> {
    let head = export.head(Some(name), MAX_TEXT_BYTES)?;
    let shorten = |line: &str| {
        let is_folded = folds && line.len() > MAX_LINE_CHARS;
        let (width, most) = if is_folded { (FOLDED_LINE_CHARS, MAX_FOLDS) } else { (MAX_LINE_CHARS, 1) };
        let mut shown: Vec<_> = line.chars().take(width * most + 1).collect();
        if shown.len() > width * most {
            shown.splice(width * most - 1.., ['…']);
        }
        let pieces = shown.chunks(width).map(String::from_iter).collect::<Vec<_>>();
        if pieces.is_empty() { vec![String::new()] } else { pieces }
    };
    let more = (head.len() == MAX_TEXT_BYTES).then(|| "…".to_owned());
    Ok(String::from_utf8_lossy(&head).lines().flat_map(shorten).chain(more).collect())
}

fn thumbnail(export: &Export<'_>) -> Result<RgbaImage, FormatError> {
    let mut bytes = Vec::new();
    export.write(&mut bytes)?;
    let picture = image::load_from_memory(&bytes).map_err(io::Error::other)?;
    let fits = picture.width().max(picture.height()) <= MAX_PICTURE_SIDE;
    Ok(if fits { picture } else { picture.thumbnail(MAX_PICTURE_SIDE, MAX_PICTURE_SIDE) }.into_rgba8())
}
