//! Cells, movement rules, and the flat cost grid that searches read.

mod axis;
mod bit_lines;
mod cell;
mod cost_grid;
mod direction;
mod footprint;
mod lanes;
mod layout;
mod patch;
mod rect;
mod rules;
mod size;
mod summary;
mod update;

pub(crate) use bit_lines::directions_in;
pub use cell::{Cell, ParseCellError};
pub use cost_grid::Grid;
pub use direction::Direction;
pub(crate) use footprint::disc_spans;
pub(crate) use lanes::{Lanes, Spot};
pub(crate) use layout::{Layout, Node, ROUNDER, Tiles};
pub(crate) use patch::{BLOCKED, Ground, Prices};
pub use rect::Rect;
pub use rules::{Corners, Diagonal, Footprint, FootprintError, Moves, RuleOverrides, Rules, Step};
pub use size::{OutsideMap, Size, SizeError};
