//! Formats that hold one number a cell. Maps and fields both go through them.

mod asc;
mod npy;
mod numbers;
mod table;

pub(super) use asc::asc;
pub(super) use npy::{NpyType, npy};
pub(super) use numbers::Raster;
pub(super) use table::{delimited, json};
