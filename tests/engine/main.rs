//! The library without its default features.

mod analysis;
mod jump;
mod live;
mod map;
mod oracle;
mod search;
