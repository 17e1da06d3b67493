//! What the tools keep, and how it follows the map.

use super::{MapChoices, ToolsDialog, brush_fit::BrushFit, clipboard::Copied, highlight::Highlight};
use crate::{
    edit::{History, Keys, Point, Region, ToolOptions, Toolbox},
    editor::{Editor, Tab, TabId, TaskId},
    map::{Palette, Terrain, TerrainId},
};

pub type ToolsSettings = ToolOptions;

#[derive(Default)]
pub struct ToolsState {
    /// The open dialog, with the tab that it is about.
    pub(super) dialog: Option<(TabId, ToolsDialog)>,
    pub(super) map_choices: MapChoices,
    pub(super) copied: Option<Copied>,
    pub(super) highlight: Highlight,
    brush_fit: BrushFit,
}

impl ToolsState {
    pub(super) fn take_dialog(&mut self) -> Option<ToolsDialog> {
        let (_, dialog) = self.dialog.take()?;
        if let ToolsDialog::NewMap(new_map) = &dialog {
            self.map_choices = new_map.choices.clone();
        }
        Some(dialog)
    }

    /// The cells that a click under the pointer would fill or select.
    pub fn highlight(&self) -> Option<&Region> {
        self.highlight.region()
    }
}

#[derive(Default)]
pub struct TabTools {
    pub toolbox: Toolbox,
    /// The points that the pointer has passed in this frame, and the keys last held.
    pub(super) moves: Vec<Point>,
    pub(super) keys: Keys,
    /// The last edit that was sent to the background.
    pub(super) task: Option<TaskId>,
    /// The palette that the toolbox's ids refer to.
    palette: Option<Palette>,
    told_of_dropped_steps: bool,
}

impl Tab {
    /// Keeps the chosen terrains the same ones when undo or a removal renumbers the palette.
    pub(super) fn follow_palette(&mut self) {
        let (palette, tools) = (self.document.map().palette(), &mut self.tools);
        if tools.palette.as_ref() == Some(palette) {
            return;
        }
        let earlier = tools.palette.replace(palette.clone());
        let follow = |id: TerrainId| {
            let earlier = earlier.as_ref()?;
            let renamed = (earlier.terrains().len() == palette.terrains().len()).then_some(id);
            palette.find(&earlier.get(id)?.name).or(renamed)
        };
        tools.toolbox.terrain = follow(tools.toolbox.terrain).unwrap_or_else(|| first_choice(palette));
        tools.toolbox.only_over = tools.toolbox.only_over.and_then(follow);
    }
}

/// A terrain whose first stroke shows, and moves a route: a wall if there is one, and never the background.
fn first_choice(palette: &Palette) -> TerrainId {
    let rank = |&(id, terrain): &(TerrainId, &Terrain)| {
        let blocks = id.0 > 0 && terrain.cost.is_blocked();
        // Other blocked terrains, such as a robot map's `unknown`, may mean something else to other tools.
        (blocks, blocks && palette.symbols().get(id.index()) == Some(&'#'), id)
    };
    palette.iter().max_by_key(rank).map_or_else(TerrainId::default, |(id, _)| id)
}

pub(in crate::editor) fn poll(editor: &mut Editor) {
    editor.finish_moves();
    editor.tools.brush_fit.follow(editor.tabs.active(), &mut editor.settings.tools.brush_size);
    let active = editor.tab().id();
    for tab in editor.tabs.iter_mut() {
        tab.follow_palette();
        if tab.document.history().dropped() > 0
            && !std::mem::replace(&mut tab.tools.told_of_dropped_steps, true)
        {
            editor.notices.warn(format!(
                "The history of {} has reached {} MB, so its oldest steps can no longer be undone.",
                tab.name,
                History::DEFAULT_BYTE_CAP >> 20
            ));
        }
    }
    if editor.tools.dialog.as_ref().is_some_and(|(tab, _)| *tab != active) {
        editor.close_tools_dialog();
    }
    if let Some((_, ToolsDialog::NewMap(new_map))) = &mut editor.tools.dialog {
        new_map.poll();
    }
    editor.follow_pointer_with_highlight();
}

pub(in crate::editor) fn is_busy(editor: &Editor) -> bool {
    let generating =
        matches!(&editor.tools.dialog, Some((_, ToolsDialog::NewMap(new_map))) if new_map.is_generating());
    generating || editor.tools.highlight.is_busy()
}
