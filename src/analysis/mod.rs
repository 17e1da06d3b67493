//! Why a path runs where it does, or why there is none.
