//! The formats that can be read, and how to tell them apart.

use std::path::Path;

use super::{asc, moving_ai, npy, pixels, text, text_map};
use crate::{
    format::FormatError,
    grid::{Corners, Moves, Rules, Step},
};

/// A kind of file that holds a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[non_exhaustive]
pub enum SourceFormat {
    /// Wayfield's own RON.
    #[strum(to_string = "Wayfield map")]
    Native,
    /// Rows of `S E . #`.
    #[strum(to_string = "text map")]
    Text,
    /// CSV, TSV or numbers between spaces.
    #[strum(to_string = "number table")]
    Table,
    /// An array of rows in JSON.
    #[strum(to_string = "JSON table")]
    JsonTable,
    /// NumPy's `.npy`.
    #[strum(to_string = "NumPy array")]
    Npy,
    /// A benchmark `.map`.
    #[strum(to_string = "Moving AI map")]
    MovingAi,
    /// TMX or Tiled's JSON.
    #[strum(to_string = "Tiled map")]
    Tiled,
    /// An `.ldtk` project.
    #[strum(to_string = "LDtk project")]
    Ldtk,
    /// The `data.json` of LDtk's Super Simple Export, with the CSV files beside it.
    #[strum(to_string = "LDtk simple export")]
    LdtkSimple,
    /// A map server's YAML with its image.
    #[strum(to_string = "ROS map")]
    Ros,
    /// `.asc`.
    #[strum(to_string = "ESRI ASCII grid")]
    Asc,
    /// PNG, PGM or BMP.
    #[strum(to_string = "picture")]
    Picture,
}

impl SourceFormat {
    /// The extensions of all files that can be opened.
    pub const EXTENSIONS: &[&str] = &[
        "ron", "txt", "csv", "tsv", "json", "npy", "map", "tmx", "tmj", "ldtk", "yaml", "yml", "asc", "png",
        "pgm", "bmp",
    ];

    /// Tells a binary format by its first bytes.
    pub(super) fn of_bytes(bytes: &[u8]) -> Option<Self> {
        if bytes.starts_with(npy::MAGIC) {
            Some(Self::Npy)
        } else {
            pixels::format_of(bytes).map(|_| Self::Picture)
        }
    }

    /// Tells a text format by its extension where only one format uses that, and else by its content.
    pub(super) fn of_text(text: &str, path: Option<&Path>) -> Result<Self, FormatError> {
        let start = text.trim_start();
        if start.is_empty() {
            return Err(FormatError::malformed("the file is empty"));
        }
        let extension =
            path.and_then(Path::extension).map(|extension| extension.to_string_lossy().to_lowercase());
        Ok(match extension.as_deref().unwrap_or_default() {
            "npy" => Self::Npy,
            "png" | "pgm" | "bmp" => Self::Picture,
            _ if start.bytes().take(1024).take_while(|&byte| byte != b'\n').any(|byte| byte == 0) => {
                let known = Self::EXTENSIONS.join(", ");
                return Err(FormatError::unsupported(format!(
                    "this is not a kind of map that can be read: {known}"
                )));
            }
            "ron" => Self::Native,
            "tmx" | "tmj" => Self::Tiled,
            "ldtk" => Self::Ldtk,
            "yaml" | "yml" => Self::Ros,
            "asc" => Self::Asc,
            "json" => Self::of_json(start),
            _ => Self::of_content(start),
        })
    }

    /// How units move in the tools that use this format.
    pub(crate) fn usual_rules(self) -> Rules {
        let eight = Rules { moves: Moves::Eight, ..Rules::default() };
        match self {
            Self::MovingAi | Self::Ros => eight,
            Self::Asc => Rules { corners: Corners::Always, step: Step::Average, ..eight },
            _ => Rules::default(),
        }
    }

    fn of_content(start: &str) -> Self {
        let is_code = |line: &&str| !line.is_empty() && !line.starts_with("//") && !line.starts_with("#![");
        let first_code = text::lines(start).map(|line| line.text.trim()).find(is_code);
        match start.as_bytes() {
            [b'{' | b'[', ..] => Self::of_json(start),
            [b'<', ..] => Self::Tiled,
            _ if first_code.is_some_and(|line| line.starts_with('(') || line.starts_with("Map(")) => {
                Self::Native
            }
            _ if moving_ai::is_header(start) => Self::MovingAi,
            _ if asc::is_header(start) => Self::Asc,
            _ if text_map::is_text_map(start) => Self::Text,
            _ => Self::Table,
        }
    }

    fn of_json(start: &str) -> Self {
        match () {
            () if start.starts_with('[') => Self::JsonTable,
            () if start.contains("\"layerInstances\"") => Self::Ldtk,
            () if start.contains("\"uniqueIdentifer\"") => Self::LdtkSimple,
            () if start.contains("\"tilewidth\"") => Self::Tiled,
            () => Self::JsonTable,
        }
    }
}
