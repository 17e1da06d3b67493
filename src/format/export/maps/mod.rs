//! Writes a map as one kind of unit sees it.

mod choose;
mod greys;
mod letters;
mod losses;
mod ros;

pub(super) use letters::push_text_row;
