//! The Tiled map that a map was imported from, and where the map lies on it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::{Dialect, document::FreeIds, generated::is_in_pixels, source_json, source_xml};
use crate::{
    format::{
        FormatError,
        export::{output::Output, syntax::counted},
        import::{self, SourceFormat},
        native::links,
    },
    grid::Cell,
    map::{Map, WorldFrame},
};

pub struct SourceMap {
    path: PathBuf,
    text: String,
    /// Places the exported map's cells among the source's pixels.
    pub frame: WorldFrame,
    changed_cells: usize,
}

impl SourceMap {
    /// `None` for a map that did not come from Tiled; an error for one whose source cannot take its paths.
    pub fn of(map: &Map, dialect: Dialect) -> Result<Option<Self>, FormatError> {
        let may_be_tiled = |path: &Path| {
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            ["tmx", "tmj", "json", "xml"].iter().any(|&known| extension == known)
        };
        let Some(source) = map.source.as_ref().filter(|source| may_be_tiled(&source.path)) else {
            return Ok(None);
        };
        let survey = import::survey(&source.path, &source.options)?;
        if survey.format != SourceFormat::Tiled {
            return Ok(None);
        }
        let bytes = fs::read(&source.path).map_err(|error| FormatError::from(error).in_file(&source.path))?;
        let text = import::decode_text(&bytes).into_owned();
        if dialect == Dialect::Json && is_xml(&text) {
            return Err(FormatError::unsupported("it is XML, so only a .tmx can be a copy of it"));
        }
        let frame = frame_on(map, survey.map()).ok_or_else(|| {
            FormatError::unsupported(
                "its size differs from this map's, and the world frame is not in its pixels",
            )
        })?;
        let changed_cells = count_changed(map, survey.map(), &frame);
        Ok(Some(Self { path: source.path.clone(), text, frame, changed_cells }))
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn unpainted_loss(&self) -> Option<String> {
        let (cells, name) = (counted(self.changed_cells, "cell"), self.name());
        (self.changed_cells > 0)
            .then(|| format!("Changes to {cells} are left out: the copy has the tiles of {name}."))
    }

    /// Writes the source with one more layer. Its links are respelt to lead to the same files from the copy.
    pub fn write_copy(
        &self,
        out: &mut Output<'_>,
        dialect: Dialect,
        make_layer: impl Fn(FreeIds) -> Value,
    ) -> Result<(), FormatError> {
        let copy = out.path().map(std::path::absolute).transpose()?;
        let (from, to) = (self.path.parent().unwrap_or(&self.path), copy.as_deref().and_then(Path::parent));
        let relink = |link: &str| {
            // A colon marks a URL, a drive or one of Tiled's own resources.
            if link.is_empty() || link.contains(':') || Path::new(link).is_absolute() {
                return link.to_owned();
            }
            let mut target = PathBuf::from(link);
            links::resolve(&mut target, from);
            links::stored(&target, to)
        };
        if is_xml(&self.text) {
            source_xml::write_copy(out, &self.text, &relink, make_layer)
        } else {
            dialect.write(out, &source_json::copy(&self.text, &relink, make_layer)?)
        }
    }
}

fn is_xml(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

/// The source's frame, so that one edited here moves nothing. Only the map's own can tell where a crop lies.
fn frame_on(map: &Map, source: &Map) -> Option<WorldFrame> {
    let theirs = source.frame()?;
    if map.size() == source.size() {
        return Some(theirs.clone());
    }
    map.frame().filter(|own| is_in_pixels(own) && own.cell_size == theirs.cell_size).cloned()
}

/// The cells whose terrain and cost both differ from the source's, or whose weight does.
fn count_changed(map: &Map, source: &Map, frame: &WorldFrame) -> usize {
    let Some(theirs) = source.frame() else { return 0 };
    let shift =
        |axis: usize| ((frame.origin[axis] - theirs.origin[axis]) / frame.cell_size[axis]).round() as i32;
    let (dx, dy) = (shift(0), shift(1));
    let alike: Vec<Vec<bool>> = (map.palette().terrains().iter())
        .map(|own| {
            source
                .palette()
                .terrains()
                .iter()
                .map(|other| own.name == other.name || own.cost == other.cost)
                .collect()
        })
        .collect();
    let is_same = |cell: Cell| {
        let there = Cell::new(cell.x.checked_add_signed(dx)?, cell.y.checked_add_signed(dy)?);
        let terrains_alike =
            *alike.get(map.terrain().get(cell)?.index())?.get(source.terrain().get(there)?.index())?;
        Some(terrains_alike && map.weights().get(cell) == source.weights().get(there))
    };
    map.size().rect().cells().filter(|&cell| is_same(cell) != Some(true)).count()
}
