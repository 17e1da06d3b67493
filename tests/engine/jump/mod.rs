//! Jump point search against the oracle.

mod exact;
