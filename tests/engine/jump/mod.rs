//! Jump point search against the oracle.

mod exact;
#[cfg(feature = "formats")]
mod published;
