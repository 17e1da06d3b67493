//! New maps grown from a seed.

mod canvas;
mod caves;
mod landscape;
mod lattice;
mod maze;
mod recipe;
mod rooms;

pub use recipe::{Generator, Recipe};
