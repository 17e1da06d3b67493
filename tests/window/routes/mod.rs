//! Routes, profiles and the search inspector.
