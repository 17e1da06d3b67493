//! Why this path, or why none: the cost plot, overlays, detours and judged paths.

mod area;
mod blockage;
mod detour;
mod field_marks;
mod inks;
mod legend;
mod plot;
mod shading;
mod shares;
mod verdict;

pub use area::{ExplainArea, icon};
