//! The map model and its RON files.

mod frame;
mod layer;
mod model;
mod ron;
