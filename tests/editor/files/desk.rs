//! An editor with a folder to work in.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

use wayfield::{
    Cell, Map, Size,
    editor::{Editor, files::FilesCommand},
    map::Palette,
    worker::Waker,
};

pub struct Desk {
    pub editor: Editor,
    pub folder: PathBuf,
    wakes: Receiver<()>,
}

/// A meadow with a wall in the given columns of its first row.
pub fn walls_at(columns: &[u32]) -> Map {
    let mut map = Map::new(Size::new(120, 80).unwrap(), Palette::default());
    columns.iter().for_each(|&x| paint_wall(&mut map, x));
    map
}

fn paint_wall(map: &mut Map, x: u32) {
    map.set_terrain(Cell::new(x, 0), map.terrain_named("wall").unwrap()).unwrap();
}

impl Desk {
    pub fn new(folder: &Path) -> Self {
        let (wake, wakes) = channel();
        let waker = Waker::new(move || wake.send(()).unwrap_or_default());
        Self { editor: Editor::new(folder.join("data"), waker), folder: folder.to_owned(), wakes }
    }

    /// With `map.ron` open, written first unless it exists.
    pub fn with_file(folder: &Path) -> Self {
        let mut desk = Self::new(folder);
        if !desk.file().exists() {
            walls_at(&[]).save(desk.file()).unwrap();
        }
        desk.editor.open_path(desk.file());
        desk.settle();
        desk
    }

    pub fn file(&self) -> PathBuf {
        self.folder.join("map.ron")
    }

    pub fn on_disk(&self) -> Map {
        Map::load(self.file()).unwrap()
    }

    pub fn paint(&mut self, x: u32) {
        self.editor.edit("Paint", |map| {
            paint_wall(map, x);
            Ok::<_, String>(())
        });
        self.editor.poll();
    }

    pub fn save(&mut self) {
        self.editor.run(FilesCommand::Save);
        self.settle();
    }

    pub fn reply(&mut self, label: &str) {
        let question = self.editor.question().expect("a question is open");
        assert!(question.labels().chain([question.decline]).any(|own| own == label), "{}", question.title);
        self.editor.reply(label);
        self.settle();
    }

    pub fn is_unsaved(&self) -> bool {
        self.editor.tab().document.is_unsaved()
    }

    pub fn has_notice(&self, text: &str) -> bool {
        self.editor.notices.shown().iter().any(|notice| notice.text.contains(text))
    }

    /// The maps in the recovery folder.
    pub fn copies(&self) -> Vec<Map> {
        let list =
            |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let files = list(self.folder.join("data/recovery")).flat_map(list);
        files.filter(|file| Map::is_native_path(file)).filter_map(|file| Map::load(file).ok()).collect()
    }

    pub fn settle(&mut self) {
        self.wait_for("background work", |desk| !desk.editor.is_busy());
    }

    pub fn wait_for(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        let give_up = Instant::now() + Duration::from_secs(60);
        self.editor.poll();
        while !holds(self) {
            assert!(Instant::now() < give_up, "still waiting for {what}");
            self.wakes.recv_timeout(Duration::from_millis(20)).unwrap_or_default();
            self.editor.poll();
        }
    }
}
