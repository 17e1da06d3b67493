//! What it costs to cross a terrain.

use std::{fmt, str::FromStr};

/// A price from [`Cost::MIN`] to [`Cost::MAX`], or [`Cost::BLOCKED`].
///
/// ```
/// use wayfield::Cost;
/// assert_eq!(Cost::new(0.5)?.value(), 0.5);
/// assert_eq!("blocked".parse(), Ok(Cost::BLOCKED));
/// # Ok::<(), wayfield::map::CostError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Cost(f64);

/// A value that is not a cost.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a cost: use a number from 0.000001 to 1000000000, or `blocked`")]
pub struct CostError(String);

impl Cost {
    /// The lowest cost, and the lowest weight.
    pub const MIN: f64 = 1e-6;
    /// The highest cost, and the highest weight.
    pub const MAX: f64 = 1e9;
    /// The cost of ordinary ground.
    pub const ONE: Self = Self(1.0);
    /// [`Cost::MIN`] as a cost.
    pub(crate) const LOWEST: Self = Self(Self::MIN);
    /// No unit may enter.
    pub const BLOCKED: Self = Self(f64::INFINITY);

    /// Checks a number against the limits.
    pub fn new(value: f64) -> Result<Self, CostError> {
        // The lower limit is taken as an `f32` holds it, since rasters of that type round 1e-6 down.
        let in_range = (f64::from(Self::MIN as f32)..=Self::MAX).contains(&value);
        if in_range { Ok(Self(value)) } else { Err(CostError(format!("{value:?}"))) }
    }

    /// Reads a number as tables of costs mean it: 0 or less, NaN and infinity are blocked.
    pub fn from_table(value: f64) -> Result<Self, CostError> {
        if value > 0.0 && value.is_finite() { Self::new(value) } else { Ok(Self::BLOCKED) }
    }

    /// The number, which is infinite when blocked.
    pub const fn value(self) -> f64 {
        self.0
    }

    /// Whether no unit may enter.
    pub const fn is_blocked(self) -> bool {
        self.0.is_infinite()
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_blocked() { f.pad("blocked") } else { self.0.fmt(f) }
    }
}

impl FromStr for Cost {
    type Err = CostError;

    fn from_str(text: &str) -> Result<Self, CostError> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("blocked") {
            return Ok(Self::BLOCKED);
        }
        text.parse().ok().and_then(|value| Self::new(value).ok()).ok_or_else(|| CostError(text.to_owned()))
    }
}
