//! Times reading each format, and opening and saving a large map. `benches/readers.py` adds other programs' times.

mod native;
mod reading;
#[path = "../support/mod.rs"]
pub mod support;

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    native::run(folder.path())?;
    reading::run(folder.path())
}
