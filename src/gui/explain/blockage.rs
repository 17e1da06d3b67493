//! Why the selected route has no path: in words, and shaded on the map.

use egui::{Align2, Color32, Ui, vec2};

use super::{
    inks::{self, canvas_for, faded, strength},
    legend::{cells, titled_card},
};
use crate::{
    analysis::NoPath,
    editor::{
        Editor, Severity,
        explain::{Blockage, ExplainCommand, Shown},
    },
    grid::Cell,
    gui::{
        Icon,
        canvas::{Canvas, TiledLayer},
        theme::{self, space},
        widgets::{button, legend_entry, message, note},
    },
};

const START_SIDE: Color32 = inks::BLUE;
const END_SIDE: Color32 = inks::ORANGE;
const TO_OPEN: Color32 = inks::YELLOW;
/// Light, since it appears unasked and the user will be painting under it.
const OPACITY: f32 = 0.42;
/// With more, they would cover each other at any zoom that shows them all.
const MOST_MARKS: usize = 2000;

/// The blockage, if it is to be shaded. An overlay takes its place.
pub fn shaded(editor: &Editor) -> Option<Shown<'_, Blockage>> {
    let asked = &editor.tab().explain;
    editor.blockage().filter(|_| asked.shades_blockage && asked.overlay.is_none())
}

fn to_open(why: &NoPath) -> &[Cell] {
    why.openings.as_ref().map_or(&[], |openings| &openings.cells)
}

/// The sentence with a capital and a full stop.
pub fn as_sentence(text: impl ToString) -> String {
    let mut text = text.to_string() + ".";
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}

pub fn section(ui: &mut Ui, editor: &mut Editor) {
    let Some(shown) = editor.blockage() else { return };
    let why = &shown.answer.why;
    ui.multiply_opacity(strength(ui, &shown));
    message(ui, Severity::Warning, as_sentence(why));
    if why.openings.as_ref().is_some_and(|openings| !openings.fewest) {
        note(ui, "For a wide unit, fewer cells may do.");
    }
    if let Some(&first) = to_open(why).first()
        && button(ui, Icon::Locate, "Show where to open").clicked()
    {
        let tab = editor.tab_mut();
        (tab.explain.shades_blockage, tab.explain.overlay) = (true, None);
        tab.view.look_at([f64::from(first.x) + 0.5, f64::from(first.y) + 0.5]);
    }
}

pub fn card(ui: &mut Ui, editor: &mut Editor) {
    let Some(why) = shaded(editor).map(|shown| shown.answer.why.clone()) else { return };
    titled_card(ui, editor, "No path", ExplainCommand::ShadeBlockage, |ui, _| {
        let [from, to] = why.between;
        if why.start_region.is_some() {
            legend_entry(ui, START_SIDE, &format!("In reach of {from}"));
        }
        if !why.end_regions.is_empty() {
            legend_entry(ui, END_SIDE, &format!("In reach of {to}"));
        }
        if why.openings.is_some() {
            legend_entry(ui, TO_OPEN, "To open");
        }
    });
}

pub fn tint(canvas: &Canvas, layer: &mut TiledLayer, shown: &Shown<Blockage>) {
    let Blockage { why, regions } = shown.answer;
    layer.set_version(shown.serial);
    layer.paint(&faded(&canvas_for(canvas, shown), OPACITY), |cell| match regions.label(cell) {
        label @ Some(_) if label == why.start_region => START_SIDE,
        Some(label) if why.end_regions.contains(&label) => END_SIDE,
        _ => Color32::TRANSPARENT,
    });
}

pub fn marks(canvas: &Canvas, editor: &Editor) {
    let Some(shown) = shaded(editor) else { return };
    let (canvas, to_open) = (canvas_for(canvas, &shown), to_open(&shown.answer.why));
    let visible = canvas.transform.visible();
    let in_sight: Vec<_> = to_open.iter().filter(|&&cell| visible.contains(cell)).collect();
    // Never smaller than can be seen, however far the view.
    let margin = ((space::M - canvas.transform.zoom()) / 2.0).max(0.0);
    let rects = in_sight.iter().step_by(in_sight.len() / MOST_MARKS + 1);
    let rects: Vec<_> = rects.map(|&&cell| canvas.transform.cell_rect(cell).expand(margin)).collect();
    for &rect in &rects {
        canvas.painter.rect_filled(rect.expand(1.5), 0, theme::OUTLINE);
    }
    for &rect in &rects {
        canvas.painter.rect_filled(rect.shrink(0.5), 0, TO_OPEN);
    }
    if let Some(highest) = rects.iter().min_by(|a, b| a.top().total_cmp(&b.top())) {
        let text = format!("Open {}", cells(to_open.len() as u64));
        canvas.tag(highest.center_top() - vec2(0.0, space::M), Align2::CENTER_BOTTOM, text);
    }
}
