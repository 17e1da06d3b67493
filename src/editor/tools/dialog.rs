//! The questions that come before some edits.

use super::NewMap;
use crate::{
    edit::{Action, Anchor, Reshape, Turn, unused_name},
    editor::Editor,
    grid::{Size, SizeError},
    map::{Map, TerrainId, YAxis},
};

pub enum ToolsDialog {
    NewMap(Box<NewMap>),
    Resize {
        sides: [u32; 2],
        anchor: [Anchor; 2],
    },
    /// A crop that would cut off routes.
    Crop(Reshape),
    /// A turn of a map that has a world frame.
    Turn {
        turn: Turn,
        keep_world: bool,
    },
    RemoveTerrain {
        removed: TerrainId,
        heir: TerrainId,
    },
    Describe(String),
}

impl ToolsDialog {
    /// What the dialog would do to the map's shape as it stands, if it is about that.
    pub fn reshape(&self, map: &Map) -> Option<Result<Reshape, SizeError>> {
        match *self {
            Self::Resize { sides: [width, height], anchor } => Some(
                Size::new(width.into(), height.into())
                    .map(|size| Reshape::anchored(map.size(), size, anchor)),
            ),
            Self::Crop(reshape) => Some(Ok(reshape)),
            Self::Turn { turn, keep_world } => Some(Ok(Reshape::Turn { turn, keep_world })),
            Self::NewMap(_) | Self::RemoveTerrain { .. } | Self::Describe(_) => None,
        }
    }

    pub fn title(&self, map: &Map) -> String {
        match self {
            Self::NewMap(_) => "New map".to_owned(),
            Self::Resize { .. } => "Resize map".to_owned(),
            Self::Crop(_) => "Crop map".to_owned(),
            Self::Turn { turn, .. } => turn.describe("map"),
            Self::RemoveTerrain { removed, .. } => {
                format!("Remove {}", map.palette().get(*removed).map_or("terrain", |terrain| &terrain.name))
            }
            Self::Describe(_) => "Describe map".to_owned(),
        }
    }

    /// Whether its choices can be carried out.
    pub fn is_ready(&self, map: &Map) -> bool {
        match self {
            Self::NewMap(new_map) => new_map.ready().is_some(),
            _ => !matches!(self.reshape(map), Some(Err(_))),
        }
    }
}

impl Editor {
    pub fn open_tools_dialog(&mut self, dialog: ToolsDialog) {
        self.tools.dialog = Some((self.tab().id(), dialog));
    }

    /// The open dialog, with the map that it is about.
    pub fn tools_dialog(&mut self) -> Option<(&mut ToolsDialog, &Map)> {
        self.tools.dialog.as_mut().map(|(_, dialog)| (dialog, self.tabs.active().map()))
    }

    pub fn close_tools_dialog(&mut self) {
        self.tools.take_dialog();
    }

    /// Closes the dialog and does what it says.
    pub fn confirm_tools_dialog(&mut self) {
        let Some(dialog) = self.tools.take_dialog() else { return };
        match dialog {
            ToolsDialog::NewMap(new_map) => {
                if let Some(map) = new_map.ready() {
                    self.open_untitled(map.clone());
                }
            }
            other => self.carry_out(other),
        }
    }

    /// Crops at once, unless routes would be lost.
    pub(super) fn crop_to_selection(&mut self) {
        let Some(crop) = self.tab().document.selection().map(Reshape::crop) else { return };
        match self.notices.report(crop) {
            Some(crop) if crop.lost_routes(self.map()).is_empty() => self.carry_out(ToolsDialog::Crop(crop)),
            Some(crop) => self.open_tools_dialog(ToolsDialog::Crop(crop)),
            None => {}
        }
    }

    /// Turns at once, unless there is a world frame to ask about. A surveyed place should stay where it is.
    pub(super) fn turn_map(&mut self, turn: Turn) {
        match self.map().frame() {
            Some(frame) => {
                let surveyed =
                    frame.y_axis == YAxis::Up || frame.epsg.is_some() || frame.projection.is_some();
                self.open_tools_dialog(ToolsDialog::Turn { turn, keep_world: surveyed });
            }
            None => self.carry_out(ToolsDialog::Turn { turn, keep_world: false }),
        }
    }

    fn carry_out(&mut self, dialog: ToolsDialog) {
        let name = dialog.title(self.map());
        if let Some(reshape) = dialog.reshape(self.map()).and_then(|reshape| self.notices.report(reshape)) {
            self.perform(name, Action::Reshape(reshape));
        } else if let ToolsDialog::RemoveTerrain { removed, heir } = dialog {
            self.perform(name, Action::RemoveTerrain { removed, heir });
        } else if let ToolsDialog::Describe(description) = dialog {
            let mut sheet = self.tab().document.sheet();
            sheet.map.description = description.trim().to_owned();
            self.accept(self.tab().id(), name, sheet);
        }
    }

    fn open_untitled(&mut self, map: Map) {
        let blank = map.routes().is_empty() && map.terrain().is_all(TerrainId::default());
        // Opening comes first, since it may close a blank tab and so free its name.
        self.tabs.open("", map);
        self.tab_mut().name = unused_name("Untitled", |name| self.tabs.iter().any(|tab| tab.name == name));
        if !blank {
            self.tab_mut().document.mark_unsaved();
        }
    }
}
