//! The import preview and re-import.
