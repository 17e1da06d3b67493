//! Dropped files, the recent-files menu, and whichever file dialog or question is due.

use egui::{Context, Event, Ui};

use super::{path_dialog::PathDialog, question, system_dialog::SystemDialog};
use crate::{
    editor::{
        AreaCommand, Editor, Menu,
        files::{FilesCommand, file_name},
    },
    gui::{Area, Icon, widgets},
};

#[derive(Default)]
pub struct FilesArea {
    asking: Option<Asking>,
}

/// How the editor's present request for a path is being put to the user. Either dialog may answer it.
struct Asking {
    system: Option<SystemDialog>,
    typed: Option<PathDialog>,
}

impl Area for FilesArea {
    fn dialogs(&mut self, ctx: &Context, editor: &mut Editor) {
        let dropped = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        editor.open_paths(dropped.iter().map(|file| file.path().to_owned()).collect());
        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            editor.look_for_outside_changes();
        }
        if !self.ask_for_path(ctx, editor) {
            question::show(ctx, editor);
        }
    }

    fn menu(&mut self, ui: &mut Ui, editor: &mut Editor, menu: Menu, group: u8) {
        let open = FilesCommand::Open.spec();
        if (Some(menu), group) == (open.menu, open.group) {
            ui.add_enabled_ui(!editor.recent_files().is_empty(), |ui| {
                widgets::submenu(ui, Some(Icon::History), "Open recent", |ui| recent_files(ui, editor));
            });
        }
    }
}

impl FilesArea {
    /// Tells whether there was a request.
    fn ask_for_path(&mut self, ctx: &Context, editor: &mut Editor) -> bool {
        let Some(request) = editor.file_request().cloned() else {
            self.asking = None;
            return false;
        };
        let mut asking = self.asking.take().unwrap_or_else(|| Asking {
            system: editor.files.system_dialogs.then(|| SystemDialog::open(&request, editor.waker())),
            typed: None,
        });
        let from_system = asking.system.as_mut().map_or(Reply::TypeInstead, SystemDialog::poll);
        let is_confirmed = matches!(from_system, Reply::Chosen(_));
        asking.system.take_if(|_| matches!(from_system, Reply::TypeInstead));
        let reply = match from_system {
            Reply::Waiting if asking.typed.is_none() => SystemDialog::show_placeholder(ctx, &request),
            Reply::Waiting | Reply::TypeInstead => {
                asking.typed.get_or_insert_with(|| PathDialog::new(&request)).show(ctx, &request)
            }
            answered => answered,
        };
        match reply {
            Reply::Chosen(path) => editor.answer_file_request(&path, is_confirmed),
            Reply::Cancelled => editor.cancel_file_request(),
            Reply::TypeInstead => {
                self.asking = Some(Asking { typed: Some(PathDialog::new(&request)), ..asking })
            }
            Reply::Waiting => self.asking = Some(asking),
        }
        true
    }
}

/// Where a dialog that asks for a path stands.
pub(super) enum Reply {
    Waiting,
    Chosen(std::path::PathBuf),
    Cancelled,
    TypeInstead,
}

fn recent_files(ui: &mut Ui, editor: &mut Editor) {
    for path in editor.recent_files().to_vec() {
        let folder = path.parent().map(file_name).unwrap_or_default();
        let entry = egui::Button::new(file_name(&path)).shortcut_text(folder);
        if ui.add(entry).on_hover_text(path.display().to_string()).clicked() {
            editor.open_path(path);
        }
    }
    ui.separator();
    widgets::menu_item(ui, editor, FilesCommand::ClearRecent);
}

pub const fn icon(command: FilesCommand) -> Option<Icon> {
    match command {
        FilesCommand::Open => Some(Icon::FolderOpen),
        FilesCommand::Save => Some(Icon::Save),
        FilesCommand::Recover => Some(Icon::LifeBuoy),
        FilesCommand::SaveAs | FilesCommand::ClearRecent => None,
    }
}
