use std::{
    ops::{Deref, DerefMut},
    path::PathBuf,
    time::{Duration, Instant},
};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, Vec2, vec2};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable},
};
use tempfile::TempDir;
use wayfield::{
    Cell, Map, Size,
    editor::{Command, Editor},
    gui::{App, canvas::Transform},
    map::Palette,
};

/// Only ends a test that would otherwise hang.
const PATIENCE: Duration = Duration::from_secs(120);

/// All grass, with the default palette.
pub fn blank_map(width: u64, height: u64) -> Map {
    Map::new(Size::new(width, height).unwrap(), Palette::default())
}

/// Each action runs the frames that it needs, but only `settle` and `wait_until` wait for background work.
pub struct Window {
    harness: Harness<'static, App>,
    folder: TempDir,
}

impl Window {
    /// A window that shows `map` in a tab named "test".
    pub fn new(map: Map) -> Self {
        Self::sized(map, vec2(1400.0, 1000.0))
    }

    pub fn sized(map: Map, size: Vec2) -> Self {
        let folder = TempDir::new().unwrap();
        let harness = Harness::builder()
            .with_size(size)
            .build_eframe(|creation| App::new(&creation.egui_ctx, None, folder.path().join("data")));
        let mut window = Self { harness, folder };
        window.editor_mut().tabs.open("test", map);
        window.settle();
        // Tests paint with the usual brush, however small their map.
        window.editor_mut().settings.tools = Default::default();
        window
    }

    pub fn editor(&self) -> &Editor {
        &self.harness.state().editor
    }

    pub fn editor_mut(&mut self) -> &mut Editor {
        &mut self.harness.state_mut().editor
    }

    pub fn map(&self) -> &Map {
        self.editor().map()
    }

    /// A place for a file of the test's own.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs frames until no background work is left.
    pub fn settle(&mut self) {
        self.frames();
        self.wait_until(|editor| !editor.is_busy());
    }

    pub fn wait_until(&mut self, holds: impl Fn(&Editor) -> bool) {
        let started = Instant::now();
        while !holds(self.editor()) {
            assert!(started.elapsed() < PATIENCE, "it never happened; notices: {:?}", self.notices());
            std::thread::yield_now();
            self.harness.step();
        }
        self.frames();
    }

    /// Enough frames for a dialog to be measured and shown.
    pub fn frames(&mut self) {
        self.harness.run_steps(3);
    }

    pub fn command(&mut self, command: impl Into<Command>) {
        self.editor_mut().run(command);
        self.frames();
    }

    /// Clicks the control with this name. The last one counts, so a dialog's or a menu's comes first.
    pub fn click(&mut self, name: &str) {
        let is_control = |node: &Node| node.accesskit_node().role() != Role::Label;
        let control = self.harness.query_all_by_label(name).rfind(is_control);
        control.unwrap_or_else(|| panic!("no control is named {name:?}")).click_accesskit();
        self.frames();
    }

    /// Replaces the text of the field with this name. It keeps the focus.
    pub fn type_into(&mut self, name: &str, text: &str) {
        self.harness.get_all_by_label(name).next_back().unwrap().focus();
        self.frames();
        self.press(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.to_owned()));
        self.frames();
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.frames();
    }

    pub fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    /// Whether any text or control's name holds this.
    pub fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    pub fn notices(&self) -> Vec<&str> {
        self.editor().notices.shown().iter().map(|notice| notice.text.as_str()).collect()
    }

    pub fn transform(&self) -> Transform {
        self.harness.state().canvas.transform().unwrap()
    }

    pub fn position(&self, cell: (u32, u32)) -> Pos2 {
        self.transform().centre(Cell::from(cell))
    }

    pub fn hover(&mut self, cell: (u32, u32)) {
        self.harness.event(Event::PointerMoved(self.position(cell)));
        self.harness.step();
    }

    /// Moves to a cell, and there presses or releases the primary button.
    pub fn button(&mut self, cell: (u32, u32), pressed: bool, modifiers: Modifiers) {
        self.harness.event(Event::ModifiersChanged(modifiers));
        self.hover(cell);
        let pos = self.position(cell);
        self.harness.event(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers });
        self.harness.step();
    }

    /// Presses on the first cell, moves through the rest and releases. One cell makes a click.
    pub fn drag(&mut self, cells: &[(u32, u32)]) {
        self.drag_with(Modifiers::NONE, cells);
    }

    pub fn drag_with(&mut self, modifiers: Modifiers, cells: &[(u32, u32)]) {
        self.button(cells[0], true, modifiers);
        cells[1..].iter().for_each(|&cell| self.hover(cell));
        self.button(cells[cells.len() - 1], false, modifiers);
        self.harness.event(Event::ModifiersChanged(Modifiers::NONE));
        self.frames();
    }
}

impl Deref for Window {
    type Target = Harness<'static, App>;

    fn deref(&self) -> &Self::Target {
        &self.harness
    }
}

impl DerefMut for Window {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.harness
    }
}
