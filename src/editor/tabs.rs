//! The open maps.

use super::{
    View, explain::TabExplain, export::TabExport, files::TabFile, routes::TabRoutes, tools::TabTools,
};
use crate::{
    edit::Document,
    grid::Size,
    map::{Map, Palette},
};

/// Names a tab for as long as it is open, and never another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TabId(u64);

/// An open map, with all that the editor keeps about it.
pub struct Tab {
    id: TabId,
    /// What the tab and the window's title call it.
    pub name: String,
    pub document: Document,
    pub view: View,
    pub file: TabFile,
    pub tools: TabTools,
    pub routes: TabRoutes,
    pub explain: TabExplain,
    pub export: TabExport,
}

impl Tab {
    fn new(id: TabId, name: String, map: Map) -> Self {
        Self {
            id,
            name,
            document: Document::new(map),
            view: View::default(),
            file: Default::default(),
            tools: Default::default(),
            routes: Default::default(),
            explain: Default::default(),
            export: Default::default(),
        }
    }

    pub const fn id(&self) -> TabId {
        self.id
    }

    pub fn map(&self) -> &Map {
        self.document.map()
    }

    /// Its name, with a star while it has unsaved changes.
    pub fn title(&self) -> String {
        format!("{}{}", self.name, if self.document.is_unsaved() { "*" } else { "" })
    }
}

/// The tabs in the order shown. There is always one, so there is always an active map.
pub struct Tabs {
    tabs: Vec<Tab>,
    active: usize,
    opened: u64,
    /// The blank map that stands in when no other is open.
    stand_in: Option<TabId>,
}

impl Default for Tabs {
    fn default() -> Self {
        let mut tabs = Self { tabs: Vec::new(), active: 0, opened: 0, stand_in: None };
        tabs.open_stand_in();
        tabs
    }
}

impl Tabs {
    /// Opens a map in a new active tab, which takes the place of a blank one that was never touched.
    pub fn open(&mut self, name: impl Into<String>, map: Map) -> &mut Tab {
        let stand_in = self.stand_in.take();
        self.tabs.retain(|tab| {
            Some(tab.id) != stand_in || tab.document.version() > 0 || tab.file.path().is_some()
        });
        self.opened += 1;
        self.tabs.push(Tab::new(TabId(self.opened), name.into(), map));
        self.active = self.tabs.len() - 1;
        self.active_mut()
    }

    /// Closes a tab without asking about unsaved work.
    pub fn close(&mut self, id: TabId) {
        let Some(index) = self.position(id) else { return };
        self.tabs.remove(index);
        if self.tabs.is_empty() {
            self.open_stand_in();
        } else if index < self.active || self.active == self.tabs.len() {
            self.active -= 1;
        }
    }

    pub fn activate(&mut self, id: TabId) {
        self.active = self.position(id).unwrap_or(self.active);
    }

    /// Activates the tab this many places to the right, going round at the ends.
    pub fn cycle(&mut self, places: isize) {
        self.active = (self.active as isize + places).rem_euclid(self.tabs.len() as isize) as usize;
    }

    pub fn active(&self) -> &Tab {
        &self.tabs[self.active]
    }

    pub fn active_mut(&mut self) -> &mut Tab {
        &mut self.tabs[self.active]
    }

    pub fn get(&self, id: TabId) -> Option<&Tab> {
        self.iter().find(|tab| tab.id == id)
    }

    pub fn get_mut(&mut self, id: TabId) -> Option<&mut Tab> {
        self.iter_mut().find(|tab| tab.id == id)
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Tab> {
        self.tabs.iter()
    }

    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, Tab> {
        self.tabs.iter_mut()
    }

    fn position(&self, id: TabId) -> Option<usize> {
        self.iter().position(|tab| tab.id == id)
    }

    fn open_stand_in(&mut self) {
        let Ok(size) = Size::new(64, 48) else { unreachable!("64×48 is within the limits") };
        self.stand_in = Some(self.open("Untitled", Map::new(size, Palette::default())).id);
    }
}
