//! Tells one state of a file on disk from another.

use std::{fs, path::Path, time::SystemTime};

use serde::{Deserialize, Serialize};

/// Changes whenever a file is rewritten or swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    len: u64,
    modified: Option<SystemTime>,
    /// Differs after a swap, even within one tick of a coarse clock.
    created: Option<SystemTime>,
}

impl Stamp {
    /// `None` when there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        let file = fs::metadata(path).ok()?;
        Some(Self { len: file.len(), modified: file.modified().ok(), created: file.created().ok() })
    }
}
