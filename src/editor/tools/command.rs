//! The commands that edit a map, and what they do.

use strum::VariantArray;

use super::{NewMap, ToolsDialog};
use crate::{
    edit::{Action, Anchor, Area, Combine, Ink, Mirror, Tool, Turn},
    editor::{AreaCommand, Editor, Spec},
    map::{Palette, TerrainId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolsCommand {
    NewMap,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    PasteInPlace,
    Delete,
    FillSelection,
    SelectAll,
    SelectNone,
    InvertSelection,
    /// Turns the stamp on the pointer, or else the selected cells.
    TurnCells(Turn),
    Tool(Tool),
    LargerTip,
    SmallerTip,
    Mirror(Mirror),
    Terrain(TerrainId),
    AddTerrain,
    Resize,
    Crop,
    TurnMap(Turn),
    Describe,
}

impl ToolsCommand {
    /// The keys that choose the first terrains.
    pub const TERRAIN_KEYS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
}

impl AreaCommand for ToolsCommand {
    fn all() -> Vec<Self> {
        let turns = Turn::VARIANTS.iter().copied();
        let mut all = vec![Self::NewMap, Self::Undo, Self::Redo, Self::Cut, Self::Copy, Self::Paste];
        all.extend([Self::PasteInPlace, Self::Delete, Self::FillSelection]);
        all.extend([Self::SelectAll, Self::SelectNone, Self::InvertSelection]);
        all.extend(turns.clone().map(Self::TurnCells));
        all.extend(Tool::VARIANTS.iter().copied().map(Self::Tool));
        all.extend([Self::LargerTip, Self::SmallerTip]);
        all.extend(Mirror::VARIANTS.iter().copied().map(Self::Mirror));
        all.extend((0..Self::TERRAIN_KEYS.len() as u8).map(TerrainId).map(Self::Terrain));
        all.extend([Self::Resize, Self::Crop]);
        all.extend(turns.map(Self::TurnMap));
        all.extend([Self::AddTerrain, Self::Describe]);
        all
    }

    fn spec(&self) -> Spec {
        super::spec::of(*self)
    }

    fn live_label(&self, editor: &Editor) -> Option<String> {
        let history = editor.tab().document.history();
        match self {
            Self::Undo => history.undo_name().map(|step| format!("Undo {step}")),
            Self::Redo => history.redo_name().map(|step| format!("Redo {step}")),
            Self::Terrain(id) => {
                editor.map().palette().get(*id).map(|terrain| format!("Paint with {}", terrain.name))
            }
            _ => None,
        }
    }

    fn is_enabled(&self, editor: &Editor) -> bool {
        let (document, free) = (&editor.tab().document, editor.can_edit());
        let selected = free && document.selection().is_some();
        match self {
            Self::NewMap | Self::Tool(_) | Self::Mirror(_) => true,
            Self::Undo => !free || document.history().undo_name().is_some(),
            Self::Redo => free && document.history().redo_name().is_some(),
            Self::Cut | Self::Copy | Self::Delete | Self::FillSelection | Self::SelectNone | Self::Crop => {
                selected
            }
            Self::TurnCells(_) => selected || free && editor.tab().tools.toolbox.stamp.is_some(),
            Self::PasteInPlace => free && editor.tools.copied.is_some(),
            Self::LargerTip | Self::SmallerTip => { editor.settings.tools }.size_mut().is_some(),
            Self::Terrain(id) => editor.map().palette().get(*id).is_some(),
            Self::AddTerrain => {
                !editor.is_edit_pending() && editor.map().palette().terrains().len() < Palette::MAX_LEN
            }
            Self::Paste
            | Self::SelectAll
            | Self::InvertSelection
            | Self::Resize
            | Self::TurnMap(_)
            | Self::Describe => free,
        }
    }

    fn is_checked(&self, editor: &Editor) -> Option<bool> {
        match self {
            Self::Tool(tool) => Some(editor.settings.tools.tool == *tool),
            Self::Mirror(mirror) => Some(editor.settings.tools.mirror == *mirror),
            Self::Terrain(id) => Some(editor.tab().tools.toolbox.terrain == *id),
            _ => None,
        }
    }

    fn run(&self, editor: &mut Editor) {
        let select = |area| Action::Select { area, combine: Combine::Replace };
        let (label, size) = (self.spec().label, editor.map().size());
        match *self {
            Self::NewMap => editor.open_tools_dialog(ToolsDialog::NewMap(Box::new(NewMap::new(
                editor.tools.map_choices.clone(),
                editor.waker().clone(),
            )))),
            Self::Undo => editor.undo(),
            Self::Redo => editor.tab_mut().document.redo(),
            Self::Cut | Self::Copy => editor.copy_selection(*self == Self::Cut),
            Self::Paste => editor.paste(),
            Self::PasteInPlace => editor.paste_in_place(),
            Self::Delete => editor.perform(label, Action::Clear),
            Self::FillSelection => {
                let toolbox = &editor.tab().tools.toolbox;
                let (ink, reach) = (Ink::Terrain(toolbox.terrain), toolbox.reach(&editor.settings.tools));
                editor.perform(label, Action::Paint { area: Area::Everything, ink, reach });
            }
            Self::SelectAll => editor.perform(label, select(Area::Everything)),
            Self::SelectNone => editor.perform(label, select(Area::Nothing)),
            Self::InvertSelection => editor.perform(label, Action::InvertSelection),
            Self::TurnCells(turn) => match editor.tab().tools.toolbox.stamp.clone() {
                Some(stamp) => {
                    editor.make_stamp(&label, stamp.size().area(), move |_| stamp.turned(turn).map(Some))
                }
                None => editor.perform(label, Action::TurnSelection(turn)),
            },
            Self::Tool(tool) => editor.choose_tool(tool),
            Self::LargerTip | Self::SmallerTip => editor.settings.tools.step_size(*self == Self::LargerTip),
            Self::Mirror(mirror) if editor.settings.tools.mirror == mirror => {
                editor.settings.tools.mirror = Mirror::Off
            }
            Self::Mirror(mirror) => editor.settings.tools.mirror = mirror,
            Self::Terrain(id) => editor.choose_terrain(id),
            Self::AddTerrain => editor.add_terrain(),
            Self::Resize => editor.open_tools_dialog(ToolsDialog::Resize {
                sides: [size.width(), size.height()],
                anchor: [Anchor::Middle; 2],
            }),
            Self::Crop => editor.crop_to_selection(),
            Self::TurnMap(turn) => editor.turn_map(turn),
            Self::Describe => {
                editor.open_tools_dialog(ToolsDialog::Describe(editor.map().description.clone()))
            }
        }
    }
}

impl Editor {
    /// Takes back the newest thing: an edit that is still running, or else a stroke or step.
    fn undo(&mut self) {
        if !self.cancel_pending_edit() {
            self.tab_mut().document.undo();
        }
    }
}
