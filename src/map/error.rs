//! Changes that a map refuses.

use super::CostError;
use crate::grid::{Cell, FootprintError, OutsideMap, Size};

/// Why a map refused a change or a look-up. The map is as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant")]
#[non_exhaustive]
pub enum MapError {
    #[error("a map needs at least one terrain")]
    NoTerrain,
    #[error("a map can have at most 255 terrains")]
    TooManyTerrains,
    #[error("the palette has no terrain number {0}")]
    UnknownTerrainId(u8),
    #[error(
        "{0:?} cannot be a terrain's symbol: it must be unused, and not a digit, space, quote or backslash"
    )]
    BadSymbol(char),
    #[error("a {0} needs a name")]
    Unnamed(&'static str),
    #[error("there is already a {kind} named `{name}`")]
    NameTaken { kind: &'static str, name: String },
    #[error("there is no {kind} named `{name}`; {}", list_known(known))]
    UnknownName { kind: &'static str, name: String, known: Vec<String> },
    #[error("route `{0}` needs a goal")]
    NoGoal(String),
    #[error("route `{route}`: {cause}")]
    RouteOutside { route: String, cause: OutsideMap },
    #[error("route `{0}` expects a cost that is not a number from 0 up")]
    BadExpectation(String),
    #[error("{0} is not a weight: use a number from 0.000001 to 1000000000")]
    BadWeight(f32),
    #[error("the world frame needs cell sizes above 0, and a finite origin and rotation")]
    BadFrame,
    #[error("{given} values cannot fill a {size} map")]
    WrongCellCount { given: usize, size: Size },
    #[error("cell {cell}: {cause}")]
    BadCellCost { cell: Cell, cause: CostError },
    #[error(transparent)]
    Outside(#[from] OutsideMap),
    #[error(transparent)]
    Footprint(#[from] FootprintError),
}

impl MapError {
    pub(super) fn check_name(kind: &'static str, name: &str, taken: bool) -> Result<(), Self> {
        if name.trim().is_empty() {
            Err(Self::Unnamed(kind))
        } else if taken {
            Err(Self::NameTaken { kind, name: name.to_owned() })
        } else {
            Ok(())
        }
    }

    pub(crate) fn unknown<'a>(
        kind: &'static str,
        name: &str,
        known: impl Iterator<Item = &'a String>,
    ) -> Self {
        Self::UnknownName { kind, name: name.to_owned(), known: known.cloned().collect() }
    }
}

fn list_known(names: &[String]) -> String {
    if names.is_empty() {
        "the map has none".to_owned()
    } else {
        format!("the map has: {}", names.join(", "))
    }
}
