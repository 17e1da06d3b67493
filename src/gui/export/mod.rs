//! Writing paths, maps and fields for other tools.

use super::{Area, Icon};
use crate::editor::export::ExportCommand;

#[derive(Default)]
pub struct ExportArea {}

impl Area for ExportArea {}

pub fn icon(command: ExportCommand) -> Option<Icon> {
    match command {}
}
