//! Carrying out what the tools ask for: at once if that is quick, and otherwise in the background.

use std::{fmt::Display, sync::Arc};

use super::ToolsCommand;
use crate::{
    edit::{
        Action, Clip, EditError, Figure, Keys, Point, QUICK_CELLS, Request, Selection, Sheet, Tool, ToolEvent,
    },
    editor::{Editor, Tab, TabId},
    search::Control,
};

impl Editor {
    pub fn choose_tool(&mut self, tool: Tool) {
        self.settings.tools.tool = tool;
        self.tab_mut().tools.toolbox.stamp = None;
    }

    /// Whether an edit of the active map is still running in the background.
    pub fn is_edit_pending(&self) -> bool {
        self.has_edit_pending(self.tab())
    }

    pub(in crate::editor) fn has_edit_pending(&self, tab: &Tab) -> bool {
        tab.tools.task.is_some_and(|task| self.tasks.is_running(task))
    }

    /// Whether the active map is free of strokes, drags and background edits.
    pub fn can_edit(&self) -> bool {
        !(self.is_edit_pending() || self.tab().document.is_editing() || self.tab().tools.toolbox.is_active())
    }

    /// Stops the background edit, and tells whether there was one.
    pub fn cancel_pending_edit(&mut self) -> bool {
        let pending = self.is_edit_pending();
        if let Some(task) = self.tab_mut().tools.task.take() {
            self.tasks.cancel(task);
        }
        pending
    }

    /// Ends one thing, as Escape does: a background edit, a paste or the selection. Tells whether there was any.
    pub fn back_out(&mut self) -> bool {
        let ended = self.cancel_pending_edit() || self.tab_mut().tools.toolbox.stamp.take().is_some();
        let deselects = !ended && self.tab().document.selection().is_some();
        if deselects {
            self.run(ToolsCommand::SelectNone);
        }
        ended || deselects
    }

    /// Notes a move of the pressed pointer. A mouse may report many a frame, so they are painted together.
    pub fn drag_tool(&mut self, to: Point, keys: Keys) {
        let tools = &mut self.tab_mut().tools;
        tools.moves.push(to);
        tools.keys = keys;
    }

    /// Passes an event of the pointer to the tools on the active map.
    pub fn use_tool(&mut self, event: ToolEvent<'_>) {
        self.finish_moves();
        self.handle_tool_event(event);
    }

    pub(super) fn finish_moves(&mut self) {
        let moves = std::mem::take(&mut self.tab_mut().tools.moves);
        if !moves.is_empty() {
            self.handle_tool_event(ToolEvent::Drag(&moves, self.tab().tools.keys));
        }
    }

    fn handle_tool_event(&mut self, event: ToolEvent<'_>) {
        if self.is_edit_pending() {
            return;
        }
        let tab = self.tabs.active_mut();
        tab.follow_palette();
        match tab.tools.toolbox.handle(event, &mut self.settings.tools, &mut tab.document) {
            Ok(None) => {}
            Ok(Some(Request::Perform(name, action))) => self.perform(name, action),
            Ok(Some(Request::Capture(bounds))) => {
                let size = self.map().size();
                self.make_stamp("Copying", bounds.clipped(size).area(), move |sheet| {
                    let cells = Selection::new(Figure::Rectangle.filled(bounds, size));
                    cells.map(|cells| Clip::copy(&sheet.map, &cells)).transpose()
                });
            }
            Err(slip @ EditError::NoSelection) => self.notices.info(slip),
            Err(error) => self.notices.error(error),
        }
    }

    /// Makes an action one undo step of this name on the active map.
    pub fn perform(&mut self, name: impl Into<String>, action: Action) {
        let (name, quick) = (name.into(), action.is_quick(&self.tab().document.sheet()));
        self.work(
            &name.clone(),
            quick,
            move |sheet, control| action.apply(sheet, control),
            move |editor, tab, sheet| {
                editor.accept(tab, name, sheet);
            },
        );
    }

    pub(super) fn accept(&mut self, tab: TabId, name: String, sheet: Sheet) {
        if let Some(tab) = self.tabs.get_mut(tab) {
            if sheet.map.size() != tab.map().size() {
                tab.view.fit();
            }
            tab.document.accept(name, sheet);
        }
    }

    /// Hangs a clip of about this many cells on the pointer.
    pub(super) fn make_stamp<E: Display + Send + 'static>(
        &mut self,
        name: &str,
        cells: usize,
        make: impl FnOnce(Sheet) -> Result<Option<Clip>, E> + Send + 'static,
    ) {
        self.work(
            name,
            cells <= QUICK_CELLS,
            |sheet, _| make(sheet),
            |editor, tab, clip| {
                if let Some(tab) = editor.tabs.get_mut(tab) {
                    tab.tools.toolbox.stamp = clip.map(Arc::new);
                }
            },
        );
    }

    /// Runs `work` on the active map and its selection. If it is not `quick` it runs in the background, and
    /// its result is dropped should the map change meanwhile.
    pub(super) fn work<T: Send + 'static, E: Display + Send + 'static>(
        &mut self,
        name: &str,
        quick: bool,
        work: impl FnOnce(Sheet, &Control) -> Result<T, E> + Send + 'static,
        done: impl FnOnce(&mut Self, TabId, T) + Send + 'static,
    ) {
        let (id, sheet, revision) =
            (self.tab().id(), self.tab().document.sheet(), self.tab().document.revision());
        let overtaken = format!("The map changed before “{name}” had finished, so it was not done.");
        let finish = move |editor: &mut Self, result: Result<T, E>| {
            let Some(tab) = editor.tabs.get(id) else { return };
            if tab.document.revision() != revision || tab.document.is_editing() {
                editor.notices.warn(overtaken);
            } else if let Some(outcome) = editor.notices.report(result) {
                done(editor, id, outcome);
            }
        };
        if quick {
            finish(self, work(sheet, &Control::default()));
        } else {
            self.tab_mut().tools.task = Some(self.spawn(name, |control| work(sheet, control), finish));
        }
    }
}
