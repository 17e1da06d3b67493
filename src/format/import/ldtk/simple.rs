//! LDtk's Super Simple Export: a folder for each level, with a `data.json` and a CSV for each IntGrid layer.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::Deserialize;

use super::int_grid::{self, IntGrid};
use crate::{
    format::{
        FormatError,
        import::{
            SourceFormat, Survey, json, linked,
            text::{self, Line, quote},
        },
    },
    grid::Size,
    map::ImportOptions,
};

/// A level's place and width, in pixels.
#[derive(Deserialize)]
struct Level {
    x: f64,
    y: f64,
    width: f64,
}

pub(in super::super) fn read_simple(
    text: &str,
    path: Option<&Path>,
    options: &ImportOptions,
) -> Result<Survey, FormatError> {
    let level: Level = json::parse(text)?;
    let files = layer_files(&linked::locate(path, "*.csv")?)?;
    let (layers, open_choice) =
        int_grid::choose(files.iter().map(|file| layer_name(file)).collect(), options)?;
    let chosen = layers.chosen.iter().filter_map(|name| files.iter().find(|file| layer_name(file) == *name));
    let grids = chosen.map(|file| read_layer(file, &level).map_err(|error| error.in_file(file)));
    let grids = grids.collect::<Result<Vec<_>, _>>()?;
    let mut survey = int_grid::read(SourceFormat::LdtkSimple, &grids, options)?;
    if grids.iter().any(|grid| grid.grid_size * f64::from(grid.size.width()) != level.width) {
        let note = "This export does not state its cell size, and the level is not a whole number of cells wide: \
                    check the world frame, or open the .ldtk project.";
        survey.notes.push(note.to_owned());
    }
    Ok(Survey { layers, open_choice, ..survey })
}

/// The CSV files in the folder of `path`, by name.
pub(in super::super) fn layer_files(path: &Path) -> Result<Vec<PathBuf>, FormatError> {
    let entries = fs::read_dir(path.with_file_name("."))?.filter_map(|entry| Some(entry.ok()?.path()));
    let mut files: Vec<_> =
        entries.filter(|file| file.extension().is_some_and(|extension| extension == "csv")).collect();
    files.sort();
    Ok(files)
}

/// A layer's CSV opened alone is a table of costs, in which 0 is a wall, though LDtk means it as empty.
pub(in super::super) fn note_on_layer_file(path: &Path) -> Option<String> {
    let level = path.with_file_name("data.json");
    let format = SourceFormat::of_text(&linked::read_text(&level, "level").ok()?, Some(&level)).ok()?;
    let note = "LDtk made this table, and means 0 as empty: invert it, or open the data.json beside it.";
    (format == SourceFormat::LdtkSimple).then(|| note.to_owned())
}

fn layer_name(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn read_layer(file: &Path, level: &Level) -> Result<IntGrid, FormatError> {
    let bytes = linked::read_cells(file, "layer", &ImportOptions::default())?;
    let text = text::decode_text(&bytes);
    let (lines, count) = text::collect_rows(text::lines(&text).filter(Line::has_content));
    let width = lines.first().map_or(0, |&line| fields(line).count());
    let (size, mut values) = (Size::new(width as u64, count as u64)?, Vec::new());
    for line in lines {
        let start = values.len();
        for field in fields(line) {
            let not_value = |_| FormatError::malformed(format!("{} is not an IntGrid value", quote(field)));
            values.push(field.parse().map_err(not_value).map_err(|error| error.at(line.place_of(field)))?);
        }
        if values.len() - start != width {
            return Err(line.ragged(values.len() - start, width));
        }
    }
    // The last column may be only partly inside the level.
    let grid_size = (level.width / width as f64).ceil();
    Ok(IntGrid {
        name: layer_name(file),
        size,
        grid_size,
        origin: [level.x, level.y],
        values,
        definitions: Vec::new(),
    })
}

fn fields(line: Line<'_>) -> impl Iterator<Item = &str> {
    line.text.trim().split_terminator(',').map(str::trim)
}
