//! How a unit moves and what a step costs.

use std::{f64::consts::SQRT_2, fmt};

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::Direction;

/// Which neighbours a step can reach.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
pub enum Moves {
    /// Down, right, up and left.
    #[default]
    #[strum(serialize = "4")]
    Four,
    /// The diagonals too.
    #[strum(serialize = "8")]
    Eight,
}

impl Moves {
    /// The steps allowed, in tie-breaking order.
    pub fn directions(self) -> &'static [Direction] {
        match self {
            Self::Four => &Direction::ALL[..4],
            Self::Eight => &Direction::ALL,
        }
    }

    /// What it means, in one line.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::Four => "Steps go down, right, up or left.",
            Self::Eight => "Steps go to any of the eight neighbours, diagonals too.",
        }
    }
}

/// When a diagonal step may pass a blocked cell.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Corners {
    /// Both side cells must be open.
    #[default]
    Never,
    /// One open side cell is enough.
    OneOpen,
    /// The side cells do not matter.
    Always,
}

impl Corners {
    /// Whether a diagonal may pass between two side cells, each open or not.
    pub const fn allows(self, one_side_open: bool, other_side_open: bool) -> bool {
        self.allows_each(one_side_open as u8, other_side_open as u8) != 0
    }

    /// [`allows`](Self::allows) for one diagonal in each bit.
    pub(super) const fn allows_each(self, one_side_open: u8, other_side_open: u8) -> u8 {
        match self {
            Self::Never => one_side_open & other_side_open,
            Self::OneOpen => one_side_open | other_side_open,
            Self::Always => u8::MAX,
        }
    }

    /// What it means, in one line.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::Never => "A diagonal step needs both cells beside it open.",
            Self::OneOpen => "A diagonal step may clip a corner, but not slip between two.",
            Self::Always => "A diagonal step may slip between two blocked cells.",
        }
    }
}

/// Which cells a step pays for.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Step {
    /// The cell entered, as in games.
    #[default]
    Enter,
    /// The mean of both cells, as in GIS.
    Average,
}

impl Step {
    /// What it means, in one line.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::Enter => "A step costs the cell that it enters, as in most games.",
            Self::Average => "A step costs the mean of the two cells, as in GIS.",
        }
    }
}

/// The factor on a diagonal step's cost.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Diagonal {
    /// Its true length.
    #[default]
    #[strum(serialize = "sqrt2")]
    Sqrt2,
    /// The same as a straight step.
    #[strum(serialize = "1")]
    One,
}

impl Diagonal {
    /// The factor as a number.
    pub const fn factor(self) -> f64 {
        match self {
            Self::Sqrt2 => SQRT_2,
            Self::One => 1.0,
        }
    }

    /// What it means, in one line.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::Sqrt2 => "A diagonal step costs 1.41 times a straight one: its true length.",
            Self::One => "A diagonal step costs the same as a straight one.",
        }
    }
}

/// The room that a unit needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footprint {
    /// So many cells a side, placed by the top-left one. All must be open, and the unit pays the dearest.
    Square(u32),
    /// A radius in cells. No blocked cell's centre may lie within it of the centre of the unit's own cell.
    Round(f64),
}

/// A footprint that no unit can have.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("a unit cannot be {0}: a size runs from 1 to 32,768 cells, and a radius from 0 to 32,768")]
pub struct FootprintError(pub Footprint);

impl Footprint {
    /// Passes on a footprint whose size or radius is in range.
    pub fn check(self) -> Result<Self, FootprintError> {
        let in_range = match self {
            Self::Square(side) => (1..=super::Size::MAX_SIDE).contains(&side),
            Self::Round(radius) => (0.0..=f64::from(super::Size::MAX_SIDE)).contains(&radius),
        };
        if in_range { Ok(self) } else { Err(FootprintError(self)) }
    }

    /// Brought within the limits, for rules that were never checked. The largest unit fits on no map either.
    pub(super) fn capped(self) -> Self {
        match self {
            Self::Square(side) => Self::Square(side.min(super::Size::MAX_SIDE)),
            Self::Round(radius) => Self::Round(radius.min(super::Size::MAX_SIDE.into()).max(0.0)),
        }
    }

    /// Whether the unit needs only its own cell.
    pub fn is_one_cell(self) -> bool {
        match self {
            Self::Square(side) => side <= 1,
            Self::Round(radius) => radius < 1.0,
        }
    }

    /// What its shape means, in one line.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::Square(_) => {
                "Placed by its top-left cell. All its cells must be open; it pays the dearest."
            }
            Self::Round(_) => {
                "No blocked cell's centre may lie within its radius. Outside the map counts as blocked."
            }
        }
    }
}

impl Default for Footprint {
    fn default() -> Self {
        Self::Square(1)
    }
}

impl fmt::Display for Footprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(side) => write!(f, "{side}×{side}"),
            Self::Round(radius) => write!(f, "round with a radius of {radius} cells"),
        }
    }
}

/// All that decides which steps are legal and what they cost. Outside the map counts as blocked.
///
/// ```
/// use wayfield::{Rules, grid::{Direction, Moves, Step}};
/// let rules = Rules { moves: Moves::Eight, step: Step::Average, ..Rules::default() };
/// assert_eq!(rules.step_cost(1.0, 9.0, Direction::Right), 5.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rules {
    /// Four or eight neighbours.
    pub moves: Moves,
    /// When a diagonal may pass a blocked cell.
    pub corners: Corners,
    /// Which cells a step pays for.
    pub step: Step,
    /// The factor on a diagonal step.
    pub diagonal: Diagonal,
    /// The room that the unit needs.
    pub footprint: Footprint,
}

impl Rules {
    /// The price of one step from a cell that costs `left` into one that costs `entered`.
    #[inline]
    pub fn step_cost(&self, left: f64, entered: f64, direction: Direction) -> f64 {
        let cost = match self.step {
            Step::Enter => entered,
            Step::Average => (left + entered) / 2.0,
        };
        if direction.is_diagonal() { cost * self.diagonal.factor() } else { cost }
    }

    /// Whether some steps are diagonal and cost more than a straight one for it.
    pub(crate) const fn has_long_steps(&self) -> bool {
        matches!((self.moves, self.diagonal), (Moves::Eight, Diagonal::Sqrt2))
    }

    /// These rules, with whatever `overrides` sets in place of their own.
    pub fn with(self, overrides: RuleOverrides) -> Self {
        Self {
            moves: overrides.moves.unwrap_or(self.moves),
            corners: overrides.corners.unwrap_or(self.corners),
            step: overrides.step.unwrap_or(self.step),
            diagonal: overrides.diagonal.unwrap_or(self.diagonal),
            footprint: overrides.footprint.unwrap_or(self.footprint),
        }
    }
}

/// The rules that a profile or a command-line flag replaces. `None` keeps a rule as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "each field mirrors one of `Rules`")]
pub struct RuleOverrides {
    pub moves: Option<Moves>,
    pub corners: Option<Corners>,
    pub step: Option<Step>,
    pub diagonal: Option<Diagonal>,
    pub footprint: Option<Footprint>,
}
