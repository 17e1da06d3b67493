//! The commands that concern a map's source and its place in the world.

use std::convert::Infallible;

use super::FrameDraft;
use crate::{
    editor::{AreaCommand, Editor, Menu, Shortcut, Spec},
    format::import::Painting,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportCommand {
    Reimport,
    ChooseAgain,
    Revert,
    FollowSource,
    ForgetSource,
    WorldFrame,
}

impl AreaCommand for ImportCommand {
    fn all() -> Vec<Self> {
        vec![
            Self::Reimport,
            Self::ChooseAgain,
            Self::Revert,
            Self::FollowSource,
            Self::ForgetSource,
            Self::WorldFrame,
        ]
    }

    fn spec(&self) -> Spec {
        let file = |label, hint| Spec::new(label, hint).menu(Menu::File, 30);
        match self {
            Self::Reimport => file(
                "Re-import",
                "Take the source's new cells, keeping painting, routes, profiles and prices.",
            )
            .shortcut(Shortcut::ctrl("R")),
            Self::ChooseAgain => {
                file("Re-import with other choices…", "Choose another level, other layers or costs.")
            }
            Self::Revert => file(
                "Re-import without my painting",
                "Take all the source's cells, keeping routes, profiles and prices.",
            ),
            Self::ForgetSource => file(
                "Forget the source",
                "Keep the map as it is, and stop looking at the file that it came from.",
            ),
            Self::FollowSource => {
                file("Re-import on every change", "Follow the source as another program saves it.")
            }
            Self::WorldFrame => {
                Spec::new("World frame…", "Say where the map lies in the world, and how large a cell is.")
                    .menu(Menu::Map, 70)
            }
        }
    }

    fn is_enabled(&self, editor: &Editor) -> bool {
        *self == Self::WorldFrame || editor.map().source.is_some()
    }

    fn is_checked(&self, editor: &Editor) -> Option<bool> {
        (*self == Self::FollowSource).then(|| editor.import.following.contains(&editor.tab().id()))
    }

    fn run(&self, editor: &mut Editor) {
        let tab = editor.tab().id();
        match self {
            Self::Reimport => editor.request_reimport(tab),
            Self::Revert => editor.reimport(tab, Painting::Dropped),
            Self::ForgetSource => {
                editor.edit("Forget the source", |map| Ok::<_, Infallible>(map.source.take()));
            }
            Self::ChooseAgain => editor.preview_source(tab),
            Self::FollowSource => {
                if !editor.import.following.remove(&tab) {
                    editor.import.following.insert(tab);
                }
            }
            Self::WorldFrame => {
                editor.import.frame =
                    Some(FrameDraft { tab, frame: editor.map().frame().cloned().unwrap_or_default() });
            }
        }
    }
}
