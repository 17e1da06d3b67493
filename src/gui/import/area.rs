//! Where importing shows in the window.

use egui::Context;

use super::{frame, preview};
use crate::{
    editor::{Editor, import::ImportCommand},
    gui::{Area, Icon, canvas::MapPreview},
};

#[derive(Default)]
pub struct ImportArea {
    picture: MapPreview,
}

impl Area for ImportArea {
    fn dialogs(&mut self, ctx: &Context, editor: &mut Editor) {
        if editor.import.preview().is_some() {
            preview::dialog(ctx, editor, &mut self.picture);
        } else {
            // Lets go of the last map shown.
            self.picture = MapPreview::default();
            frame::dialog(ctx, editor);
        }
    }
}

pub const fn icon(command: ImportCommand) -> Option<Icon> {
    match command {
        ImportCommand::Reimport => Some(Icon::RefreshCw),
        ImportCommand::ChooseAgain => Some(Icon::Import),
        ImportCommand::Revert | ImportCommand::FollowSource | ImportCommand::ForgetSource => None,
        ImportCommand::WorldFrame => Some(Icon::Globe),
    }
}
