//! An independent reading of the rules, and seeded maps to try them on.
