//! The choices of the export dialog.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::{
    editor::Tab,
    format::export::{Coordinates, FieldFormat, FileFormat, MapFormat, PathFormat},
};

/// A format's name and extensions.
type FileKind = (&'static str, &'static [&'static str]);

/// What is exported.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    #[default]
    Paths,
    Map,
    CostField,
    FlowField,
    Corridor,
}

/// Which points stand for a path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detail {
    #[default]
    EveryCell,
    TurningPoints,
    Smoothed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExportSettings {
    pub subject: Subject,
    pub path_format: PathFormat,
    pub map_format: MapFormat,
    pub field_format: FieldFormat,
    pub all_routes: bool,
    pub detail: Detail,
    pub coordinates: Coordinates,
    /// Whether a field spreads out from its route's start, rather than leading to its goals.
    pub from_start: bool,
    /// The route whose path or field is exported.
    #[serde(skip)]
    pub route: String,
    /// The profile whose costs an exported map has.
    #[serde(skip)]
    pub profile: Option<String>,
}

impl ExportSettings {
    /// Chooses the formats of the tool that a map came from.
    pub(super) fn follow_source(&mut self, source: &Path) {
        let Some(map_format) = MapFormat::from_path(source) else { return };
        self.map_format = map_format;
        match map_format {
            MapFormat::Asc => (self.path_format, self.field_format) = (PathFormat::GeoJson, FieldFormat::Asc),
            MapFormat::Ros => self.path_format = PathFormat::Ros,
            MapFormat::Tiled => self.path_format = PathFormat::Tiled,
            MapFormat::TiledJson => self.path_format = PathFormat::TiledJson,
            _ => {}
        }
    }

    /// Changes to the format that a typed extension names, unless the chosen one has it too.
    pub(super) fn follow_extension(&mut self, path: &Path) {
        fn follow<F: FileFormat>(format: &mut F, path: &Path) {
            *format = F::from_path(path).filter(|_| !format.suits(path)).unwrap_or(*format);
        }
        match self.subject {
            Subject::Paths => follow(&mut self.path_format, path),
            Subject::Map => follow(&mut self.map_format, path),
            Subject::CostField | Subject::FlowField | Subject::Corridor => {
                follow(&mut self.field_format, path)
            }
        }
    }

    /// The subject's formats, the chosen one first. Others that share its extension cannot be told from it.
    pub(super) fn file_kinds(&self) -> Vec<FileKind> {
        fn kinds<F: FileFormat>(chosen: F) -> Vec<FileKind> {
            let others =
                F::VARIANTS.iter().copied().filter(|other| other.extensions() != chosen.extensions());
            [chosen].into_iter().chain(others).map(|format| (format.label(), format.extensions())).collect()
        }
        match self.subject {
            Subject::Paths => kinds(self.path_format),
            Subject::Map => kinds(self.map_format),
            Subject::CostField | Subject::FlowField | Subject::Corridor => kinds(self.field_format),
        }
    }

    pub(super) fn is_text(&self) -> bool {
        match self.subject {
            Subject::Paths => self.path_format.is_text(),
            Subject::Map => self.map_format.is_text(),
            Subject::CostField | Subject::FlowField | Subject::Corridor => self.field_format.is_text(),
        }
    }

    /// A file name that says what it holds, and is not that of the map's source.
    pub(super) fn suggested_name(&self, tab: &Tab) -> String {
        let extension = self.file_kinds()[0].1[0];
        let source = tab.map().source.as_ref().map(|source| source.path.as_path());
        let part = match self.subject {
            Subject::Paths if self.all_routes => "-routes".to_owned(),
            Subject::Paths => format!("-{}", self.route.to_lowercase().replace(' ', "-")),
            Subject::Map if source.is_some() => "-export".to_owned(),
            Subject::Map => String::new(),
            Subject::CostField => "-cost".to_owned(),
            Subject::FlowField => "-flow".to_owned(),
            Subject::Corridor => "-corridor".to_owned(),
        };
        format!(
            "{}{part}.{extension}",
            Path::new(&tab.name).file_stem().unwrap_or_default().to_string_lossy()
        )
    }
}
