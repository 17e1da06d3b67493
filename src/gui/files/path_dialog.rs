//! A field for a path, with the files around it, for systems that have no file dialog.

use std::{
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
};

use egui::{
    Context, Key, ScrollArea, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use super::area::Reply;
use crate::{
    editor::files::{FileRequest, Purpose},
    gui::{Icon, theme, widgets},
};

const ROWS_SHOWN: f32 = 9.0;

pub(super) struct PathDialog {
    text: String,
    /// The text has been set rather than typed, so the field takes the focus with its cursor at the end.
    refocus: bool,
    listed: Option<PathBuf>,
    entries: Vec<Entry>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    is_file: bool,
    name: String,
}

impl PathDialog {
    pub fn new(request: &FileRequest) -> Self {
        let name = match &request.purpose {
            Purpose::Open => "",
            Purpose::Save { suggested_name } => suggested_name,
        };
        Self {
            text: request.folder.join(name).display().to_string(),
            refocus: true,
            listed: None,
            entries: Vec::new(),
        }
    }

    pub fn show(&mut self, ctx: &Context, request: &FileRequest) -> Reply {
        let mut reply = Reply::Waiting;
        let dismissed = widgets::dialog(ctx, &request.title, 520.0, |ui| {
            let entered = self.field(ui);
            self.listing(ui, request);
            let verb = if request.purpose == Purpose::Open { "Open" } else { "Save" };
            widgets::dialog_buttons(ui, |ui| {
                if widgets::primary_button(ui, verb).clicked() || entered {
                    reply = self.submit(request);
                }
                if ui.button("Cancel").clicked() {
                    reply = Reply::Cancelled;
                }
            });
        });
        if dismissed { Reply::Cancelled } else { reply }
    }

    /// Tells whether Enter was pressed in it.
    fn field(&mut self, ui: &mut Ui) -> bool {
        let mut edit = TextEdit::singleline(&mut self.text).desired_width(f32::INFINITY).show(ui);
        let response = edit.response.response.clone().accessible_name("Path");
        if !ui.is_sizing_pass() && std::mem::take(&mut self.refocus) {
            edit.state
                .cursor
                .set_char_range(Some(CCursorRange::one(CCursor::new(self.text.chars().count()))));
            edit.state.store(ui.ctx(), response.id);
            response.request_focus();
        }
        response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    fn listing(&mut self, ui: &mut Ui, request: &FileRequest) {
        let path = self.path(request);
        let ends_in_folder = self.text.is_empty() || self.text.ends_with(std::path::is_separator);
        let folder = path.parent().filter(|_| !ends_in_folder).unwrap_or(&path);
        if self.listed.as_deref() != Some(folder) {
            (self.entries, self.listed) = (entries(folder, request), Some(folder.to_owned()));
        }
        let kept_name = path
            .file_name()
            .filter(|_| !ends_in_folder && request.purpose != Purpose::Open)
            .unwrap_or_default();
        let list = ScrollArea::vertical()
            .id_salt(folder)
            .max_height(ROWS_SHOWN * theme::ROW_HEIGHT)
            .auto_shrink(false);
        list.show_rows(ui, theme::ROW_HEIGHT, self.entries.len(), |ui, rows| {
            for Entry { is_file, name } in &self.entries[rows] {
                let target = if name == ".." {
                    folder.parent().unwrap_or(folder).to_owned()
                } else {
                    folder.join(name)
                };
                let row = widgets::list_row(ui, name, target == path, |ui| {
                    ui.label(widgets::icon(if *is_file { Icon::File } else { Icon::Folder }));
                    ui.label(name);
                });
                if row.clicked() {
                    let picked = if *is_file { target } else { target.join(kept_name) };
                    (self.text, self.refocus) = (picked.display().to_string(), true);
                }
            }
        });
    }

    /// A folder is entered rather than chosen.
    fn submit(&mut self, request: &FileRequest) -> Reply {
        let path = self.path(request);
        if !path.is_dir() {
            return Reply::Chosen(path);
        }
        (self.text, self.refocus) = (path.join("").display().to_string(), true);
        Reply::Waiting
    }

    /// File managers copy paths with quotes around them, and people type `~` for their home folder.
    fn path(&self, request: &FileRequest) -> PathBuf {
        let text = self.text.trim().trim_matches('"');
        let under_home = text.strip_prefix('~').and_then(|rest| rest.strip_prefix(['/', MAIN_SEPARATOR]));
        under_home
            .and_then(|rest| Some(std::env::home_dir()?.join(rest)))
            .unwrap_or_else(|| request.folder.join(text))
    }
}

/// The folders, then the files of the kind asked for.
fn entries(folder: &Path, request: &FileRequest) -> Vec<Entry> {
    let found = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let entry = |path: PathBuf| {
        let (is_file, name) = (!path.is_dir(), path.file_name()?.to_str()?.to_owned());
        (!name.starts_with('.') && (!is_file || request.suits(&path))).then_some(Entry { is_file, name })
    };
    let mut entries: Vec<_> = found.filter_map(entry).collect();
    entries.sort();
    entries.insert(0, Entry { is_file: false, name: "..".to_owned() });
    entries
}
