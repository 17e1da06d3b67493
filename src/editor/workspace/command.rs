//! The commands of the workspace.

use strum::{EnumIter, IntoEnumIterator};

use super::Dialog;
use crate::editor::{AreaCommand, Editor, Menu, Shortcut, Spec, ThemeChoice, View};

/// The sizes of the interface on offer, as percentages.
const UI_SCALES: [u16; 8] = [75, 90, 100, 110, 125, 150, 175, 200];

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum WorkspaceCommand {
    ZoomIn,
    ZoomOut,
    Fit,
    ActualSize,
    GridLines,
    CostNumbers,
    WeightShading,
    Minimap,
    Panels,
    WheelPans,
    DarkTheme,
    LightTheme,
    SystemTheme,
    LargerInterface,
    SmallerInterface,
    NormalInterface,
    NextTab,
    PreviousTab,
    CloseTab,
    Quit,
    Samples,
    AddReference,
    RemoveReference,
    Palette,
    Shortcuts,
    About,
}

impl AreaCommand for WorkspaceCommand {
    fn all() -> Vec<Self> {
        Self::iter().collect()
    }

    fn spec(&self) -> Spec {
        let view = |group, label, hint| Spec::new(label, hint).menu(Menu::View, group);
        let file = |group, label, hint| Spec::new(label, hint).menu(Menu::File, group);
        let map = |label, hint| Spec::new(label, hint).menu(Menu::Map, 80);
        let help = |label, hint| Spec::new(label, hint).menu(Menu::Help, 1);
        let theme = |label, hint| view(70, label, hint).submenu("Theme");
        let size = |label, hint| view(70, label, hint).submenu("Interface size");
        let spec = match self {
            Self::ZoomIn => view(0, "Zoom in", "Look closer."),
            Self::ZoomOut => view(0, "Zoom out", "See more of the map."),
            Self::Fit => view(0, "Fit map", "Show the whole map."),
            Self::ActualSize => view(0, "Zoom to 100%", "Show each cell 16 points wide."),
            Self::GridLines => view(10, "Grid lines", "Outline the cells when close."),
            Self::CostNumbers => view(10, "Cost numbers", "Write each cell's cost in it when close."),
            Self::WeightShading => view(10, "Weight shading", "Shade heavy cells red, light ones pale."),
            Self::Minimap => view(60, "Minimap", "Show the whole map in a corner while zoomed in."),
            Self::Panels => view(60, "Side panels", "Hide the panels to see more map."),
            Self::WheelPans => view(60, "Scroll to pan", "Make the wheel pan rather than zoom."),
            Self::DarkTheme => theme("Dark theme", "Light text on dark panels."),
            Self::LightTheme => theme("Light theme", "Dark text on light panels."),
            Self::SystemTheme => theme("System theme", "Follow the desktop's choice of dark or light."),
            Self::LargerInterface => size("Larger interface", "Enlarge text and controls."),
            Self::SmallerInterface => size("Smaller interface", "Shrink text and controls."),
            Self::NormalInterface => size("Normal interface", "Return to the usual size."),
            Self::NextTab => view(80, "Next tab", "Go to the map on the right."),
            Self::PreviousTab => view(80, "Previous tab", "Go to the map on the left."),
            Self::CloseTab => file(90, "Close tab", "Close this map."),
            Self::Quit => file(90, "Quit", "Close the window."),
            Self::Samples => file(10, "Samples…", "Open one of the built-in maps."),
            Self::AddReference => map("Reference image…", "Show a picture with the map, to trace it."),
            Self::RemoveReference => map("Remove reference image", "Stop showing the picture."),
            Self::About => help("About Wayfield", "Show the version, and where settings are kept."),
            Self::Palette => help("Command palette…", "Find any command by name."),
            Self::Shortcuts => help("Keyboard shortcuts…", "List every key."),
        };
        Spec { shortcuts: self.shortcuts(), ..spec }
    }

    fn is_enabled(&self, editor: &Editor) -> bool {
        match self {
            Self::NextTab | Self::PreviousTab => editor.tabs.iter().len() > 1,
            Self::LargerInterface | Self::SmallerInterface | Self::NormalInterface => {
                self.next_scale(editor.settings.ui_scale).is_some()
            }
            Self::RemoveReference => editor.map().reference.is_some(),
            _ => true,
        }
    }

    fn is_checked(&self, editor: &Editor) -> Option<bool> {
        let settings = &editor.settings;
        Some(match self {
            Self::GridLines => settings.grid_lines,
            Self::CostNumbers => settings.cost_numbers,
            Self::WeightShading => settings.weight_shading,
            Self::Minimap => settings.minimap,
            Self::Panels => settings.panels,
            Self::WheelPans => settings.wheel_pans,
            Self::DarkTheme => settings.theme == ThemeChoice::Dark,
            Self::LightTheme => settings.theme == ThemeChoice::Light,
            Self::SystemTheme => settings.theme == ThemeChoice::System,
            _ => return None,
        })
    }

    fn run(&self, editor: &mut Editor) {
        let (view, settings) = (&mut editor.tabs.active_mut().view, &mut editor.settings);
        match self {
            Self::ZoomIn => view.zoom_by(std::f64::consts::SQRT_2),
            Self::ZoomOut => view.zoom_by(std::f64::consts::FRAC_1_SQRT_2),
            Self::Fit => view.fit(),
            Self::ActualSize => view.zoom_by(View::ACTUAL_SIZE / view.zoom()),
            Self::GridLines => settings.grid_lines ^= true,
            Self::CostNumbers => settings.cost_numbers ^= true,
            Self::WeightShading => settings.weight_shading ^= true,
            Self::Minimap => settings.minimap ^= true,
            Self::Panels => settings.panels ^= true,
            Self::WheelPans => settings.wheel_pans ^= true,
            Self::DarkTheme => settings.theme = ThemeChoice::Dark,
            Self::LightTheme => settings.theme = ThemeChoice::Light,
            Self::SystemTheme => settings.theme = ThemeChoice::System,
            Self::LargerInterface | Self::SmallerInterface | Self::NormalInterface => {
                settings.ui_scale = self.next_scale(settings.ui_scale).unwrap_or(settings.ui_scale);
            }
            Self::NextTab => editor.tabs.cycle(1),
            Self::PreviousTab => editor.tabs.cycle(-1),
            Self::CloseTab => editor.request_close(editor.tab().id()),
            Self::Quit => editor.request_quit(),
            Self::Samples => editor.workspace.dialog = Some(Dialog::Samples),
            Self::AddReference => editor.choose_reference(),
            Self::RemoveReference => editor.set_reference("Remove reference image", None),
            Self::About => editor.workspace.dialog = Some(Dialog::About),
            Self::Palette => editor.workspace.dialog = Some(Dialog::Palette),
            Self::Shortcuts => editor.workspace.dialog = Some(Dialog::Shortcuts),
        }
    }
}

impl WorkspaceCommand {
    fn shortcuts(self) -> Vec<Shortcut> {
        let (key, ctrl) = (Shortcut::key, Shortcut::ctrl);
        match self {
            Self::ZoomIn => vec![key("+"), key("="), ctrl("+"), ctrl("=")],
            Self::ZoomOut => vec![key("-"), ctrl("-")],
            Self::Fit => vec![key("0"), ctrl("/")],
            Self::ActualSize => vec![ctrl("0")],
            Self::GridLines => vec![ctrl("G")],
            Self::Panels => vec![ctrl("\\")],
            Self::LargerInterface => vec![ctrl("=").alt(), ctrl("+").alt()],
            Self::SmallerInterface => vec![ctrl("-").alt()],
            Self::NextTab => vec![ctrl("PageDown"), ctrl("Tab")],
            Self::PreviousTab => vec![ctrl("PageUp"), ctrl("Tab").shift()],
            Self::CloseTab => vec![ctrl("W")],
            Self::Quit => vec![ctrl("Q")],
            Self::Palette => vec![ctrl("K")],
            Self::Shortcuts => vec![key("F1")],
            _ => Vec::new(),
        }
    }

    /// The size of the interface that this command would change to.
    fn next_scale(self, now: u16) -> Option<u16> {
        match self {
            Self::LargerInterface => UI_SCALES.into_iter().find(|&scale| scale > now),
            Self::SmallerInterface => UI_SCALES.into_iter().rfind(|&scale| scale < now),
            _ => (now != 100).then_some(100),
        }
    }
}
