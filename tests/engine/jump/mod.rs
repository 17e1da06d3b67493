//! Jump point search against the oracle.
