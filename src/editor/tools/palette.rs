//! Choosing, adding and changing terrains.

use super::ToolsDialog;
use crate::{
    edit::{Target, Tool, fresh_terrain},
    editor::Editor,
    map::{Terrain, TerrainId},
};

impl Editor {
    /// Makes a terrain the one to paint with, and takes up the brush if the tool in hand paints none.
    pub fn choose_terrain(&mut self, terrain: TerrainId) {
        let tool = self.settings.tools.tool;
        self.choose_tool(if tool.uses_terrain() { tool } else { Tool::Brush });
        self.settings.tools.target = Target::Terrain;
        self.tab_mut().follow_palette();
        self.tab_mut().tools.toolbox.terrain = terrain;
    }

    pub(super) fn add_terrain(&mut self) {
        let terrain = fresh_terrain(self.map().palette());
        if let Some(added) = self.edit("Add terrain", |map| map.palette_mut().add(terrain)) {
            self.choose_terrain(added);
        }
    }

    /// Renames, recolours or reprices a terrain. A drag of its colour or cost is one step.
    pub fn change_terrain(&mut self, id: TerrainId, changed: Terrain) {
        let Some(old) = self.map().palette().get(id) else { return };
        let step = if old.name != changed.name {
            "Rename terrain".to_owned()
        } else if old.colour != changed.colour {
            format!("Recolour {}", old.name)
        } else {
            format!("Reprice {}", old.name)
        };
        self.edit_merging(step, |map| map.palette_mut().set(id, changed));
    }

    /// Asks which terrain should take over the cells of one that is to be removed.
    pub fn ask_to_remove_terrain(&mut self, removed: TerrainId) {
        let heir = self.map().palette().iter().map(|(id, _)| id).find(|&id| id != removed);
        if let Some(heir) = heir {
            self.open_tools_dialog(ToolsDialog::RemoveTerrain { removed, heir });
        }
    }
}
