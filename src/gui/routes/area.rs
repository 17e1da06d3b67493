//! Where routes and searches take their part in the window.

use egui::{Context, CursorIcon, PointerButton, Ui, Vec2};

use super::{
    cell_figures, inspector,
    list::RouteList,
    markers::{self, Marker},
    method, paths,
    spread::{self, SpreadLayer},
    table, timeline, units,
};
use crate::{
    editor::{
        Editor, Tab,
        routes::{Placement, RoutesCommand},
    },
    grid::Cell,
    gui::{
        Area,
        canvas::{Canvas, Pointer},
        theme::{self, space},
        widgets,
    },
    search::Method,
    worker::{Activity, Trace},
};

/// A search that ends sooner than this, in seconds, is not announced.
const BLINK: f64 = 0.3;

#[derive(Default)]
pub struct RoutesArea {
    list: RouteList,
    spreads: [SpreadLayer; 2],
    /// The marker under the pointer, for this frame's hint.
    pointed: Option<Marker>,
    /// The cell of the open list's row under the pointer.
    listed: Option<Cell>,
    /// From the pointer to the middle of the marker that it holds, so that the marker does not jump.
    grip: Vec2,
    /// When the searches that are running began, by the window's clock.
    busy_since: Option<f64>,
}

impl RoutesArea {
    fn progress(&mut self, ui: &mut Ui, tab: &Tab) {
        let ((activity, share), now) = (tab.routes.activity(), ui.input(|input| input.time));
        let is_busy =
            matches!(activity, Activity::Searching | Activity::Preparing) && !tab.document.is_editing();
        self.busy_since = is_busy.then(|| self.busy_since.unwrap_or(now));
        if self.busy_since.is_some_and(|since| now - since > BLINK) {
            ui.weak(if activity == Activity::Preparing { "Placing landmarks…" } else { "Searching…" });
            widgets::progress(ui, share);
        }
    }
}

impl Area for RoutesArea {
    fn dialogs(&mut self, ctx: &Context, editor: &mut Editor) {
        self.pointed = None;
        if editor.routes.editing_units {
            units::dialog(ctx, editor);
        }
        table::dialog(ctx, editor);
    }

    fn side_panel(&mut self, ui: &mut Ui, editor: &mut Editor) {
        method::section(ui, editor);
        self.listed = inspector::section(ui, editor);
        self.list.section(ui, editor);
    }

    fn bottom_bar(&mut self, ui: &mut Ui, editor: &mut Editor) {
        if editor.tab().routes.inspector.is_some() {
            timeline::bar(ui, editor);
        } else {
            self.spreads = Default::default();
        }
    }

    fn status(&mut self, ui: &mut Ui, editor: &mut Editor) {
        if let Some((trace, method)) = watched(editor, 0)
            && let Some(entry) = editor.hovered.and_then(|cell| trace.entry(cell))
        {
            ui.label(cell_figures::facts(&entry, method).join("   "));
        }
        self.progress(ui, editor.tab());
    }

    fn hint(&self, editor: &Editor) -> Option<String> {
        let tab = editor.tab();
        let removable = |marker: Marker| {
            editor.map().routes().get(marker.route).is_some_and(|route| marker.stop.is_removable(route))
        };
        let hint = match (tab.placement(), self.pointed) {
            (Some(Placement::Route), _) => "Click the route's start. Esc cancels.",
            (Some(Placement::Waypoint), _) => "Click a cell that the route must pass through. Esc cancels.",
            (Some(Placement::Goal), _) => "Click the goal. Esc cancels.",
            (None, _) if tab.held_stop().is_some() => "Esc puts it back.",
            (None, Some(marker)) if removable(marker) => "Drag to move it. Right-click removes it.",
            (None, Some(_)) => "Drag to move it.",
            (None, None) => return None,
        };
        Some(hint.to_owned())
    }

    fn panes(&self, editor: &Editor) -> usize {
        editor.tab().routes.inspector.as_ref().map_or(1, |inspector| inspector.panes())
    }

    fn cursor(&mut self, pointer: &Pointer, editor: &Editor) -> Option<CursorIcon> {
        if editor.tab().placement().is_some() {
            return Some(CursorIcon::Crosshair);
        }
        if editor.tab().held_stop().is_some() {
            return Some(CursorIcon::Grabbing);
        }
        self.pointed = Marker::under(pointer, editor);
        self.pointed.map(|_| CursorIcon::Grab)
    }

    fn press(&mut self, pointer: &Pointer, editor: &mut Editor) -> bool {
        let is_primary = pointer.button == PointerButton::Primary;
        if editor.tab().placement().is_some() {
            self.grip = Vec2::ZERO;
            match pointer.cell() {
                Some(cell) if is_primary => _ = editor.notices.report(editor.tabs.active_mut().place(cell)),
                _ if !is_primary => _ = editor.tab_mut().cancel_placing(),
                _ => {}
            }
            return true;
        }
        let Some(Marker { route, stop, cell }) = Marker::under(pointer, editor) else { return false };
        if is_primary {
            self.grip = pointer.transform.centre(cell) - pointer.position;
            editor.tab_mut().grab_stop(route, stop);
        } else {
            editor.remove_stop(route, stop);
        }
        true
    }

    fn drag(&mut self, pointer: &Pointer, editor: &mut Editor) {
        editor
            .tab_mut()
            .carry_stop(Pointer { position: pointer.position + self.grip, ..*pointer }.nearest_cell());
    }

    fn release(&mut self, _pointer: &Pointer, editor: &mut Editor) {
        editor.tab_mut().drop_stop();
    }

    fn abort(&mut self, editor: &mut Editor) {
        editor.tab_mut().cancel_placing();
    }

    fn escape(&mut self, editor: &mut Editor) -> bool {
        editor.tab_mut().cancel_placing()
    }

    fn paint_cells(&mut self, canvas: &Canvas, editor: &Editor) {
        let run = editor.tab().routes.inspector.as_ref().and_then(|inspector| inspector.run(canvas.pane));
        if let Some(((recording, _), layer)) = run.zip(self.spreads.get_mut(canvas.pane)) {
            layer.paint(canvas, recording);
        }
    }

    fn writes_in_cells(&self, editor: &Editor) -> bool {
        editor.tab().routes.inspector.is_some()
    }

    fn paint_marks(&mut self, canvas: &Canvas, editor: &Editor) {
        paths::paint(canvas, editor);
        let watched = editor.tab().routes.inspector.as_ref().zip(watched(editor, canvas.pane));
        if let Some((_, (trace, method))) = watched {
            cell_figures::paint(canvas, trace, method);
        }
        markers::paint(canvas, editor);
        let Some((inspector, (trace, method))) = watched else { return };
        spread::paint_marks(canvas, inspector);
        if let Some(cell) = self.listed {
            canvas.outlined_rect(canvas.transform.cell_rect(cell).expand(space::S), theme::HIGHLIGHT);
        }
        if let Some(cell) = editor.hovered.filter(|_| !editor.tab().document.is_editing()) {
            cell_figures::paint_hovered(canvas, trace, method, cell);
        }
    }

    fn canvas_corner(&mut self, ui: &mut Ui, editor: &mut Editor) {
        if let Some(inspector) = &editor.tab().routes.inspector {
            spread::legend(ui, inspector, editor.tab().view.zoom() >= cell_figures::ONE_FIGURE.into());
        } else if editor.map().routes().is_empty() && !editor.settings.panels {
            widgets::card(ui, |ui| widgets::command_button(ui, editor, RoutesCommand::NewRoute));
        }
    }
}

fn watched(editor: &Editor, pane: usize) -> Option<(&Trace, Method)> {
    let (recording, method) = editor.tab().routes.inspector.as_ref()?.run(pane)?;
    Some((&recording.trace, method))
}
