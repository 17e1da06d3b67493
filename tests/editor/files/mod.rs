//! Opening, saving and recovery.

mod closing;
mod desk;
#[cfg(unix)]
mod faults;
mod outside_changes;
mod recovery;
mod saving;
