//! A slow, plain pathfinder that shares no logic with the engine, and seeded maps to compare the two on.

mod maps;
mod reference;

pub use maps::{
    Costs, all_rules, random_cell, random_edit, random_map, random_map_of, random_maze, random_rules,
};
pub use reference::{Oracle, assert_close};
