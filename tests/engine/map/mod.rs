//! The map model and its RON files.
