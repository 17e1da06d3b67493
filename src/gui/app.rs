//! One frame of the window: input, then the editor's own work, then drawing.

use std::path::PathBuf;

use eframe::Storage;
use egui::{Context, Ui, ViewportCommand};

use super::{
    area::Areas, canvas::MapCanvas, empty_paste::EmptyPaste, keys::Keymap, layout, theme,
    workspace::WorkspaceUi,
};
use crate::{
    editor::{Editor, Request},
    worker::Waker,
};

const SETTINGS_KEY: &str = "settings";

pub struct App {
    pub editor: Editor,
    pub canvas: MapCanvas,
    pub(super) areas: Areas,
    pub(super) workspace: WorkspaceUi,
    keymap: Keymap,
    empty_paste: EmptyPaste,
    title: String,
    quitting: bool,
}

impl App {
    /// An editor with a blank map and the settings that `storage` remembers.
    pub fn new(ctx: &Context, storage: Option<&dyn Storage>, data_folder: PathBuf) -> Self {
        theme::install(ctx);
        let woken = ctx.clone();
        let mut editor = Editor::new(data_folder, Waker::new(move || woken.request_repaint()));
        editor.settings = storage.and_then(|kept| eframe::get_value(kept, SETTINGS_KEY)).unwrap_or_default();
        theme::follow(ctx, &editor.settings);
        Self {
            editor,
            canvas: MapCanvas::default(),
            areas: Areas::default(),
            workspace: WorkspaceUi::default(),
            keymap: Keymap::new(),
            empty_paste: EmptyPaste::default(),
            title: String::new(),
            quitting: false,
        }
    }

    fn serve_requests(&mut self, ctx: &Context) {
        for request in self.editor.take_requests() {
            match request {
                Request::CopyText(text) => ctx.copy_text(text),
                Request::Paste => {
                    ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
                    self.empty_paste.await_answer(ctx);
                }
                Request::WakeAfter(wait) => ctx.request_repaint_after(wait),
                Request::Quit => {
                    self.quitting = true;
                    ctx.send_viewport_cmd(ViewportCommand::Close);
                }
            }
        }
        let title = self.editor.title();
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    /// Runs while the window is hidden too, so that saving and recovery go on.
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.quitting {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            // A minimised window could not show its question about unsaved work.
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.editor.request_quit();
        }
        self.editor.poll();
        self.serve_requests(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.empty_paste.add_event(&ctx);
        self.canvas.input.take(&ctx, &mut self.editor, &mut self.areas, &mut self.keymap);
        self.editor.poll();
        layout::show(self, ui);
        self.keymap.run_deferred(&mut self.editor);
        theme::follow(&ctx, &self.editor.settings);
        self.serve_requests(&ctx);
    }

    /// Shows in the pixel that rounding can leave between two panels at a fractional scale.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.window_stroke.color.to_normalized_gamma_f32()
    }

    fn save(&mut self, storage: &mut dyn Storage) {
        eframe::set_value(storage, SETTINGS_KEY, &self.editor.settings);
    }
}
