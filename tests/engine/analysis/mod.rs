//! Whole queries, and the analyses of them, against brute force.

mod case;
mod check;
#[cfg(feature = "parallel")]
mod compare;
mod fields;
mod judge;
mod no_path;
mod shares;
mod smooth;
mod solve;
mod turns;
