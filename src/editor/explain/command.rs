//! The commands of the Analyse menu.

use std::{path::PathBuf, thread};

use strum::VariantArray;

use super::{LoadedPath, Overlay, Probe, overlay::round_up};
use crate::{
    editor::{
        AreaCommand, Editor, Menu, Shortcut, Spec, Tab, TabId,
        files::{FileRequest, SETTLING_TIME, file_name},
    },
    format::import::read_path,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExplainCommand {
    /// Shows an overlay, or hides it if it is showing.
    Toggle(Overlay),
    Probe,
    ShadeBlockage,
    LoadPath,
    ForgetPath,
}

impl AreaCommand for ExplainCommand {
    fn all() -> Vec<Self> {
        let overlays = Overlay::VARIANTS.iter().copied().map(Self::Toggle);
        overlays.chain([Self::Probe, Self::ShadeBlockage, Self::LoadPath, Self::ForgetPath]).collect()
    }

    fn spec(&self) -> Spec {
        match *self {
            Self::Toggle(overlay) => {
                let digit = ["1", "2", "3", "4", "5", "6", "7", "8"][overlay as usize];
                Spec::new(overlay.label(), overlay.explanation())
                    .shortcut(Shortcut::key(digit).alt())
                    .menu(Menu::Analyse, 0)
            }
            Self::Probe => Spec::new(
                "Why not through here?",
                "Point at a cell to see the best path through it, and how much dearer that is.",
            )
            .shortcut(Shortcut::key("Q"))
            .menu(Menu::Analyse, 10),
            Self::ShadeBlockage => Spec::new(
                "Shade why there is no path",
                "When the route has no path, shades both regions and the cells to open.",
            )
            .menu(Menu::Analyse, 10),
            Self::LoadPath => Spec::new(
                "Judge a path…",
                "Loads another program's path, and finds its first illegal step, true cost and excess.",
            )
            .menu(Menu::Analyse, 20),
            Self::ForgetPath => Spec::new("Close the judged path", "Takes the loaded path off the map.")
                .menu(Menu::Analyse, 20),
        }
    }

    fn is_enabled(&self, editor: &Editor) -> bool {
        let tab = editor.tab();
        match self {
            _ if self.is_checked(editor) == Some(true) => true,
            Self::Toggle(overlay) => !overlay.needs_route() || tab.selected_route().is_some(),
            Self::Probe => tab.selected_route().is_some(),
            Self::ShadeBlockage | Self::LoadPath => true,
            Self::ForgetPath => tab.explain.loaded.is_some(),
        }
    }

    fn is_checked(&self, editor: &Editor) -> Option<bool> {
        let asked = &editor.tab().explain;
        match *self {
            Self::Toggle(overlay) => Some(asked.overlay == Some(overlay)),
            Self::Probe => Some(asked.probe != Probe::Off),
            Self::ShadeBlockage => Some(asked.shades_blockage),
            Self::LoadPath | Self::ForgetPath => None,
        }
    }

    fn run(&self, editor: &mut Editor) {
        let was_on = self.is_checked(editor) == Some(true);
        let tab = editor.tab_mut();
        match *self {
            Self::Toggle(overlay) => tab.show_overlay((!was_on).then_some(overlay)),
            Self::Probe => tab.explain.probe = if was_on { Probe::Off } else { Probe::Following },
            Self::ShadeBlockage => tab.explain.shades_blockage = !was_on,
            Self::LoadPath => {
                let request =
                    FileRequest::open("Judge a path").filter("Paths", &["json", "csv", "tsv", "txt"]);
                editor.choose_file(request, Editor::load_path);
            }
            Self::ForgetPath => tab.explain.loaded = None,
        }
    }
}

impl Tab {
    pub fn show_overlay(&mut self, overlay: Option<Overlay>) {
        self.explain.overlay = overlay;
        if overlay == Some(Overlay::Range) && self.explain.budget.is_none() {
            let answer = self.selected_route().and_then(|(index, _)| self.shown_answer(index));
            let cost = answer.and_then(|(answer, _)| answer.path.cost()).filter(|&cost| cost > 0.0);
            self.explain.budget = Some(cost.map_or(20.0, |cost| round_up(cost / 4.0)));
        }
    }
}

impl Editor {
    /// Reads a path in the background, to be judged on the active map.
    pub fn load_path(&mut self, file: PathBuf) {
        self.read_judged_path(self.tab().id(), file, false);
    }

    /// If `is_rewritten`, the path takes the place of its older self, unless that has been closed meanwhile.
    pub(in crate::editor) fn read_judged_path(&mut self, tab: TabId, file: PathBuf, is_rewritten: bool) {
        self.spawn(
            &format!("Reading {}", file_name(&file)),
            move |_| {
                if is_rewritten {
                    thread::sleep(SETTLING_TIME);
                }
                read_path(&file).map(|points| LoadedPath { file, points: points.into() })
            },
            move |editor, loaded| {
                if let Some((loaded, tab)) = editor.notices.report(loaded).zip(editor.tabs.get_mut(tab))
                    && (!is_rewritten
                        || tab.explain.loaded.as_ref().is_some_and(|old| old.file == loaded.file))
                {
                    tab.explain.loaded = Some(loaded);
                }
            },
        );
    }
}
