//! Reading other tools' files.

mod arrays;
mod grids;
mod ldtk;
mod letters;
mod limits;
mod lists;
mod mutations;
mod pictures;
mod samples;
mod shared;
mod support;
mod tables;
mod tiled;
