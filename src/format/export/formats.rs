//! The formats that can be written, by name and by extension.

use std::path::Path;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::map::Map;

/// What a menu or a command line needs to know about a family of formats.
///
/// ```
/// use wayfield::format::export::{FileFormat, PathFormat};
/// assert_eq!(PathFormat::from_path("patrol.TRES".as_ref()), Some(PathFormat::Godot));
/// assert_eq!("geojson".parse(), Ok(PathFormat::GeoJson));
/// ```
pub trait FileFormat: VariantArray + Copy + PartialEq {
    /// Its name in a menu.
    fn label(self) -> &'static str;

    /// Its extensions, the usual one first.
    fn extensions(self) -> &'static [&'static str];

    /// The first format that has a file's extension, in any letter case.
    fn from_path(path: &Path) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|format| format.suits(path))
    }

    /// Whether a file has one of its extensions.
    fn suits(self, path: &Path) -> bool {
        path.extension()
            .is_some_and(|given| self.extensions().iter().any(|own| given.eq_ignore_ascii_case(own)))
    }

    /// Whether it is text, which a terminal or the clipboard can take.
    fn is_text(self) -> bool {
        !matches!(self.extensions(), ["png" | "pgm" | "npy"])
    }
}

/// A way to write paths.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum PathFormat {
    /// An object with no nulls or nested arrays.
    #[default]
    Json,
    /// One row a point.
    Csv,
    /// The same fields as JSON.
    Ron,
    /// The map in `S E . #`, with the path as `*`.
    Text,
    /// Lines for a GIS.
    #[strum(serialize = "geojson")]
    GeoJson,
    /// A drawing of the map, with the paths as vectors.
    Svg,
    /// A picture of the map and the paths.
    Png,
    /// Polylines in a Tiled map: a copy of the source, where there is one.
    #[strum(to_string = "tiled", serialize = "tmx")]
    Tiled,
    /// The same in Tiled's JSON.
    #[strum(to_string = "tiled-json", serialize = "tmj")]
    TiledJson,
    /// A Godot 4 `Curve2D`.
    #[strum(to_string = "godot", serialize = "tres")]
    Godot,
    /// A `nav_msgs/Path` in YAML.
    #[strum(to_string = "ros", serialize = "yaml")]
    Ros,
}

impl PathFormat {
    /// Whether the choice of cell or world [`Coordinates`](super::Coordinates) makes a difference on this map.
    pub const fn offers_coordinates(self, map: &Map) -> bool {
        match self {
            Self::Json | Self::Csv | Self::Ron => map.frame().is_some(),
            Self::GeoJson | Self::Godot | Self::Ros => true,
            Self::Text | Self::Svg | Self::Png | Self::Tiled | Self::TiledJson => false,
        }
    }
}

impl FileFormat for PathFormat {
    fn label(self) -> &'static str {
        match self {
            Self::Json => "JSON",
            Self::Csv => "CSV",
            Self::Ron => "RON",
            Self::Text => "Text map",
            Self::GeoJson => "GeoJSON",
            Self::Svg => "SVG drawing",
            Self::Png => "PNG picture",
            Self::Tiled => "Tiled polylines",
            Self::TiledJson => "Tiled polylines, JSON",
            Self::Godot => "Godot 4 Curve2D",
            Self::Ros => "ROS nav_msgs/Path",
        }
    }

    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Json => &["json"],
            Self::Csv => &["csv"],
            Self::Ron => &["ron"],
            Self::Text => &["txt"],
            Self::GeoJson => &["geojson"],
            Self::Svg => &["svg"],
            Self::Png => &["png"],
            Self::Tiled => &["tmx"],
            Self::TiledJson => &["tmj"],
            Self::Godot => &["tres"],
            Self::Ros => &["yaml", "yml"],
        }
    }
}

/// A way to write a map, other than Wayfield's own.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum MapFormat {
    /// Costs between commas, with 0 for blocked.
    #[default]
    Csv,
    /// Costs between tabs, with 0 for blocked.
    Tsv,
    /// An array of rows of costs, with 0 for blocked.
    Json,
    /// A NumPy array of costs, with infinity for blocked.
    Npy,
    /// An ESRI ASCII grid, with its `.prj` where the coordinate system is known.
    Asc,
    /// A Moving AI benchmark map.
    #[strum(to_string = "moving-ai", serialize = "map")]
    MovingAi,
    /// `S E . #`.
    Text,
    /// Costs as greys, with black for blocked.
    Png,
    /// The same greys as a binary PGM.
    Pgm,
    /// A PNG in the terrains' colours.
    Picture,
    /// A Tiled map whose tileset carries the costs.
    #[strum(to_string = "tiled", serialize = "tmx")]
    Tiled,
    /// The same in Tiled's JSON.
    #[strum(to_string = "tiled-json", serialize = "tmj")]
    TiledJson,
    /// A ROS map or keep-out mask: YAML and an image.
    #[strum(to_string = "ros", serialize = "yaml")]
    Ros,
}

impl FileFormat for MapFormat {
    fn label(self) -> &'static str {
        match self {
            Self::Csv => "CSV",
            Self::Tsv => "TSV",
            Self::Json => "JSON",
            Self::Npy => "NumPy array",
            Self::Asc => "ESRI ASCII grid",
            Self::MovingAi => "Moving AI",
            Self::Text => "Text map",
            Self::Png => "PNG, costs as greys",
            Self::Pgm => "PGM, costs as greys",
            Self::Picture => "PNG, terrain colours",
            Self::Tiled => "Tiled",
            Self::TiledJson => "Tiled, JSON",
            Self::Ros => "ROS map or mask",
        }
    }

    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Csv => &["csv"],
            Self::Tsv => &["tsv"],
            Self::Json => &["json"],
            Self::Npy => &["npy"],
            Self::Asc => &["asc"],
            Self::MovingAi => &["map"],
            Self::Text => &["txt"],
            Self::Png | Self::Picture => &["png"],
            Self::Pgm => &["pgm"],
            Self::Tiled => &["tmx"],
            Self::TiledJson => &["tmj"],
            Self::Ros => &["yaml", "yml"],
        }
    }
}

/// A way to write a cost field or a flow field.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum FieldFormat {
    /// A NumPy array, rows by columns.
    #[default]
    Npy,
    /// Numbers between commas.
    Csv,
    /// An ESRI ASCII grid.
    Asc,
    /// One pixel a cell.
    Png,
}

impl FileFormat for FieldFormat {
    fn label(self) -> &'static str {
        match self {
            Self::Npy => "NumPy array",
            Self::Csv => "CSV",
            Self::Asc => "ESRI ASCII grid",
            Self::Png => "PNG",
        }
    }

    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Npy => &["npy"],
            Self::Csv => &["csv"],
            Self::Asc => &["asc"],
            Self::Png => &["png"],
        }
    }
}
