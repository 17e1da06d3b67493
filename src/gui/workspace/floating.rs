//! What the workspace shows over the rest of the window.

use egui::{Context, Rect};

use super::{about, notices, palette::Palette, samples::Gallery, shortcuts, welcome};
use crate::editor::{Editor, workspace::Dialog};

#[derive(Default)]
pub struct WorkspaceUi {
    palette: Palette,
    gallery: Gallery,
}

impl WorkspaceUi {
    pub fn show(&mut self, ctx: &Context, editor: &mut Editor, canvas: Rect) {
        welcome::show(ctx, editor, canvas);
        notices::show(ctx, &mut editor.notices, canvas);
        match editor.workspace.dialog {
            Some(Dialog::Palette) => self.palette.show(ctx, editor),
            Some(Dialog::Shortcuts) => shortcuts::show(ctx, editor),
            Some(Dialog::Samples) => self.gallery.show(ctx, editor),
            Some(Dialog::About) => about::show(ctx, editor),
            None => {}
        }
    }
}
