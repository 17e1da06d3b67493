//! The Tiled map that a map was imported from, and where the map lies on it.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    Dialect,
    document::{Additions, Outline},
    fit::{best_frame, painting},
    generated::pixel_frame,
    painted::{self, Painted},
    read_back::costs_left_out,
    source_json, source_xml,
};
use crate::{
    format::{
        FormatError,
        export::output::Output,
        import::{self, Painting, SourceFormat, is_xml},
        native::links,
        wording::counted,
    },
    map::{ImportOptions, Map, WorldFrame},
};

pub struct SourceMap<'a> {
    path: PathBuf,
    text: String,
    /// Places the exported map's cells among the source's pixels.
    pub frame: WorldFrame,
    pub outline: Outline,
    pub painted: Option<Painted<'a>>,
    /// The changed cells that `painted` does not hold.
    lost_cells: usize,
    /// Whether the source has changed since it was imported.
    has_changed: bool,
}

impl<'a> SourceMap<'a> {
    /// `None` for a map that did not come from Tiled; an error for one whose source cannot take its paths.
    pub fn of(map: &'a Map, dialect: Dialect) -> Result<Option<Self>, FormatError> {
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
        let original = survey.map();
        let frame = best_frame(map, original).ok_or_else(|| {
            FormatError::unsupported(
                "its size differs from this map's, and the world frame is not in its pixels",
            )
        })?;
        let outline = if is_xml(&text) { source_xml::outline(&text) } else { source_json::outline(&text) }?;
        let takes_plain_tiles = outline.is_orthogonal && original.frame() == Some(&pixel_frame(original));
        let painted = takes_plain_tiles.then(|| Painted::new(map, frame, &survey)).flatten();
        let lost = painting(map, frame, original).filter(|(_, there)| there.is_none() || !takes_plain_tiles);
        let (path, lost_cells) = (source.path.clone(), lost.count());
        let merged = map.imported_cells().map(|_| import::merge(&mut map.clone(), original, Painting::Kept));
        let has_changed = merged.is_some_and(|merged| merged.is_ok_and(|outcome| outcome.has_changed));
        Ok(Some(Self { path, text, frame: frame.clone(), outline, painted, lost_cells, has_changed }))
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn losses(&self, map: &Map) -> Vec<String> {
        let (cells, name) = (counted(self.lost_cells, "cell"), self.name());
        let outside = (self.lost_cells > 0)
            .then(|| format!("Changes to {cells} are left out: they lie outside {name}, or its tiles are not upright rectangles."));
        let other_costs = match self.has_changed {
            true => Some(format!(
                "{name} has changed since it was imported, and the paths were found without its changes: re-import it first."
            )),
            false => self.read_back(map).and_then(|copy| costs_left_out(map, &self.frame, &copy)),
        };
        let unsure = (self.painted.is_some() && map.imported_cells().is_none()).then(|| {
            format!("This map cannot tell your painting from later changes to {name}, so the layer Painted covers those too.")
        });
        [outside, other_costs, unsure].into_iter().flatten().collect()
    }

    /// The tileset and layer that hold the painting, if there is any.
    pub fn additions(&self, sheet: Option<String>) -> io::Result<Additions> {
        let (outline, painted) = (self.outline, self.painted.as_ref());
        let tileset = painted.map(|painted| painted.tileset.describe(outline.free_tile, sheet));
        let layers = painted.map(|painted| painted.layer(outline)).into_iter().collect::<Result<_, _>>()?;
        Ok(Additions { outline, tileset, layers })
    }

    /// The map that a program gets from the copy alone, without the prices that were given here.
    fn read_back(&self, map: &Map) -> Option<Map> {
        let mut options =
            ImportOptions { costs: Vec::new(), invert: false, ..map.source.as_ref()?.options.clone() };
        if self.painted.is_some() && !options.layers.is_empty() {
            options.layers.push(painted::LAYER.to_owned());
        }
        let mut copy = Vec::new();
        let mut out = Output::new(&mut copy, Some(&self.path), None);
        self.write_copy(&mut out, Dialect::Json, self.additions(None).ok()?).ok()?;
        Some(import::survey_as(&copy, Some(&self.path), &options).ok()?.map().clone())
    }

    /// Writes the source with additions. Its links are respelt to lead to the same files from the copy.
    pub fn write_copy(
        &self,
        out: &mut Output<'_>,
        dialect: Dialect,
        additions: Additions,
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
            source_xml::write_copy(out, &self.text, &relink, &additions)
        } else {
            dialect.write(out, &source_json::copy(&self.text, &relink, additions)?)
        }
    }
}
