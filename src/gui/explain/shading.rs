//! The overlays on the map, and what each says of a cell.

use egui::{Align2, Color32, vec2};

use super::{
    field_marks,
    inks::{self, Ramp, canvas_for, faded},
    legend::cells,
};
use crate::{
    editor::{
        Editor,
        explain::{Claim, Ends, Overlay, OverlayChoice, Shading, Shown},
    },
    grid::Cell,
    gui::{
        canvas::{Canvas, TiledLayer},
        theme::{self, space},
        widgets::number,
    },
    search::Field,
};

/// Lets enough of the terrain through to tell where one is.
const OPACITY: f32 = 0.78;
pub const OUT_OF_REACH: Color32 = theme::OUTLINE;
/// Pales the terrain, so that dark arrows read on all of it.
const ARROW_WASH: Color32 = Color32::from_rgba_premultiplied(130, 130, 130, 130);

pub fn tint(
    canvas: &Canvas,
    layer: &mut TiledLayer,
    editor: &Editor,
    choice: &OverlayChoice,
    shown: &Shown<Shading>,
) {
    let (map, corridor) = (editor.map(), editor.tab().explain.corridor);
    let unit = editor.tab().selected_unit();
    let by_cost = |field: &Field, cell, top: f64| {
        Some(field.cost(cell))
            .filter(|cost| cost.is_finite())
            .map(|cost| Ramp::costs().at((cost / top) as f32))
    };
    let colour = |cell: Cell| match shown.answer {
        Shading::Costs { field, top, .. } => by_cost(field, cell, *top),
        Shading::Arrows(field) => field.cost(cell).is_finite().then_some(ARROW_WASH),
        Shading::Range { field, .. } => by_cost(field, cell, choice.budget),
        Shading::Corridor(percentages) => {
            let percent = percentages.as_ref()?.get(cell).filter(|&percent| percent <= corridor)?;
            Some(Ramp::excess().at(percent / corridor))
        }
        Shading::FirstSource { owners, claims } => {
            let owner = owners[map.size().index(cell)] as usize;
            (owner < claims.len()).then(|| inks::class(owner))
        }
        Shading::Regions { regions, ranks } => {
            Some(region_colour(ranks[regions.label(cell)? as usize] as usize))
        }
        Shading::Fit(regions) => {
            (regions.label(cell).is_none() && map.cost(cell, &unit).is_finite()).then_some(inks::TOO_TIGHT)
        }
        Shading::Overestimates { percentages, top, .. } => {
            let percent = percentages.get(cell).filter(|&percent| percent > 0.0)?;
            Some(Ramp::excess().at(percent / *top as f32))
        }
    };
    let rest = if covers_all(choice.overlay) { OUT_OF_REACH } else { Color32::TRANSPARENT };
    layer.set_version((shown.serial, corridor.to_bits()));
    layer.paint(&faded(&canvas_for(canvas, shown), OPACITY), |cell| colour(cell).unwrap_or(rest));
}

/// Whether an overlay colours most of the map, so that a terrain left bare would pass for one of its colours.
pub const fn covers_all(overlay: Overlay) -> bool {
    matches!(overlay, Overlay::CostField | Overlay::FirstSource | Overlay::Regions)
}

/// The largest region keeps its colour to itself, since it borders most of the others.
pub const fn region_colour(rank: usize) -> Color32 {
    inks::class(if rank == 0 { 0 } else { 1 + (rank - 1) % (inks::CLASS_COUNT - 1) })
}

pub fn marks(canvas: &Canvas, editor: &Editor) {
    let Some((_, shown)) = editor.shading() else { return };
    let canvas = &canvas_for(canvas, &shown);
    // A watched search writes its own numbers in the cells.
    let numbers = |field, top| {
        if editor.tab().routes.inspector.is_none() {
            field_marks::numbers(canvas, field, top);
        }
    };
    match shown.answer {
        Shading::Costs { field, top, interval } => {
            field_marks::contours(canvas, field, *interval, *top);
            numbers(field, *top);
        }
        Shading::Arrows(field) => field_marks::arrows(canvas, field),
        Shading::Range { field, .. } => numbers(field, field.options().max_cost),
        Shading::FirstSource { claims, .. } => claims.iter().for_each(|claim| name_tag(canvas, claim)),
        _ => {}
    }
}

fn name_tag(canvas: &Canvas, claim: &Claim) {
    let position = canvas.transform.centre(claim.cell);
    canvas.painter.circle(position, space::S, theme::HIGHLIGHT, (1.5, theme::OUTLINE));
    canvas.tag(position + vec2(0.0, space::L), Align2::CENTER_TOP, &claim.name);
}

/// What the overlay says of a cell, in a few words.
pub fn reading(editor: &Editor, cell: Cell) -> Option<String> {
    let (choice, shown) = editor.shading().filter(|(_, shown)| shown.is_current)?;
    let cost = |field: &Field, whither: &str| {
        Some(field.cost(cell))
            .filter(|cost| cost.is_finite())
            .map(|cost| format!("{} {whither}", number(cost)))
    };
    match shown.answer {
        Shading::Costs { field, .. } if choice.ends == Ends::Starts => cost(field, "from the start"),
        Shading::Range { field, .. } => cost(field, "from the start"),
        Shading::Costs { field, .. } | Shading::Arrows(field) => cost(field, "to the goal"),
        Shading::Corridor(percentages) => {
            Some(format!("{}% dearer through here", number(percentages.as_ref()?.get(cell)?.into())))
        }
        Shading::FirstSource { owners, claims } => {
            let owner = *owners.get(editor.map().size().index(editor.map().size().check(cell).ok()?))?;
            Some(format!("{} is nearest", claims.get(owner as usize)?.name))
        }
        Shading::Regions { regions, ranks } => {
            let label = regions.label(cell)? as usize;
            Some(format!("region {}, {}", ranks[label] + 1, cells(regions.areas()[label].into())))
        }
        Shading::Fit(regions) => {
            Some(if regions.label(cell).is_some() { "fits" } else { "does not fit" }.to_owned())
        }
        Shading::Overestimates { percentages, .. } => {
            let percent = percentages.get(cell).filter(|&percent| percent > 0.0)?;
            Some(format!("estimate {}% too high", number(percent.into())))
        }
    }
}
