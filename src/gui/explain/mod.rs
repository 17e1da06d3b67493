//! Why this path, or why none.

use super::{Area, Icon};
use crate::editor::explain::ExplainCommand;

#[derive(Default)]
pub struct ExplainArea {}

impl Area for ExplainArea {}

pub fn icon(command: ExplainCommand) -> Option<Icon> {
    match command {}
}
