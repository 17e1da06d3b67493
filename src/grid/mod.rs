//! Cells, movement rules, and the flat cost grid that searches read.

mod cell;
mod direction;
mod rect;
mod rules;
mod size;

pub use cell::{Cell, ParseCellError};
pub use direction::Direction;
pub use rect::Rect;
pub use rules::{Corners, Diagonal, Footprint, FootprintError, Moves, RuleOverrides, Rules, Step};
pub use size::{OutsideMap, Size, SizeError};
