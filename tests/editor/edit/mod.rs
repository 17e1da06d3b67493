//! Tools and history.
