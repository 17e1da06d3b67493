//! The export commands.

use strum::VariantArray;

use super::Subject;
use crate::editor::{AreaCommand, Editor, Menu, Shortcut, Spec};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum ExportCommand {
    Paths,
    Map,
    Field,
    Again,
}

impl AreaCommand for ExportCommand {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn spec(&self) -> Spec {
        let spec = match self {
            Self::Paths => {
                Spec::new("Export paths…", "Write routes for a game, Tiled, a GIS or a robot, or copy them.")
                    .shortcut(Shortcut::ctrl("E").shift())
            }
            Self::Map => {
                Spec::new("Export map…", "Write the map as a table, an image, a Tiled map or a ROS mask.")
            }
            Self::Field => Spec::new(
                "Export field…",
                "Write the cost or the best step from every cell, or a route's corridor.",
            ),
            Self::Again => {
                Spec::new("Export again", "Repeat this map's last export, with the map as it is now.")
                    .shortcut(Shortcut::ctrl("E"))
            }
        };
        spec.menu(Menu::File, 40)
    }

    fn live_label(&self, editor: &Editor) -> Option<String> {
        let destination = editor.tab().export.last_destination().filter(|_| *self == Self::Again)?;
        Some(format!("Export again to {destination}"))
    }

    fn run(&self, editor: &mut Editor) {
        match self {
            Self::Paths => editor.open_export(Subject::Paths),
            Self::Map => editor.open_export(Subject::Map),
            Self::Field => editor.open_export(match editor.settings.export.subject {
                Subject::Paths | Subject::Map => Subject::CostField,
                last_field => last_field,
            }),
            Self::Again => editor.export_again(),
        }
    }
}
