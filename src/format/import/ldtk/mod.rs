//! The IntGrid layers of LDtk: from a project, or from its Super Simple Export.

mod int_grid;
mod project;
mod simple;

pub(super) use project::{level_files, measure, read_project};
pub(super) use simple::{layer_files, note_on_layer_file, read_simple};
