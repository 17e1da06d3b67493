//! Files: Wayfield's own RON maps and, with the `formats` feature, other tools' formats.

mod error;
#[cfg(feature = "formats")]
pub mod export;
#[cfg(feature = "formats")]
pub mod import;
mod native;
#[cfg(feature = "formats")]
mod safe_write;
mod screen;
#[cfg(feature = "formats")]
mod systems;
#[cfg(feature = "formats")]
pub(crate) mod wording;

pub use error::{Cause, FormatError, Place};
#[cfg(feature = "formats")]
pub use safe_write::write_safely;
