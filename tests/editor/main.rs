//! The editor without its window.

mod edit;
mod files;
mod worker;
