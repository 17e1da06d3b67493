//! How each area of the editor takes its part in the window.

use egui::{Context, CursorIcon, Ui};

use super::{
    canvas::{Canvas, Pointer},
    explain::ExplainArea,
    export::ExportArea,
    files::FilesArea,
    import::ImportArea,
    routes::RoutesArea,
    tools::ToolsArea,
};
use crate::editor::{Editor, Menu};

/// The places where an area may show something or take input. Each is called once a frame, or once an event.
pub trait Area {
    /// Dialogs, and anything else that floats over the window.
    fn dialogs(&mut self, _ctx: &Context, _editor: &mut Editor) {}

    /// Entries that are not commands, such as recent files, after the commands of a menu's group.
    fn menu(&mut self, _ui: &mut Ui, _editor: &mut Editor, _menu: Menu, _group: u8) {}

    /// The narrow panel on the left.
    fn tool_panel(&mut self, _ui: &mut Ui, _editor: &mut Editor) {}

    /// The row above the canvas, laid out from left to right.
    fn options_bar(&mut self, _ui: &mut Ui, _editor: &mut Editor) {}

    /// The scrolling panel on the right, made of [`section`](super::widgets::section)s.
    fn side_panel(&mut self, _ui: &mut Ui, _editor: &mut Editor) {}

    /// The space under the canvas, which [`bar_below`](super::widgets::bar_below) takes a row of.
    fn bottom_bar(&mut self, _ui: &mut Ui, _editor: &mut Editor) {}

    /// The status bar, after the facts on the cell under the pointer.
    fn status(&mut self, _ui: &mut Ui, _editor: &mut Editor) {}

    /// What a press would do now. The status bar shows the first in the order of input.
    fn hint(&self, _editor: &Editor) -> Option<String> {
        None
    }

    /// How many views of the map to show side by side. They pan and zoom together.
    fn panes(&self, _editor: &Editor) -> usize {
        1
    }

    /// Claims the pointer as it hovers. Only the area that claims it is given [`Canvas::pointer`].
    fn cursor(&mut self, _pointer: &Pointer, _editor: &Editor) -> Option<CursorIcon> {
        None
    }

    /// Claims a press. The area then gets every `drag`, and at last either `release` or `abort`.
    fn press(&mut self, _pointer: &Pointer, _editor: &mut Editor) -> bool {
        false
    }

    /// The pointer moved, or a modifier key changed, during a claimed press.
    fn drag(&mut self, _pointer: &Pointer, _editor: &mut Editor) {}

    fn release(&mut self, _pointer: &Pointer, _editor: &mut Editor) {}

    /// A claimed press ended with Escape, a loss of focus or a change of tab.
    fn abort(&mut self, _editor: &mut Editor) {}

    /// Claims an Escape that ends no press and closes no dialog.
    fn escape(&mut self, _editor: &mut Editor) -> bool {
        false
    }

    /// Tints cells, over the terrain and under the grid lines.
    fn paint_cells(&mut self, _canvas: &Canvas, _editor: &Editor) {}

    /// Whether it writes in the cells, so that the cost numbers must give way.
    fn writes_in_cells(&self, _editor: &Editor) -> bool {
        false
    }

    /// Draws paths, markers and cursors, over the grid lines.
    fn paint_marks(&mut self, _canvas: &Canvas, _editor: &Editor) {}

    /// The canvas's bottom-left corner, where [`card`](super::widgets::card)s such as legends stack.
    fn canvas_corner(&mut self, _ui: &mut Ui, _editor: &mut Editor) {}
}

#[derive(Default)]
pub(super) struct Areas {
    files: FilesArea,
    import: ImportArea,
    export: ExportArea,
    tools: ToolsArea,
    routes: RoutesArea,
    explain: ExplainArea,
}

impl Areas {
    /// In the order of panels and painting.
    pub fn shown(&mut self) -> [&mut dyn Area; 6] {
        [
            &mut self.files,
            &mut self.import,
            &mut self.routes,
            &mut self.explain,
            &mut self.tools,
            &mut self.export,
        ]
    }

    /// Those that take input from the canvas, the first with the first say.
    pub fn by_priority(&mut self) -> [&mut dyn Area; 3] {
        [&mut self.explain, &mut self.routes, &mut self.tools]
    }
}
