//! Each command's icon.

use super::{Icon, explain, export, files, import, routes, tools};
use crate::editor::{Command, workspace::WorkspaceCommand};

pub(super) fn icon_of(command: Command) -> Option<Icon> {
    match command {
        Command::Tools(command) => tools::icon(command),
        Command::Files(command) => files::icon(command),
        Command::Import(command) => import::icon(command),
        Command::Export(command) => export::icon(command),
        Command::Routes(command) => routes::icon(command),
        Command::Explain(command) => explain::icon(command),
        Command::Workspace(command) => workspace_icon(command),
    }
}

const fn workspace_icon(command: WorkspaceCommand) -> Option<Icon> {
    Some(match command {
        WorkspaceCommand::ZoomIn => Icon::ZoomIn,
        WorkspaceCommand::ZoomOut => Icon::ZoomOut,
        WorkspaceCommand::Fit => Icon::Maximize,
        WorkspaceCommand::GridLines => Icon::Grid3x3,
        WorkspaceCommand::CostNumbers => Icon::Hash,
        WorkspaceCommand::WeightShading => Icon::Blend,
        WorkspaceCommand::Minimap => Icon::PictureInPicture2,
        WorkspaceCommand::Panels => Icon::PanelRight,
        WorkspaceCommand::WheelPans => Icon::Touchpad,
        WorkspaceCommand::DarkTheme => Icon::Moon,
        WorkspaceCommand::LightTheme => Icon::Sun,
        WorkspaceCommand::SystemTheme => Icon::Monitor,
        WorkspaceCommand::LargerInterface => Icon::AArrowUp,
        WorkspaceCommand::SmallerInterface => Icon::AArrowDown,
        WorkspaceCommand::Palette => Icon::Search,
        WorkspaceCommand::Shortcuts => Icon::Keyboard,
        WorkspaceCommand::CloseTab => Icon::X,
        WorkspaceCommand::Quit => Icon::Power,
        WorkspaceCommand::Samples => Icon::Map,
        WorkspaceCommand::AddReference => Icon::Image,
        WorkspaceCommand::RemoveReference => Icon::ImageOff,
        WorkspaceCommand::About => Icon::Info,
        _ => return None,
    })
}
