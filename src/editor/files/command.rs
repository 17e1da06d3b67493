//! The File menu's commands for opening, saving and closing.

use super::save::Then;
use crate::editor::{AreaCommand, Editor, Menu, Shortcut, Spec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilesCommand {
    Open,
    ClearRecent,
    Recover,
    Save,
    SaveAs,
}

impl AreaCommand for FilesCommand {
    fn all() -> Vec<Self> {
        vec![Self::Open, Self::ClearRecent, Self::Save, Self::SaveAs, Self::Recover]
    }

    fn spec(&self) -> Spec {
        match self {
            Self::Open => Spec::new("Open…", "Open a Wayfield map, or import another tool's.")
                .shortcut(Shortcut::ctrl("O"))
                .menu(Menu::File, 10),
            Self::ClearRecent => Spec::new("Clear recent files", "Forget the list of files opened last."),
            Self::Recover => {
                Spec::new("Recover unsaved work…", "Look for maps that were left unsaved by a crash.")
                    .menu(Menu::File, 20)
            }
            Self::Save => {
                Spec::new("Save", "Save this map as RON.").shortcut(Shortcut::ctrl("S")).menu(Menu::File, 20)
            }
            Self::SaveAs => Spec::new("Save as…", "Save this map under another name.")
                .shortcut(Shortcut::ctrl("S").shift())
                .menu(Menu::File, 20),
        }
    }

    fn is_enabled(&self, editor: &Editor) -> bool {
        *self != Self::ClearRecent || !editor.recent_files().is_empty()
    }

    fn run(&self, editor: &mut Editor) {
        match self {
            Self::Open => editor.choose_and_open(),
            Self::ClearRecent => editor.set_recent_files(Vec::new()),
            Self::Recover => {
                if !editor.offer_abandoned_work() {
                    editor.notices.info("There is no unsaved work to recover.");
                }
            }
            Self::Save => editor.save(editor.tab().id(), Then::Stay),
            Self::SaveAs => editor.save_as(editor.tab().id(), Then::Stay),
        }
    }
}
