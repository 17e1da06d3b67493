//! Opening, saving and recovering maps.

use super::{Area, Icon};
use crate::editor::files::FilesCommand;

#[derive(Default)]
pub struct FilesArea {}

impl Area for FilesArea {}

pub fn icon(command: FilesCommand) -> Option<Icon> {
    match command {}
}
