//! Reads other tools' maps, paths and queries.
