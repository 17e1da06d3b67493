//! The commands of the Search menu.

use strum::VariantArray;

use super::{Inspector, MethodTable, Placement, Playback};
use crate::{
    editor::{AreaCommand, Editor, Menu, Shortcut, Spec},
    search::{Algorithm, Method},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum RoutesCommand {
    NewRoute,
    AddWaypoint,
    AddGoal,
    Reverse,
    Duplicate,
    MakeDefault,
    Remove,
    NextRoute,
    PreviousRoute,
    SelectedOnly,
    Units,
    Nearest,
    FewestTurns,
    Smooth,
    Watch,
    Compare,
    CompareAll,
    Play,
    StepForward,
    StepBack,
    FirstStep,
    LastStep,
}

use RoutesCommand::*;

impl RoutesCommand {
    const fn wording(self) -> (&'static str, &'static str) {
        match self {
            NewRoute => ("Place a route", "Click its start and then its goal."),
            AddWaypoint => ("Add waypoint", "Click a cell that the selected route must pass through."),
            AddGoal => ("Add goal", "Click another goal. The route ends at whichever is cheapest to reach."),
            Reverse => ("Reverse route", "Swaps its start and goal. The way back may cost something else."),
            Duplicate => ("Duplicate route", "Copies the selected route, to try it with another unit."),
            MakeDefault => {
                ("Make route the default", "Puts it first, where the command line looks by default.")
            }
            Remove => ("Remove route", "Takes the selected route off the map."),
            NextRoute => ("Next route", "Selects the route after this one."),
            PreviousRoute => ("Previous route", "Selects the route before this one."),
            SelectedOnly => {
                ("Show only the selected route", "Hides the others on the map. They still update.")
            }
            Units => ("Units…", "Gives each kind of unit its own terrain costs, rules and footprint."),
            Nearest => {
                ("Go as near as possible", "With no path, ends on the reachable cell closest to the goal.")
            }
            FewestTurns => ("Fewest turns", "Among the cheapest paths, takes one with the fewest turns."),
            Smooth => {
                ("Smooth", "Cuts the path into straight lines at any angle, and never makes it dearer.")
            }
            Watch => ("Watch the search", "Shows the cells that the search visits, on a timeline."),
            Compare => ("Compare side by side", "Watches a second algorithm or heuristic beside this one."),
            CompareAll => {
                ("Compare all methods…", "Tries every algorithm and heuristic on the selected route.")
            }
            Play => ("Play the search", "Plays or pauses the search, one expanded cell after another."),
            StepForward => ("Step forward", "Expands one more cell."),
            StepBack => ("Step back", "Takes back the last cell expanded."),
            FirstStep => ("First step", "Goes back to before the first cell was expanded."),
            LastStep => ("Last step", "Goes to the end of the search, and stays there as you paint."),
        }
    }

    const fn shortcut(self) -> Option<Shortcut> {
        Some(match self {
            NewRoute => Shortcut::key("N"),
            AddWaypoint => Shortcut::key("N").shift(),
            NextRoute => Shortcut::key("PageDown"),
            PreviousRoute => Shortcut::key("PageUp"),
            Units => Shortcut::ctrl("U"),
            Watch => Shortcut::key("F6"),
            Compare => Shortcut::key("F7"),
            CompareAll => Shortcut::key("F7").shift(),
            Play => Shortcut::key("F5"),
            StepForward => Shortcut::key("."),
            StepBack => Shortcut::key(","),
            FirstStep => Shortcut::key("Home"),
            LastStep => Shortcut::key("End"),
            _ => return None,
        })
    }

    const fn placement(self) -> Option<Placement> {
        match self {
            NewRoute => Some(Placement::Route),
            AddWaypoint => Some(Placement::Waypoint),
            AddGoal => Some(Placement::Goal),
            _ => None,
        }
    }
}

impl AreaCommand for RoutesCommand {
    fn all() -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn spec(&self) -> Spec {
        let (label, hint) = self.wording();
        let spec = self.shortcut().into_iter().fold(Spec::new(label, hint), Spec::shortcut);
        match self {
            NewRoute | AddWaypoint | AddGoal => spec.menu(Menu::Search, 0),
            Reverse | Duplicate | MakeDefault | Remove | NextRoute | PreviousRoute | SelectedOnly => {
                spec.menu(Menu::Search, 0).submenu("Routes")
            }
            Units => spec.menu(Menu::Search, 10),
            Nearest | FewestTurns | Smooth => spec.menu(Menu::Search, 20),
            Watch | Compare | CompareAll => spec.menu(Menu::Search, 30),
            Play | StepForward | StepBack | FirstStep | LastStep => spec.menu(Menu::Search, 40),
        }
    }

    fn live_label(&self, editor: &Editor) -> Option<String> {
        let playing = editor.tab().routes.inspector.as_ref()?.playback.is_playing();
        (*self == Play && playing).then(|| "Pause the search".to_owned())
    }

    fn is_enabled(&self, editor: &Editor) -> bool {
        let selected = editor.tab().selected_route();
        match self {
            NewRoute | SelectedOnly | Units | Nearest | FewestTurns | Smooth => true,
            Reverse => selected.is_some_and(|(_, route)| route.goals.len() == 1),
            MakeDefault => selected.is_some_and(|(index, _)| index > 0),
            NextRoute | PreviousRoute => editor.map().routes().len() > 1,
            StepForward | StepBack | LastStep => editor.tab().routes.inspector.is_some(),
            _ => selected.is_some(),
        }
    }

    fn is_checked(&self, editor: &Editor) -> Option<bool> {
        let routes = &editor.tab().routes;
        match self {
            SelectedOnly => Some(editor.settings.routes.selected_only),
            Nearest => Some(routes.finish.nearest),
            FewestTurns => Some(routes.finish.fewest_turns),
            Smooth => Some(routes.finish.smooth),
            Watch => Some(routes.inspector.is_some()),
            Compare => Some(routes.inspector.as_ref().is_some_and(|inspector| inspector.rival.is_some())),
            _ => self.placement().map(|placement| editor.tab().placement() == Some(placement)),
        }
    }

    fn run(&self, editor: &mut Editor) {
        let on = self.is_checked(editor) != Some(true);
        let tab = editor.tabs.active_mut();
        match self {
            NewRoute | AddWaypoint | AddGoal => match self.placement().filter(|_| on) {
                Some(placement) => tab.arm(placement),
                None => _ = tab.cancel_placing(),
            },
            Reverse => editor.reverse_route(),
            Duplicate => editor.duplicate_route(),
            MakeDefault => editor.make_route_default(),
            Remove => editor.remove_route(),
            NextRoute => cycle(editor, 1),
            PreviousRoute => cycle(editor, -1),
            SelectedOnly => editor.settings.routes.selected_only = on,
            Units => editor.routes.editing_units = true,
            Nearest => tab.routes.finish.nearest = on,
            FewestTurns => tab.routes.finish.fewest_turns = on,
            Smooth => tab.routes.finish.smooth = on,
            Watch => tab.routes.inspector = on.then(Inspector::default),
            Compare => {
                let rival = on.then(|| first_rival(tab.routes.method));
                tab.routes.inspector.get_or_insert_default().rival = rival;
            }
            CompareAll => editor.routes.table = Some(MethodTable::default()),
            Play | StepForward | StepBack | FirstStep | LastStep => {
                let inspector = tab.routes.inspector.get_or_insert_default();
                let steps = inspector.steps();
                self.steer(&mut inspector.playback, steps);
            }
        }
    }
}

impl RoutesCommand {
    fn steer(self, playback: &mut Playback, steps: u32) {
        let step = playback.step(steps);
        match self {
            StepForward => playback.go_to(step + 1, steps),
            StepBack => playback.go_to(step.saturating_sub(1), steps),
            FirstStep => playback.go_to(0, steps),
            LastStep => playback.go_to(u32::MAX, steps),
            _ if playback.is_playing() => playback.pause(),
            _ => playback.play(steps),
        }
    }
}

fn cycle(editor: &mut Editor, places: isize) {
    if let Some((index, _)) = editor.tab().selected_route() {
        let count = editor.map().routes().len() as isize;
        editor.tab_mut().select_route((index as isize + places).rem_euclid(count) as usize);
    }
}

/// Dijkstra is the yardstick for every other method, and A* for Dijkstra.
fn first_rival(method: Method) -> Method {
    if method.algorithm == Algorithm::Dijkstra { Algorithm::Astar.into() } else { Algorithm::Dijkstra.into() }
}
