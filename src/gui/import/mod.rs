//! Reading other tools' maps.

use super::{Area, Icon};
use crate::editor::import::ImportCommand;

#[derive(Default)]
pub struct ImportArea {}

impl Area for ImportArea {}

pub fn icon(command: ImportCommand) -> Option<Icon> {
    match command {}
}
