//! Where the explanations go in the window.

use egui::{CursorIcon, PointerButton, Ui};
use strum::VariantArray;

use super::{blockage, detour, inks::strength, legend, plot::CostPlot, shading, shares, verdict};
use crate::{
    editor::{
        Editor,
        explain::{ExplainCommand, Overlay, Probe},
    },
    gui::{
        Area, Icon,
        canvas::{Canvas, Pointer, TiledLayer},
        theme::space,
        widgets::{command_button, command_tool, note, section},
    },
};

#[derive(Default)]
pub struct ExplainArea {
    plot: CostPlot,
    tint: TiledLayer,
    /// The overlay whose colours `tint` holds, if they are not those of a blockage.
    tinted: Option<Overlay>,
}

impl Area for ExplainArea {
    fn side_panel(&mut self, ui: &mut Ui, editor: &mut Editor) {
        if editor.blockage().is_some() {
            section(ui, "Why there is no path", true, |ui| blockage::section(ui, editor));
        }
        match editor.breakdown().filter(|shown| !shown.answer.bands.is_empty()) {
            Some(shown) => section(ui, "Cost along the path", true, |ui| {
                ui.multiply_opacity(strength(ui, &shown));
                self.plot.show(ui, shown.answer, editor);
                shares::table(ui, shown.answer);
            }),
            None if editor.blockage().is_some() => {}
            None => section(ui, "Cost along the path", true, |ui| {
                note(ui, "Once a route has a path, this shows where its cost comes from.");
            }),
        }
        section(ui, "Analyse", true, |ui| choices(ui, editor));
    }

    fn status(&mut self, ui: &mut Ui, editor: &mut Editor) {
        if let Some(reading) = editor.hovered.and_then(|cell| shading::reading(editor, cell)) {
            ui.label(reading);
        }
    }

    fn hint(&self, editor: &Editor) -> Option<String> {
        let hint = "Point at a cell to see the best path through it. Click to keep it there. Escape ends.";
        is_probing(editor).then(|| hint.to_owned())
    }

    fn cursor(&mut self, _pointer: &Pointer, editor: &Editor) -> Option<CursorIcon> {
        is_probing(editor).then_some(CursorIcon::Crosshair)
    }

    fn press(&mut self, pointer: &Pointer, editor: &mut Editor) -> bool {
        let claims = is_probing(editor);
        if let Some(cell) = pointer.cell().filter(|_| claims && pointer.button == PointerButton::Primary) {
            editor.tab_mut().explain.probe = Probe::Pinned(cell);
        }
        claims
    }

    fn escape(&mut self, editor: &mut Editor) -> bool {
        std::mem::replace(&mut editor.tab_mut().explain.probe, Probe::Off) != Probe::Off
    }

    fn paint_cells(&mut self, canvas: &Canvas, editor: &Editor) {
        let overlay = editor.tab().explain.overlay;
        let was = std::mem::replace(&mut self.tinted, overlay);
        if was != overlay {
            self.tint.clear();
        }
        if let Some((choice, shown)) = editor.shading() {
            shading::tint(canvas, &mut self.tint, editor, choice, &shown);
        } else if let Some(shown) = blockage::shaded(editor) {
            blockage::tint(canvas, &mut self.tint, &shown);
        } else {
            self.tint.clear();
        }
    }

    fn writes_in_cells(&self, editor: &Editor) -> bool {
        matches!(editor.tab().explain.overlay, Some(Overlay::CostField | Overlay::Arrows | Overlay::Range))
    }

    fn paint_marks(&mut self, canvas: &Canvas, editor: &Editor) {
        shading::marks(canvas, editor);
        blockage::marks(canvas, editor);
        verdict::marks(canvas, editor);
        detour::marks(canvas, editor);
        self.plot.mark(canvas);
    }

    fn canvas_corner(&mut self, ui: &mut Ui, editor: &mut Editor) {
        self.plot.end_frame();
        detour::card(ui, editor);
        verdict::card(ui, editor);
        blockage::card(ui, editor);
        legend::overlay_card(ui, editor);
    }
}

fn is_probing(editor: &Editor) -> bool {
    editor.tab().explain.probe == Probe::Following
}

fn choices(ui: &mut Ui, editor: &mut Editor) {
    note(ui, format!("Overlay: {}", editor.tab().explain.overlay.map_or("none", Overlay::label)));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = space::XS;
        for &overlay in Overlay::VARIANTS {
            command_tool(ui, editor, ExplainCommand::Toggle(overlay));
        }
    });
    command_button(ui, editor, ExplainCommand::Probe);
    command_button(ui, editor, ExplainCommand::LoadPath);
}

pub fn icon(command: ExplainCommand) -> Option<Icon> {
    Some(match command {
        ExplainCommand::Toggle(Overlay::CostField) => Icon::Mountain,
        ExplainCommand::Toggle(Overlay::Arrows) => Icon::Wind,
        ExplainCommand::Toggle(Overlay::Range) => Icon::Footprints,
        ExplainCommand::Toggle(Overlay::Corridor) => Icon::Split,
        ExplainCommand::Toggle(Overlay::FirstSource) => Icon::ChartPie,
        ExplainCommand::Toggle(Overlay::Regions) => Icon::Shapes,
        ExplainCommand::Toggle(Overlay::Fit) => Icon::Ruler,
        ExplainCommand::Toggle(Overlay::Overestimates) => Icon::TrendingUp,
        ExplainCommand::Probe => Icon::LocateFixed,
        ExplainCommand::LoadPath => Icon::Scale,
        ExplainCommand::ShadeBlockage | ExplainCommand::ForgetPath => return None,
    })
}
