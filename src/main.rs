//! The `wayfield` binary.
fn main() {}
