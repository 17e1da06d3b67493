//! The grid and its searches, against the oracle and known answers.

mod algorithms;
mod fields;
mod grids;
mod known;
mod preparing;
mod running;
