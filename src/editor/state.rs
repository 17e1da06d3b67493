//! The editor as a whole.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use super::{
    Notices, Settings, Tab, Tabs, Tasks, explain, export, files, import, routes, tools, workspace::Workspace,
};
use crate::{grid::Cell, map::Map, worker::Waker};

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    CopyText(String),
    /// Reads the clipboard and runs the paste command with [`Editor::pasted`] set.
    Paste,
    /// Calls [`Editor::poll`] again within this time, even if nothing else happens.
    WakeAfter(Duration),
    /// Closes the window, asking nothing.
    Quit,
}

/// Everything that the window shows and changes.
pub struct Editor {
    pub tabs: Tabs,
    pub settings: Settings,
    pub notices: Notices,
    pub tasks: Tasks,
    pub workspace: Workspace,
    pub files: files::FilesState,
    pub tools: tools::ToolsState,
    pub routes: routes::RoutesState,
    pub explain: explain::ExplainState,
    pub import: import::ImportState,
    pub export: export::ExportState,
    /// The active map's cell under the pointer.
    pub hovered: Option<Cell>,
    /// The clipboard's text, while the paste command runs.
    pub pasted: Option<String>,
    requests: Vec<Request>,
    data_folder: PathBuf,
    waker: Waker,
}

impl Editor {
    /// An editor with one blank map. It keeps its own files under `data_folder` and nowhere else.
    pub fn new(data_folder: PathBuf, waker: Waker) -> Self {
        Self {
            tabs: Tabs::default(),
            settings: Settings::default(),
            notices: Notices::default(),
            tasks: Tasks::default(),
            workspace: Workspace::default(),
            files: Default::default(),
            tools: Default::default(),
            routes: Default::default(),
            explain: Default::default(),
            import: Default::default(),
            export: Default::default(),
            hovered: None,
            pasted: None,
            requests: Vec::new(),
            data_folder,
            waker,
        }
    }

    /// The active tab.
    pub fn tab(&self) -> &Tab {
        self.tabs.active()
    }

    pub fn tab_mut(&mut self) -> &mut Tab {
        self.tabs.active_mut()
    }

    /// The active map.
    pub fn map(&self) -> &Map {
        self.tab().map()
    }

    /// Makes one undo step on the active map, or shows why the map refused it.
    pub fn edit<T, E: Display>(
        &mut self,
        name: impl Into<String>,
        change: impl FnOnce(&mut Map) -> Result<T, E>,
    ) -> Option<T> {
        self.notices.report(self.tabs.active_mut().document.edit(name, change))
    }

    /// Like [`edit`](Self::edit), but calls in a row with one name share a step, as a dragged slider needs.
    pub fn edit_merging<T, E: Display>(
        &mut self,
        name: impl Into<String>,
        change: impl FnOnce(&mut Map) -> Result<T, E>,
    ) -> Option<T> {
        self.notices.report(self.tabs.active_mut().document.edit_merging(name, change))
    }

    /// Takes in the results of background work, and starts what the latest changes call for.
    pub fn poll(&mut self) {
        self.finish_tasks();
        files::poll(self);
        import::poll(self);
        tools::poll(self);
        routes::poll(self);
        explain::poll(self);
        export::poll(self);
        if let Some(wait) = self.notices.expire(Instant::now()) {
            self.request(Request::WakeAfter(wait));
        }
    }

    /// Whether any background work has yet to hand in its result.
    pub fn is_busy(&self) -> bool {
        let areas = [
            files::is_busy,
            import::is_busy,
            tools::is_busy,
            routes::is_busy,
            explain::is_busy,
            export::is_busy,
        ];
        !self.tasks.running().is_empty() || areas.iter().any(|is_busy| is_busy(self))
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// The window's title.
    pub fn title(&self) -> String {
        format!("{} – Wayfield", self.tab().title())
    }

    pub fn data_folder(&self) -> &Path {
        &self.data_folder
    }

    pub const fn waker(&self) -> &Waker {
        &self.waker
    }
}
