//! What the editor remembers from one launch to the next.

use serde::{Deserialize, Serialize};

use super::{export::ExportSettings, routes::RoutesSettings, tools::ToolsSettings};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThemeChoice {
    #[default]
    Dark,
    Light,
    System,
}

/// The user's choices that belong to no one map.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: ThemeChoice,
    /// The size of the interface, as a percentage.
    pub ui_scale: u16,
    pub grid_lines: bool,
    pub cost_numbers: bool,
    pub weight_shading: bool,
    pub minimap: bool,
    pub panels: bool,
    /// Whether the wheel pans rather than zooms, for trackpads that the system reports as wheels.
    pub wheel_pans: bool,
    /// Whether a launch with no files shows the welcome card.
    pub welcome: bool,
    pub tools: ToolsSettings,
    pub routes: RoutesSettings,
    pub export: ExportSettings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::default(),
            ui_scale: 100,
            grid_lines: true,
            cost_numbers: true,
            weight_shading: true,
            minimap: true,
            panels: true,
            wheel_pans: false,
            welcome: true,
            tools: Default::default(),
            routes: Default::default(),
            export: Default::default(),
        }
    }
}
