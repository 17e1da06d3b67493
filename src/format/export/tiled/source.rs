//! The Tiled map that a map was imported from, and where the map lies on it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::{Dialect, document::FreeIds, source_json, source_xml};
use crate::{
    format::{
        FormatError,
        export::{output::Output, syntax::counted},
        import::{self, SourceFormat, is_xml},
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
        let (frame, changed_cells) = best_fit(map, survey.map()).ok_or_else(|| {
            FormatError::unsupported(
                "its size differs from this map's, and the world frame is not in its pixels",
            )
        })?;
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

/// The frame that lays the map on its source, with the number of cells that then differ. The map's own frame
/// follows a crop or a turn, but may also have been edited to suit a game, so the closer fit decides.
fn best_fit(map: &Map, source: &Map) -> Option<(WorldFrame, usize)> {
    let theirs = source.frame()?;
    let [width, height] = theirs.cell_size;
    let has_their_tiles = |own: &&WorldFrame| {
        own.unit == theirs.unit && [[width, height], [height, width]].contains(&own.cell_size)
    };
    let mut frames = Vec::from_iter((map.size() == source.size()).then_some(theirs));
    frames.extend(map.frame().filter(has_their_tiles));
    frames.dedup();
    let fits = frames.into_iter().map(|frame| {
        let on_source = |cell| theirs.to_map(frame.centre(cell, map.size()), source.size());
        (frame.clone(), count_changed(map, source, on_source))
    });
    fits.min_by_key(|&(_, changed)| changed)
}

/// The cells whose terrain differs from the source's in both name and cost, or whose weight differs.
fn count_changed(map: &Map, source: &Map, on_source: impl Fn(Cell) -> [f64; 2]) -> usize {
    // Three cells fix where all the others lie.
    let [first, right, below] = [(0, 0), (1, 0), (0, 1)].map(|cell| on_source(cell.into()));
    let along = |axis: usize, Cell { x, y }| {
        let place = first[axis]
            + (right[axis] - first[axis]) * f64::from(x)
            + (below[axis] - first[axis]) * f64::from(y);
        (place >= 0.0).then_some(place as u32)
    };
    let is_same = |cell: Cell| {
        let there = Cell::new(along(0, cell)?, along(1, cell)?);
        let own = map.palette().get(map.terrain().get(cell)?)?;
        let other = source.palette().get(source.terrain().get(there)?)?;
        Some(
            (own.cost == other.cost || own.name == other.name)
                && map.weights().get(cell) == source.weights().get(there),
        )
    };
    map.size().rect().cells().filter(|&cell| is_same(cell) != Some(true)).count()
}
