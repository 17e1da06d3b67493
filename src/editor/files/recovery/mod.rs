//! Copies of unsaved maps that outlive a crash.

mod keeper;
mod offer;
mod store;
mod writer;

pub(super) use keeper::Recovery;
