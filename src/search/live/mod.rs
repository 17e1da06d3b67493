//! Routes that keep up with edits and dragged ends by repairing earlier work.

mod floors;
mod forest;
mod leg;
mod levels;
mod meeting;
mod tree;

pub use forest::Live;
