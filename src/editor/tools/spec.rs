//! The names, keys and menus of the editing commands. The keys are Tiled's wherever it has the command.

use super::ToolsCommand;
use crate::{
    edit::{Mirror, Tool, Turn},
    editor::{Menu, Shortcut, Spec},
};

pub(super) fn of(command: ToolsCommand) -> Spec {
    use ToolsCommand as C;
    let (key, ctrl) = (Shortcut::key, Shortcut::ctrl);
    let edit = |group, label, hint| Spec::new(label, hint).menu(Menu::Edit, group);
    let map = |group, label, hint| Spec::new(label, hint).menu(Menu::Map, group);
    let tip = |label, hint| Spec::new(label, hint).menu(Menu::Tools, 6);
    match command {
        C::NewMap => Spec::new("New map…", "Start an empty map, generate one, or type one.")
            .shortcut(ctrl("N"))
            .menu(Menu::File, 0),
        C::Undo => edit(0, "Undo", "Take back the last step.").shortcut(ctrl("Z")),
        C::Redo => {
            edit(0, "Redo", "Make an undone step again.").shortcut(ctrl("Z").shift()).shortcut(ctrl("Y"))
        }
        C::Cut => edit(10, "Cut", "Copy the selected cells and clear them.").shortcut(ctrl("X")),
        C::Copy => {
            edit(10, "Copy", "Copy the selected cells, for a map or a spreadsheet.").shortcut(ctrl("C"))
        }
        C::Paste => edit(10, "Paste", "Pick up copied cells or numbers, to put down with a click.")
            .shortcut(ctrl("V")),
        C::PasteInPlace => edit(10, "Paste in place", "Put the copied cells where they were copied from.")
            .shortcut(ctrl("V").shift()),
        C::Delete => edit(10, "Delete", "Clear the selected cells to the first terrain.")
            .shortcut(key("Delete"))
            .shortcut(key("Backspace")),
        C::FillSelection => edit(10, "Fill selection", "Paint the selected cells with the chosen terrain.")
            .shortcut(key("Backspace").alt()),
        C::SelectAll => edit(20, "Select all", "Select every cell.").shortcut(ctrl("A")),
        C::SelectNone => {
            edit(20, "Select none", "Let the tools paint anywhere again.").shortcut(ctrl("A").shift())
        }
        C::InvertSelection => {
            edit(20, "Invert selection", "Select just the cells that are not selected.").shortcut(ctrl("I"))
        }
        C::TurnCells(turn) => turn_cells(turn),
        C::Tool(tool) => choose_tool(tool),
        C::LargerTip => tip("Larger tip", "Widen the brush or line.").shortcut(key("]")),
        C::SmallerTip => tip("Smaller tip", "Narrow the brush or line.").shortcut(key("[")),
        C::Mirror(mirror) => choose_mirror(mirror),
        C::Terrain(id) => Spec {
            shortcuts: Vec::from_iter(C::TERRAIN_KEYS.get(id.index()).copied().map(key)),
            ..Spec::new(
                format!("Paint with terrain {}", id.index() + 1),
                "Choose this terrain of the palette.",
            )
        }
        .menu(Menu::Tools, 6)
        .submenu("Terrain"),
        C::Resize => map(0, "Resize map…", "Add or remove rows and columns."),
        C::Crop => map(0, "Crop to selection", "Keep only the rectangle around the selection."),
        C::TurnMap(turn) => {
            Spec::new(turn.describe("map"), "Turn the whole map, with its routes.").menu(Menu::Map, 5)
        }
        C::AddTerrain => map(10, "Add terrain", "Add a terrain to the palette."),
        C::Describe => map(10, "Describe map…", "Write a few words that are saved with the map."),
    }
}

fn turn_cells(turn: Turn) -> Spec {
    let shortcut = match turn {
        Turn::FlipHorizontally => Some(Shortcut::key("X")),
        Turn::FlipVertically => Some(Shortcut::key("Y")),
        Turn::Clockwise => Some(Shortcut::key("Z")),
        Turn::Anticlockwise => Some(Shortcut::key("Z").shift()),
        Turn::Half => None,
    };
    let spec =
        Spec::new(turn.describe("selection"), "Turn the cells being pasted, or else the selected ones.");
    Spec { shortcuts: Vec::from_iter(shortcut), ..spec }.menu(Menu::Edit, 30)
}

fn choose_tool(tool: Tool) -> Spec {
    let key = Shortcut::key;
    let shortcut = match tool {
        Tool::Brush => key("B"),
        Tool::Eraser => key("E"),
        Tool::Line => key("L"),
        Tool::Rectangle => key("P"),
        Tool::Ellipse => key("C"),
        Tool::Fill => key("F"),
        Tool::Replace => key("F").shift(),
        Tool::Weight => key("D"),
        Tool::Eyedropper => key("I"),
        Tool::Select => key("R"),
        Tool::Wand => key("W"),
        Tool::SameTerrain => key("S"),
        Tool::Move => key("M"),
    };
    let group = if tool.works_on_selection() { 3 } else { 0 };
    Spec::new(tool.label(), tool.hint()).shortcut(shortcut).menu(Menu::Tools, group)
}

fn choose_mirror(mirror: Mirror) -> Spec {
    let (label, hint) = match mirror {
        Mirror::Off => ("No mirror", "Paint only under the pointer."),
        Mirror::Horizontal => ("Mirror horizontally", "Paint the left and right halves alike."),
        Mirror::Vertical => ("Mirror vertically", "Paint the top and bottom halves alike."),
        Mirror::FourWays => ("Mirror four ways", "Paint all four quarters alike."),
        Mirror::HalfTurn => ("Mirror by a half-turn", "Paint the map so that it is the same upside down."),
    };
    Spec::new(label, hint).menu(Menu::Tools, 6).submenu("Mirror")
}
