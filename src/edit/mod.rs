//! Changing a map: the document and its history, the tools, and the generators of new maps.

mod action;
mod area;
mod cells;
mod clip;
mod document;
mod error;
mod floating;
mod generate;
mod history;
mod paint;
mod palette;
mod progress;
mod reshape;
mod selection;
mod soft;
mod tools;

pub use action::{Action, QUICK_CELLS, Sheet};
pub use area::Area;
pub use cells::{Bounds, Figure, Point, Region, Tip, TipShape, Turn};
pub use clip::Clip;
pub use document::{Document, OpenEdit};
pub use error::EditError;
pub use generate::{Generator, Recipe};
pub use history::{History, Revision};
pub use paint::{Ink, Mirror, Reach};
pub use palette::{fresh_terrain, unused_name};
pub use reshape::{Anchor, Reshape};
pub use selection::{Combine, Selection};
pub use soft::{SoftBrush, SoftMode};
pub use tools::{Guide, Keys, Request, Target, Tool, ToolEvent, ToolOptions, Toolbox};
