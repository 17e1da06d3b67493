//! Jump point search: of all the equally cheap ways across even ground, follow one, and queue none of its cells.

mod across;
mod corners;
mod ends;
mod trace;
mod turns;
mod uniform;

pub(super) use across::expander;
pub(super) use ends::Ends;
pub(super) use trace::ancestry;
pub(super) use uniform::UniformRun;
