//! What is exported, and the choices about how.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{map::Unit, plan::Query, search::Answer};

/// A question about a map, with its answer.
#[derive(Clone, Debug)]
pub struct SolvedRoute {
    /// The route's name; may be empty.
    pub name: String,
    /// The name of the profile that travels it.
    pub profile: Option<String>,
    /// What was asked.
    pub query: Query,
    /// The prices and rules that it was asked with.
    pub unit: Unit,
    /// What was found.
    pub answer: Answer,
}

/// How positions are written.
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
pub enum Coordinates {
    /// Cells' centres in the map's world frame. Formats with named columns keep the cell as well.
    #[default]
    World,
    /// Column and row alone.
    Cell,
}

/// The choices that paths offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PathOptions {
    /// Leave out the cells where a path goes straight on, but for its waypoints.
    pub turning_points: bool,
    /// Cell or world coordinates.
    pub coordinates: Coordinates,
    /// Write a list of routes even when there is only one, so that the file's shape never changes.
    pub listed: bool,
}
