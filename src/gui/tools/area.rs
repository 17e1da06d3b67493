//! Where the tools take their part in the window.

use egui::{Context, CursorIcon, PointerButton, Ui};
use strum::VariantArray;

use super::{
    cursor::{self, keys_of, point_of},
    dialogs::Dialogs,
    history, options,
    palette::PalettePanel,
    region::RegionLayer,
    stamp::StampImage,
};
use crate::{
    edit::{Guide, Point, Selection, Target, Tool, ToolEvent},
    editor::{Editor, tools::ToolsCommand},
    gui::{
        Area,
        canvas::{Canvas, Pointer},
        theme::{self, space},
        widgets,
    },
};

/// Faint enough that selected terrains keep their colours.
const FAINT_TINT: f32 = 0.1;
const STRONG_TINT: f32 = 0.45;

#[derive(Default)]
pub struct ToolsArea {
    dialogs: Dialogs,
    palette: PalettePanel,
    selection: RegionLayer,
    highlight: RegionLayer,
    stamp: StampImage,
}

impl Area for ToolsArea {
    fn dialogs(&mut self, ctx: &Context, editor: &mut Editor) {
        self.dialogs.show(ctx, editor);
        if !ctx.input(|input| input.pointer.any_down()) && !ctx.text_edit_focused() {
            editor.tab_mut().document.end_merging();
        }
    }

    fn tool_panel(&mut self, ui: &mut Ui, editor: &mut Editor) {
        for selecting in [false, true] {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::Vec2::splat(space::XS);
                for &tool in Tool::VARIANTS.iter().filter(|tool| tool.works_on_selection() == selecting) {
                    widgets::command_tool(ui, editor, ToolsCommand::Tool(tool));
                }
            });
        }
        ui.separator();
        self.palette.show(ui, editor);
    }

    fn options_bar(&mut self, ui: &mut Ui, editor: &mut Editor) {
        options::show(ui, editor);
    }

    fn side_panel(&mut self, ui: &mut Ui, editor: &mut Editor) {
        history::show(ui, editor);
    }

    fn status(&mut self, ui: &mut Ui, editor: &mut Editor) {
        if let Some(selection) = editor.tab().document.selection() {
            let text = format!("{} selected", widgets::count(selection.count() as u64));
            ui.colored_label(theme::colours(ui).accent_text, text);
        }
    }

    fn hint(&self, editor: &Editor) -> Option<String> {
        let (tab, tool) = (editor.tab(), editor.settings.tools.tool);
        let outside =
            |selection: &Selection| editor.hovered.is_some_and(|cell| !selection.region().contains(cell));
        let hint = if editor.is_edit_pending() {
            "Esc cancels."
        } else if tab.tools.toolbox.stamp.is_some() && tab.tools.toolbox.keeps_stamp {
            "Click to stamp. X and Y flip, Z rotates, Esc ends."
        } else if tab.tools.toolbox.stamp.is_some() {
            "Click to paste, with Shift to paste again. X and Y flip, Z rotates, Esc cancels."
        } else if tool.paints() && editor.can_edit() && tab.document.selection().is_some_and(outside) {
            "Only the selection can be painted. Esc selects none."
        } else {
            tool.hint()
        };
        Some(hint.to_owned())
    }

    fn cursor(&mut self, pointer: &Pointer, editor: &Editor) -> Option<CursorIcon> {
        Some(match editor.settings.tools.tool {
            _ if editor.is_edit_pending() => CursorIcon::Progress,
            _ if editor.tab().tools.toolbox.stamp.is_some() => CursorIcon::Copy,
            Tool::Move if !pointer.modifiers.alt => CursorIcon::Move,
            _ => CursorIcon::Crosshair,
        })
    }

    fn press(&mut self, pointer: &Pointer, editor: &mut Editor) -> bool {
        match pointer.button {
            PointerButton::Primary => editor.use_tool(ToolEvent::Press(point_of(pointer), keys_of(pointer))),
            PointerButton::Secondary => editor.use_tool(ToolEvent::PressSecondary(point_of(pointer))),
            _ => {}
        }
        editor.tab().tools.toolbox.is_active()
    }

    fn drag(&mut self, pointer: &Pointer, editor: &mut Editor) {
        editor.drag_tool(point_of(pointer), keys_of(pointer));
    }

    fn release(&mut self, _pointer: &Pointer, editor: &mut Editor) {
        editor.use_tool(ToolEvent::Release);
    }

    fn abort(&mut self, editor: &mut Editor) {
        editor.use_tool(ToolEvent::Abort);
    }

    fn escape(&mut self, editor: &mut Editor) -> bool {
        editor.back_out()
    }

    fn paint_cells(&mut self, canvas: &Canvas, editor: &Editor) {
        let (tab, options, accent) =
            (editor.tab(), &editor.settings.tools, theme::colours(canvas.painter.ctx()).accent);
        self.selection.follow(tab.document.selection().map(Selection::region));
        if moved_by(editor).is_none() {
            let strength = if self.selection.lacks_outline() { STRONG_TINT } else { FAINT_TINT };
            self.selection.tint(canvas, accent.gamma_multiply(strength));
        }
        self.highlight.follow(editor.tools.highlight());
        if canvas.pointer.is_some_and(|pointer| !pointer.modifiers.alt) {
            let paints_terrain = options.tool.uses_terrain() && options.target == Target::Terrain;
            let terrain = tab.map().palette().get(tab.tools.toolbox.terrain).filter(|_| paints_terrain);
            let colour = terrain.map_or(accent, |terrain| theme::colour32(terrain.colour));
            self.highlight.tint(canvas, colour.gamma_multiply(STRONG_TINT));
            self.highlight.outline(canvas, Point::default());
        }
        self.stamp.paint(canvas, tab.tools.toolbox.stamp.as_ref());
    }

    fn paint_marks(&mut self, canvas: &Canvas, editor: &Editor) {
        self.selection.outline(canvas, moved_by(editor).unwrap_or_default());
        cursor::paint(canvas, editor);
    }
}

/// How far the selection has been dragged, while it is.
fn moved_by(editor: &Editor) -> Option<Point> {
    match editor.tab().tools.toolbox.guide()? {
        Guide::Offset(by) => Some(by),
        Guide::Line(..) | Guide::Figure(..) => None,
    }
}
