//! Hands each raw event, in order, to a shortcut, to the view or to the area that claims it.
//!
//! Responses would lose the moves of a drag that starts and ends within one frame, so the events are read.

use egui::{Context, CursorIcon, Event, Id, Key, Modifiers, Order, PointerButton, Pos2};

use super::{Pointer, Transform, navigation};
use crate::{
    editor::{Editor, TabId},
    grid::Cell,
    gui::{area::Areas, keys::Keymap},
};

pub(super) fn canvas_id() -> Id {
    Id::unique("canvas")
}

/// A button that went down on the canvas and is still held.
#[derive(Clone, Copy)]
struct Press {
    /// The area's place in the order of input, or none for a pan.
    claimant: Option<usize>,
    button: PointerButton,
    pane: usize,
    tab: TabId,
    position: Pos2,
}

#[derive(Default)]
pub(in crate::gui) struct CanvasInput {
    /// Where the views were last drawn, which is what the user aimed at.
    pub panes: Vec<egui::Rect>,
    /// Stands in for the mouse from the first arrow key until the mouse moves.
    pub keyboard_cursor: Option<Cell>,
    /// The pointer, with the place in the order of input of the area that claimed it.
    pub claimed: Option<(usize, Pointer)>,
    press: Option<Press>,
    /// Whether Space is held, which makes a drag pan.
    panning: bool,
}

impl CanvasInput {
    const fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    pub fn take(&mut self, ctx: &Context, editor: &mut Editor, areas: &mut Areas, keymap: &mut Keymap) {
        let (mut events, modifiers) = ctx.input(|input| (input.events.clone(), input.modifiers));
        let in_dialog = ctx.memory(|memory| memory.top_modal_layer().is_some());
        let covered = in_dialog || egui::Popup::is_any_open(ctx);
        let has_keys = !covered && ctx.memory(|memory| memory.focused().is_none_or(|id| id == canvas_id()));
        let mut frame = Dispatch { input: self, ctx, editor, areas, modifiers, covered, has_keys };
        if frame.input.press.is_some_and(|press| covered || press.tab != frame.editor.tab().id()) {
            frame.abort();
        }
        events.retain(|event| {
            // Undo or a change of tool in the middle of a stroke could only surprise.
            let is_shortcut =
                !in_dialog && !frame.input.is_pressed() && keymap.dispatch(ctx, event, frame.editor);
            if !is_shortcut {
                frame.handle(event);
            }
            !is_shortcut
        });
        frame.hover();
        ctx.input_mut(|input| input.events = events);
    }
}

/// All that one frame's events may touch.
struct Dispatch<'a> {
    input: &'a mut CanvasInput,
    ctx: &'a Context,
    editor: &'a mut Editor,
    areas: &'a mut Areas,
    modifiers: Modifiers,
    /// Whether a dialog or a menu has the input.
    covered: bool,
    has_keys: bool,
}

impl Dispatch<'_> {
    fn handle(&mut self, event: &Event) {
        match *event {
            Event::PointerButton { pos, button, pressed, modifiers } => {
                self.modifiers = modifiers;
                if !pressed {
                    self.release(pos, button);
                } else if let Some(pane) = self.pane_at(pos) {
                    self.press(pos, button, pane);
                }
            }
            Event::PointerMoved(position) => {
                self.input.keyboard_cursor = None;
                self.drag(Some(position));
            }
            Event::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers;
                self.drag(None);
            }
            Event::MouseWheel { .. } | Event::Zoom(_) => self.scroll(event),
            Event::WindowFocused(false) => {
                self.input.panning = false;
                self.abort();
            }
            Event::Key { key: Key::Space, pressed, .. } => self.input.panning = pressed && self.has_keys,
            Event::Key { key, pressed, repeat, .. } if self.has_keys || self.input.is_pressed() => {
                self.key(key, pressed, repeat);
            }
            _ => {}
        }
    }

    fn key(&mut self, key: Key, pressed: bool, repeat: bool) {
        let Some(transform) = self.transform(0) else { return };
        let cursor = self.input.keyboard_cursor.map(|cell| transform.centre(cell));
        match (key, pressed, cursor) {
            (Key::Escape, true, _) => self.escape(),
            (Key::Enter, true, Some(position)) if !repeat => self.press(position, PointerButton::Primary, 0),
            (Key::Enter, false, Some(position)) => self.release(position, PointerButton::Primary),
            (_, true, _) => self.move_cursor(key, &transform),
            _ => {}
        }
    }

    fn escape(&mut self) {
        if self.input.is_pressed() {
            self.abort();
        } else if !self.areas.by_priority().into_iter().any(|area| area.escape(self.editor)) {
            self.editor.notices.dismiss_all();
        }
    }

    fn move_cursor(&mut self, key: Key, transform: &Transform) {
        let [x, y] = self.editor.tab().view.centre();
        let from =
            self.input.keyboard_cursor.or(self.editor.hovered).unwrap_or(Cell::new(x as u32, y as u32));
        if let Some(cell) = navigation::step(from, key, self.modifiers.command, transform) {
            self.input.keyboard_cursor = Some(cell);
            navigation::keep_in_sight(&mut self.editor.tab_mut().view, cell, transform);
            self.drag(self.transform(0).map(|moved| moved.centre(cell)));
        }
    }

    fn scroll(&mut self, event: &Event) {
        if let Some(pointer) = self.mouse() {
            let wheel_pans = self.editor.settings.wheel_pans;
            navigation::scroll(&mut self.editor.tab_mut().view, event, pointer.point(), wheel_pans);
            self.drag(None);
        }
    }

    fn press(&mut self, position: Pos2, button: PointerButton, pane: usize) {
        let Some(pointer) = self.pointer(position, button, pane).filter(|_| !self.input.is_pressed()) else {
            return;
        };
        // egui keeps the focus through a drag, and a text field would go on swallowing shortcuts.
        self.ctx.memory_mut(egui::Memory::stop_text_input);
        self.has_keys = true;
        let pans = button == PointerButton::Middle || self.input.panning;
        let mut areas = self.areas.by_priority().into_iter();
        let claimant = if pans { None } else { areas.position(|area| area.press(&pointer, self.editor)) };
        if pans || claimant.is_some() {
            self.input.press = Some(Press { claimant, button, pane, tab: self.editor.tab().id(), position });
        }
    }

    /// Without a new position, tells the claimant that what lies under the old one, or a modifier, changed.
    fn drag(&mut self, position: Option<Pos2>) {
        let Some(press) = self.input.press else { return };
        let position = position.unwrap_or(press.position);
        self.input.press = Some(Press { position, ..press });
        match (press.claimant, self.pointer(position, press.button, press.pane)) {
            (Some(area), Some(pointer)) => self.areas.by_priority()[area].drag(&pointer, self.editor),
            _ => navigation::pan(&mut self.editor.tab_mut().view, position - press.position),
        }
    }

    fn release(&mut self, position: Pos2, button: PointerButton) {
        let Some(press) = self.input.press.filter(|press| press.button == button) else { return };
        if position != press.position {
            self.drag(Some(position));
        }
        self.input.press = None;
        if let Some((area, pointer)) = press.claimant.zip(self.pointer(position, button, press.pane)) {
            self.areas.by_priority()[area].release(&pointer, self.editor);
        }
    }

    /// The claimant is called with the press's own tab active, since that is the one with the open edit.
    fn abort(&mut self) {
        if let Some(Press { claimant: Some(area), tab, .. }) = self.input.press.take() {
            let active = self.editor.tab().id();
            self.editor.tabs.activate(tab);
            self.areas.by_priority()[area].abort(self.editor);
            self.editor.tabs.activate(active);
        }
    }

    /// Finds the cell under the pointer, the area that wants it and the cursor to show.
    fn hover(&mut self) {
        let pointer = match (self.input.press, self.input.keyboard_cursor.zip(self.transform(0))) {
            (Some(press), _) => self.pointer(press.position, press.button, press.pane),
            (None, Some((cell, transform))) => {
                self.pointer(transform.centre(cell), PointerButton::Primary, 0)
            }
            (None, None) => self.mouse(),
        };
        self.editor.hovered = pointer.and_then(|pointer| pointer.cell());
        self.input.claimed = None;
        let Some(pointer) = pointer else { return };
        let mut areas = self.areas.by_priority();
        let (area, cursor) = match self.input.press.map(|press| press.claimant) {
            Some(None) => (None, Some(CursorIcon::Grabbing)),
            Some(Some(area)) => (Some(area), areas[area].cursor(&pointer, self.editor)),
            None if self.input.panning => (None, Some(CursorIcon::Grab)),
            None => {
                (0..areas.len()).find_map(|at| Some((at, areas[at].cursor(&pointer, self.editor)?))).unzip()
            }
        };
        self.input.claimed = area.map(|area| (area, pointer));
        if self.input.keyboard_cursor.is_none() {
            self.ctx.set_cursor_icon(cursor.unwrap_or_default());
        }
    }

    fn mouse(&self) -> Option<Pointer> {
        let position = self.ctx.pointer_hover_pos()?;
        self.pointer(position, PointerButton::Primary, self.pane_at(position)?)
    }

    /// The view at a position, unless something lies over it or a panel's edge is being dragged.
    fn pane_at(&self, position: Pos2) -> Option<usize> {
        let on_top = self.ctx.layer_id_at(position).is_none_or(|layer| layer.order == Order::Background);
        let free = on_top && !self.covered && !self.ctx.dragging_something_else(canvas_id());
        self.input.panes.iter().position(|pane| free && pane.contains(position))
    }

    fn transform(&self, pane: usize) -> Option<Transform> {
        let (tab, viewport) = (self.editor.tab(), self.input.panes.get(pane).or(self.input.panes.first())?);
        Some(Transform::new(*viewport, tab.map().size(), &tab.view))
    }

    fn pointer(&self, position: Pos2, button: PointerButton, pane: usize) -> Option<Pointer> {
        Some(Pointer { position, modifiers: self.modifiers, button, pane, transform: self.transform(pane)? })
    }
}
