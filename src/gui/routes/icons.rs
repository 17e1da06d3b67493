//! The icons of the Search menu.

use crate::{editor::routes::RoutesCommand, gui::Icon};

pub const fn icon(command: RoutesCommand) -> Option<Icon> {
    Some(match command {
        RoutesCommand::NewRoute => Icon::Plus,
        RoutesCommand::AddWaypoint => Icon::MapPinPlus,
        RoutesCommand::AddGoal => Icon::Flag,
        RoutesCommand::Reverse => Icon::ArrowLeftRight,
        RoutesCommand::Duplicate => Icon::Copy,
        RoutesCommand::MakeDefault => Icon::ArrowUpToLine,
        RoutesCommand::Remove => Icon::Trash2,
        RoutesCommand::SelectedOnly => Icon::Focus,
        RoutesCommand::Units => Icon::Truck,
        RoutesCommand::Nearest => Icon::LocateFixed,
        RoutesCommand::FewestTurns => Icon::CornerDownRight,
        RoutesCommand::Smooth => Icon::Spline,
        RoutesCommand::Watch => Icon::Eye,
        RoutesCommand::Compare => Icon::Columns2,
        RoutesCommand::CompareAll => Icon::Table2,
        RoutesCommand::Play => Icon::Play,
        RoutesCommand::StepForward => Icon::ChevronRight,
        RoutesCommand::StepBack => Icon::ChevronLeft,
        RoutesCommand::FirstStep => Icon::ChevronFirst,
        RoutesCommand::LastStep => Icon::ChevronLast,
        RoutesCommand::NextRoute | RoutesCommand::PreviousRoute => return None,
    })
}
