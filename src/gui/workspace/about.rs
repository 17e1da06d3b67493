//! The version, the licences and the data folder.

use egui::{Context, Label};

use crate::{editor::Editor, gui::widgets};

pub(super) fn show(ctx: &Context, editor: &mut Editor) {
    let dismissed = widgets::dialog(ctx, "About Wayfield", 420.0, |ui| {
        ui.label(concat!(env!("CARGO_PKG_DESCRIPTION"), "."));
        let facts = [
            ("Version", env!("CARGO_PKG_VERSION")),
            ("Licence", env!("CARGO_PKG_LICENSE")),
            ("Type and icons", "Inter (OFL), Hack (MIT), Lucide (ISC)"),
            ("Data folder", &editor.data_folder().to_string_lossy()),
        ];
        for (label, fact) in facts {
            widgets::row(ui, label, |ui| ui.add(Label::new(fact).selectable(true).wrap()));
        }
    });
    if dismissed {
        editor.workspace.dialog = None;
    }
}
