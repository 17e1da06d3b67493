//! The system's own file dialog, waited for off the window's thread.

use std::{
    path::PathBuf,
    pin::Pin,
    time::{Duration, Instant},
};

use egui::Context;
use rfd::{AsyncFileDialog, FileHandle};

use super::area::Reply;
use crate::{
    editor::files::{FileRequest, Purpose},
    gui::widgets,
    worker::{Job, Waker},
};

/// With neither a desktop portal nor zenity, rfd answers at once as if cancelled. No person is that quick.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub(super) struct SystemDialog(Job<Reply>);

impl SystemDialog {
    pub fn open(request: &FileRequest, waker: &Waker) -> Self {
        let dialog = AsyncFileDialog::new().set_title(&request.title).set_directory(&request.folder);
        let dialog = request
            .filters
            .iter()
            .fold(dialog, |dialog, (label, extensions)| dialog.add_filter(label, extensions));
        let opened = Instant::now();
        // macOS needs the dialog to be opened on the window's thread; only the wait moves off it.
        let choice: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match &request.purpose {
            Purpose::Open => Box::pin(dialog.pick_file()),
            Purpose::Save { suggested_name } => Box::pin(dialog.set_file_name(suggested_name).save_file()),
        };
        Self(Job::spawn("The file dialog", waker, move |_| match pollster::block_on(choice) {
            Some(file) => Reply::Chosen(PathBuf::from(file)),
            None if opened.elapsed() < QUICKEST_CANCEL => Reply::TypeInstead,
            None => Reply::Cancelled,
        }))
    }

    pub fn poll(&mut self) -> Reply {
        self.0.poll().map_or(Reply::Waiting, |reply| reply.unwrap_or(Reply::TypeInstead))
    }

    /// Keeps the map from changing behind the system's dialog, and offers a way on if that never appears.
    pub fn show_placeholder(ctx: &Context, request: &FileRequest) -> Reply {
        let mut reply = Reply::Waiting;
        let dismissed = widgets::dialog(ctx, &request.title, 360.0, |ui| {
            ui.label("Choose a file in the system's dialog.");
            if widgets::dialog_buttons(ui, |ui| ui.button("Type a path instead")).clicked() {
                reply = Reply::TypeInstead;
            }
        });
        if dismissed { Reply::Cancelled } else { reply }
    }
}
