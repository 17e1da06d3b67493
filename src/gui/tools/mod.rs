//! The painting tools, the palette and the history.

use super::{Area, Icon};
use crate::editor::tools::ToolsCommand;

#[derive(Default)]
pub struct ToolsArea {}

impl Area for ToolsArea {}

pub fn icon(command: ToolsCommand) -> Option<Icon> {
    match command {}
}
