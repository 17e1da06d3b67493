//! The groups of flags that several subcommands share.

mod grids;
mod input;
mod method;
mod output;
mod point;
mod stops;
mod unit;
mod values;

pub(super) use grids::GridFiles;
pub(super) use input::MapInput;
pub(super) use method::MethodFlags;
pub(super) use output::{OutputFlags, check_not_input, save_or_print};
pub(super) use point::{PointFlag, attach_points};
pub(super) use stops::{Journey, StopFlags};
pub(super) use unit::UnitFlags;
pub(super) use values::{file_format, file_or_stream, one_of};
