//! The Tiled map that a map was imported from, and where the map lies on it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    Dialect,
    document::{Additions, Outline},
    fit::{best_frame, changes},
    generated::pixel_frame,
    painted::Painted,
    source_json, source_xml,
};
use crate::{
    format::{
        FormatError,
        export::{output::Output, syntax::counted},
        import::{self, SourceFormat, is_xml},
        native::links,
    },
    map::{Map, WorldFrame},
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
        let painted = takes_plain_tiles.then(|| Painted::new(map, frame, original)).flatten();
        let lost = changes(map, frame, original).filter(|(_, there)| there.is_none() || !takes_plain_tiles);
        let (path, lost_cells) = (source.path.clone(), lost.count());
        Ok(Some(Self { path, text, frame: frame.clone(), outline, painted, lost_cells }))
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn loss(&self) -> Option<String> {
        let (cells, name) = (counted(self.lost_cells, "cell"), self.name());
        (self.lost_cells > 0)
            .then(|| format!("Changes to {cells} are left out: they lie outside {name}, or its tiles are not upright rectangles."))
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
