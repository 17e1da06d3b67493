//! Routes, profiles and searches.

use super::{Area, Icon};
use crate::editor::routes::RoutesCommand;

#[derive(Default)]
pub struct RoutesArea {}

impl Area for RoutesArea {}

pub fn icon(command: RoutesCommand) -> Option<Icon> {
    match command {
        RoutesCommand::NewRoute => Some(Icon::Plus),
        _ => None,
    }
}
