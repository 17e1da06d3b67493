//! Writes paths, maps and fields for other tools.
