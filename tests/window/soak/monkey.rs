//! A user who does anything at all.

use std::{collections::VecDeque, path::PathBuf};

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, Role, TouchPhase, vec2,
};
use egui_kittest::kittest::{By, NodeT};
use fastrand::Rng;
use wayfield::{
    Map,
    editor::{Command, Editor, files::Purpose, workspace::WorkspaceCommand},
    format::export::{Export, FileFormat, MapFormat},
    samples,
};

use crate::harness::{Queryable, Window};

const MOST_TABS: usize = 4;
/// Every shown path is searched again after every action, which only small maps allow.
const MOST_CELLS: usize = 20_000;
const TYPED: [&str; 12] = ["", " ", "0", "1", "2", "7", "0.25", "40", "-3", "NaN", "blocked", "=1+1 <a&b>\""];
const KEYS: [Key; 9] = [
    Key::Escape,
    Key::Enter,
    Key::Tab,
    Key::Space,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Backspace,
];

pub struct Monkey {
    window: Window,
    rng: Rng,
    commands: Vec<Command>,
    /// Files to open: maps in several formats, and whatever the monkey has saved.
    files: Vec<PathBuf>,
    /// The last few actions, for the report of a failure.
    trail: VecDeque<String>,
    pub imports: usize,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        let small = |name| samples::ALL.iter().find(|sample| sample.name == name).unwrap();
        let [maze, roads] = ["maze", "two-roads"].map(|name| Map::from_ron(small(name).ron).unwrap());
        let window = Window::sized(roads.clone(), vec2(1200.0, 800.0));
        let mut files = vec![window.path("maze.ron"), window.path("roads.ron"), window.path("missing.csv")];
        maze.save(&files[0]).and_then(|()| roads.save(&files[1])).unwrap();
        for format in [
            MapFormat::Csv,
            MapFormat::Text,
            MapFormat::Tiled,
            MapFormat::Ros,
            MapFormat::Picture,
            MapFormat::Asc,
        ] {
            let file = window.path(&format!("{format}.{}", format.extensions()[0]));
            Export::map(&maze, &maze.default_unit(), format).save(&file, &[]).unwrap();
            files.push(file);
        }
        let commands =
            Command::all().into_iter().filter(|&command| command != WorkspaceCommand::Quit.into()).collect();
        Self { window, rng: Rng::with_seed(seed), commands, files, trail: VecDeque::new(), imports: 0 }
    }

    pub fn editor(&self) -> &Editor {
        self.window.editor()
    }

    pub fn act(&mut self) {
        let in_dialog = self.window.ctx.memory(|memory| memory.top_modal_layer().is_some());
        match self.rng.u8(..100) {
            _ if self.editor().file_request().is_some() => self.choose_file(),
            0..20 if in_dialog => self.press(Key::Escape),
            20..65 if in_dialog => self.work_a_control(),
            0..30 => self.drag(),
            30..55 => self.run_command(),
            55..75 => self.work_a_control(),
            75..82 => self.press_any_key(),
            82..85 => self.scroll(),
            85..87 => self.open_file(),
            _ => self.linger(),
        }
        self.window.step();
        self.keep_it_small();
    }

    fn note(&mut self, action: String) {
        self.trail.truncate(24);
        self.trail.push_front(action);
    }

    fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
        choices[rng.usize(..choices.len())].clone()
    }

    fn run_command(&mut self) {
        let command = Self::pick(&mut self.rng, &self.commands);
        self.note(format!("{command:?}"));
        self.window.editor_mut().run(command);
    }

    /// Clicks any control, and may type into it. The last ones are a dialog's or a menu's, so they are favoured.
    fn work_a_control(&mut self) {
        let is_control = By::new()
            .predicate(|node| !node.is_disabled() && !matches!(node.role(), Role::Label | Role::TextRun));
        let controls: Vec<_> = self
            .window
            .query_all(is_control)
            .filter(|node| node.accesskit_node().label().is_some())
            .collect();
        let first = if self.rng.bool() { controls.len().saturating_sub(20) } else { 0 };
        let control = controls[self.rng.usize(first..controls.len())];
        let (role, label) =
            (control.accesskit_node().role(), control.accesskit_node().label().unwrap_or_default());
        if !label.contains("Quit") {
            control.click_accesskit();
        }
        let text =
            matches!(role, Role::TextInput | Role::SpinButton).then(|| Self::pick(&mut self.rng, &TYPED));
        text.inspect(|_| control.focus());
        self.note(format!("{role:?} {label:?} {text:?}"));
        self.window.step();
        if let Some(text) = text.filter(|_| self.editor().file_request().is_none()) {
            self.window.key_press_modifiers(Modifiers::COMMAND, Key::A);
            self.window.event(Event::Text(text.to_owned()));
            self.window.key_press(Key::Enter);
        }
    }

    /// Mostly from a cell or a route's stop, and now and then with a key pressed half-way.
    fn drag(&mut self) {
        let modifiers = Self::pick(&mut self.rng, &[Modifiers::SHIFT, Modifiers::COMMAND, Modifiers::ALT]);
        let modifiers = if self.rng.u8(..4) == 0 { modifiers } else { Modifiers::NONE };
        let other = Self::pick(&mut self.rng, &[PointerButton::Secondary, PointerButton::Middle]);
        let button = if self.rng.u8(..8) == 0 { other } else { PointerButton::Primary };
        let points: Vec<_> = (0..self.rng.usize(1..4)).map(|_| self.somewhere()).collect();
        self.note(format!("drag {button:?} {modifiers:?} {points:?}"));
        self.window.event(Event::ModifiersChanged(modifiers));
        for (place, &pos) in points.iter().enumerate() {
            self.window.event(Event::PointerMoved(pos));
            if place == 0 {
                self.window.event(Event::PointerButton { pos, button, pressed: true, modifiers });
            }
            self.window.step();
            super::invariants::check(self.editor());
        }
        if self.rng.u8(..10) == 0 && self.editor().file_request().is_none() {
            self.press_any_key();
        }
        self.window.event(Event::PointerButton {
            pos: points[points.len() - 1],
            button,
            pressed: false,
            modifiers,
        });
        self.window.event(Event::ModifiersChanged(Modifiers::NONE));
    }

    fn somewhere(&mut self) -> Pos2 {
        let map = self.window.map();
        let stops: Vec<_> = map.routes().iter().flat_map(|route| route.stops()).collect();
        let cell = match self.rng.u8(..8) {
            0 if !stops.is_empty() => Self::pick(&mut self.rng, &stops),
            _ => map.size().cell(self.rng.usize(..map.size().area())),
        };
        let anywhere = Pos2::new(self.rng.f32() * 1300.0 - 50.0, self.rng.f32() * 900.0 - 50.0);
        let transform = self.window.state().canvas.transform().filter(|_| self.rng.u8(..8) != 0);
        transform.map_or(anywhere, |transform| transform.centre(cell))
    }

    fn press_any_key(&mut self) {
        let key = Self::pick(&mut self.rng, &KEYS);
        self.press(key);
    }

    fn press(&mut self, key: Key) {
        self.note(format!("{key:?}"));
        self.window.key_press(key);
    }

    fn scroll(&mut self) {
        let (pos, delta) = (self.somewhere(), vec2(0.0, self.rng.f32() * 8.0 - 4.0));
        self.note(format!("scroll {delta:?} at {pos:?}"));
        self.window.event(Event::PointerMoved(pos));
        let (unit, phase, source) = (MouseWheelUnit::Line, TouchPhase::Move, MouseWheelSource::Unknown);
        self.window.event(Event::MouseWheel { unit, delta, phase, source, modifiers: Modifiers::NONE });
    }

    fn open_file(&mut self) {
        let file = Self::pick(&mut self.rng, &self.files);
        self.note(format!("open {}", file.display()));
        self.window.editor_mut().open_path(file);
        self.linger();
        if self.window.query_by_role_and_label(Role::Button, "Import").is_some() {
            self.imports += 1;
            self.window.click("Import");
        }
    }

    /// Answered here rather than in the dialog, so that no file outside the test's folder is touched.
    fn choose_file(&mut self) {
        let file = match self.editor().file_request().map(|request| request.purpose.clone()) {
            Some(Purpose::Open) => Self::pick(&mut self.rng, &self.files),
            _ => self.window.path(&format!("saved-{}", self.rng.u8(..3))),
        };
        self.note(format!("choose {}", file.display()));
        self.window.editor_mut().answer_file_request(&file, false);
        let saved_map = file.with_extension("ron");
        if saved_map.exists() && !self.files.contains(&saved_map) {
            self.files.push(saved_map);
        }
    }

    /// Gives background work a chance. Some searches are slow on purpose, so it does not wait for all.
    fn linger(&mut self) {
        self.note("linger".to_owned());
        for _ in 0..8 {
            self.window.step();
            if !self.editor().is_busy() || self.editor().file_request().is_some() {
                return;
            }
            std::thread::yield_now();
        }
    }

    fn keep_it_small(&mut self) {
        let tabs = &mut self.window.editor_mut().tabs;
        let surplus = tabs.iter().len().saturating_sub(MOST_TABS);
        let unwanted = tabs
            .iter()
            .enumerate()
            .filter(|(place, tab)| *place < surplus || tab.map().size().area() > MOST_CELLS);
        unwanted.map(|(_, tab)| tab.id()).collect::<Vec<_>>().into_iter().for_each(|id| tabs.close(id));
    }
}

impl Drop for Monkey {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The last actions, newest first: {:#?}", self.trail);
        }
    }
}
