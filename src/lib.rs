//! Wayfield.
