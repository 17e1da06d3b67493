//! Each painting tool.
