//! The file, field for field. A change here needs a new version, and must still read the old ones.

use ron::{Options, extensions::Extensions};
use serde::{Deserialize, Deserializer, Serialize, de};

use super::{
    pairs::Pairs,
    text::{Row, Text},
    word::Word,
};
use crate::{
    grid::{Corners, Diagonal, Moves, Size, Step},
    map::{Colour, Cost},
};

/// A map is written in the first version that holds it, so saving an old file changes no byte.
pub(super) const FIRST_VERSION: u32 = 1;
/// Adds `knows_cells` to the source, and the rows as they were imported.
pub(super) const VERSION: u32 = 2;

/// Lets optional fields be written without `Some(..)`.
pub(super) fn ron_options() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

#[derive(Deserialize)]
#[serde(rename = "Map", deny_unknown_fields)]
pub(super) struct MapFile<'a> {
    #[serde(rename = "version", deserialize_with = "known_version")]
    _version: (),
    #[serde(default)]
    pub description: String,
    #[serde(default, deserialize_with = "checked_size")]
    pub size: Option<Size>,
    #[serde(default)]
    pub rules: RulesEntry,
    #[serde(borrow)]
    pub terrains: Vec<TerrainEntry<'a>>,
    #[serde(default, borrow)]
    pub profiles: Vec<ProfileEntry<'a>>,
    #[serde(default, borrow)]
    pub routes: Vec<RouteEntry<'a>>,
    pub frame: Option<FrameEntry>,
    pub source: Option<SourceEntry>,
    pub reference: Option<ReferenceEntry>,
    #[serde(borrow)]
    pub rows: Vec<Row<'a>>,
    #[serde(default, borrow)]
    pub weights: Pairs<u32, Row<'a>>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
pub(super) struct RulesEntry {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Word<Moves>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub corners: Option<Word<Corners>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<Word<Step>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagonal: Option<Word<Diagonal>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub radius: Option<f64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Terrain", deny_unknown_fields)]
pub(super) struct TerrainEntry<'a> {
    pub symbol: char,
    #[serde(borrow)]
    pub name: Text<'a>,
    pub cost: Word<Cost>,
    pub colour: Option<Word<Colour>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Profile", deny_unknown_fields)]
pub(super) struct ProfileEntry<'a> {
    #[serde(borrow)]
    pub name: Text<'a>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub costs: Pairs<String, Word<Cost>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: RulesEntry,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Route", deny_unknown_fields)]
pub(super) struct RouteEntry<'a> {
    #[serde(borrow)]
    pub name: Text<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<String>,
    pub start: (u32, u32),
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waypoints: Vec<(u32, u32)>,
    pub goals: Vec<(u32, u32)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expect: Option<ExpectEntry>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Expectation")]
pub(super) enum ExpectEntry {
    Reachable,
    Unreachable,
    CostAtMost(f64),
    CostAtLeast(f64),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Frame", deny_unknown_fields)]
pub(super) struct FrameEntry {
    pub cell_size: [f64; 2],
    pub origin: [f64; 2],
    pub y_axis: YAxisEntry,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rotation: f64,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub unit: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub epsg: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub projection: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "YAxis")]
pub(super) enum YAxisEntry {
    Down,
    Up,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Source", deny_unknown_fields)]
pub(super) struct SourceEntry {
    pub path: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub costs: Pairs<String, Word<Cost>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub layers: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub property: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub invert: bool,
    /// By each terrain's present name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub terrains: Pairs<String, (String, Word<Cost>)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frame: Option<FrameEntry>,
    /// Whether a row that is not a pair is as the source gave it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub knows_cells: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Reference", deny_unknown_fields)]
pub(super) struct ReferenceEntry {
    pub path: String,
    pub opacity: f32,
    pub scale: f32,
    pub offset: [f32; 2],
    pub above: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Checked as it is read, so that a newer file is refused for its version rather than for its new fields.
fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    match u32::deserialize(deserializer)? {
        FIRST_VERSION..=VERSION => Ok(()),
        0 => Err(de::Error::custom("format versions start at 1")),
        newer => Err(de::Error::custom(format_args!(
            "this map has format version {newer}, and this Wayfield reads up to {VERSION}: update Wayfield to open it"
        ))),
    }
}

fn checked_size<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Size>, D::Error> {
    let (width, height) = Deserialize::deserialize(deserializer)?;
    Size::new(width, height).map(Some).map_err(de::Error::custom)
}
