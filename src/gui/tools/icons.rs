//! The icons of the editing commands.

use crate::{
    edit::{Mirror, Tool, Turn},
    editor::tools::ToolsCommand,
    gui::Icon,
};

// The flip icons are named for their axis, so each has the name of the other flip.
pub fn icon(command: ToolsCommand) -> Option<Icon> {
    use ToolsCommand as C;
    Some(match command {
        C::NewMap => Icon::FilePlus,
        C::Undo => Icon::Undo2,
        C::Redo => Icon::Redo2,
        C::Cut => Icon::Scissors,
        C::Copy => Icon::Copy,
        C::Paste => Icon::ClipboardPaste,
        C::Delete => Icon::Trash,
        C::FillSelection => Icon::PaintBucket,
        C::SelectNone => Icon::X,
        C::InvertSelection => Icon::Contrast,
        C::TurnCells(turn) | C::TurnMap(turn) => of_turn(turn),
        C::Tool(tool) => of_tool(tool),
        C::Mirror(Mirror::Horizontal) => Icon::FlipVertical2,
        C::Mirror(Mirror::Vertical) => Icon::FlipHorizontal2,
        C::Mirror(Mirror::FourWays) => Icon::Grid2x2,
        C::Mirror(Mirror::HalfTurn) => Icon::RefreshCw,
        C::AddTerrain => Icon::Plus,
        C::Resize => Icon::Scaling,
        C::Crop => Icon::Crop,
        C::Describe => Icon::NotebookPen,
        C::PasteInPlace
        | C::SelectAll
        | C::LargerTip
        | C::SmallerTip
        | C::Mirror(Mirror::Off)
        | C::Terrain(_) => return None,
    })
}

const fn of_tool(tool: Tool) -> Icon {
    match tool {
        Tool::Brush => Icon::Brush,
        Tool::Eraser => Icon::Eraser,
        Tool::Line => Icon::Slash,
        Tool::Rectangle => Icon::Square,
        Tool::Ellipse => Icon::Circle,
        Tool::Fill => Icon::PaintBucket,
        Tool::Replace => Icon::Replace,
        Tool::Weight => Icon::SprayCan,
        Tool::Eyedropper => Icon::Pipette,
        Tool::Select => Icon::SquareDashed,
        Tool::Wand => Icon::WandSparkles,
        Tool::SameTerrain => Icon::SquareDashedMousePointer,
        Tool::Move => Icon::Move,
    }
}

const fn of_turn(turn: Turn) -> Icon {
    match turn {
        Turn::FlipHorizontally => Icon::FlipVertical2,
        Turn::FlipVertically => Icon::FlipHorizontal2,
        Turn::Clockwise => Icon::RotateCw,
        Turn::Anticlockwise => Icon::RotateCcw,
        Turn::Half => Icon::RefreshCw,
    }
}
