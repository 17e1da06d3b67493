//! What the workspace shows over the rest of the window.

use egui::{Context, Rect};

use super::{notices, palette::Palette, shortcuts};
use crate::editor::{Editor, workspace::Dialog};

#[derive(Default)]
pub struct WorkspaceUi {
    palette: Palette,
}

impl WorkspaceUi {
    pub fn show(&mut self, ctx: &Context, editor: &mut Editor, canvas: Rect) {
        notices::show(ctx, &mut editor.notices, canvas);
        match editor.workspace.dialog {
            Some(Dialog::Palette) => self.palette.show(ctx, editor),
            Some(Dialog::Shortcuts) => shortcuts::show(ctx, editor),
            None => {}
        }
    }
}
