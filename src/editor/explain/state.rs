//! What each tab asks, and the answers for the active one.

use std::{path::PathBuf, sync::Arc};

use super::{
    Breakdown, Ends, Overlay, OverlayChoice, Shading, Shown, breakdown::Plotted, computed::Computed,
    scene::Scene,
};
use crate::{
    analysis::{Detour, NoPath, Verdict, best_through, judge, why_no_path},
    editor::{Editor, Tab},
    grid::{Cell, Size},
    search::{Regions, Status},
};

/// What the user wants explained on one map.
pub struct TabExplain {
    pub overlay: Option<Overlay>,
    pub ends: Ends,
    /// The movement range's budget, which is given a value to suit the route when first shown.
    pub budget: Option<f64>,
    /// The corridor's width, in percent over the best.
    pub corridor: f32,
    pub probe: Probe,
    pub shades_blockage: bool,
    pub loaded: Option<LoadedPath>,
}

impl Default for TabExplain {
    fn default() -> Self {
        Self {
            overlay: None,
            ends: Ends::default(),
            budget: None,
            corridor: 10.0,
            probe: Probe::Off,
            shades_blockage: true,
            loaded: None,
        }
    }
}

/// The cell of which "Why not through here?" is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Probe {
    Off,
    /// The one under the pointer.
    Following,
    Pinned(Cell),
}

/// Another program's path. It equals only its own clones.
#[derive(Clone)]
pub struct LoadedPath {
    pub file: PathBuf,
    pub(super) points: Arc<[[i64; 2]]>,
}

impl LoadedPath {
    /// Its cells, legal or not. Those left of or above the map are drawn on its edge.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let on_map = |at: i64| at.clamp(0, Size::MAX_SIDE.into()) as u32;
        self.points.iter().map(move |&[x, y]| Cell::new(on_map(x), on_map(y)))
    }
}

impl PartialEq for LoadedPath {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.points, &other.points)
    }
}

/// Why the selected route has no path, with the regions that the reason names.
pub struct Blockage {
    pub why: NoPath,
    pub regions: Regions,
}

/// Only the active tab has answers, so that large fields never pile up.
pub struct ExplainState {
    breakdown: Computed<Plotted, Breakdown>,
    blockage: Computed<(), Option<Blockage>>,
    shading: Computed<OverlayChoice, Shading>,
    detour: Computed<Cell, Option<Detour>>,
    verdict: Computed<LoadedPath, Verdict>,
}

impl Default for ExplainState {
    fn default() -> Self {
        Self {
            breakdown: Computed::new("Plotting the path", Breakdown::of),
            blockage: Computed::new("Explaining the lack of a path", |scene, (), control| {
                scene.with_planner(control, |planner| {
                    let why = why_no_path(planner, scene.query()?, control)?;
                    Ok(why.map(|why| Blockage { why, regions: planner.regions().clone() }))
                })
            }),
            shading: Computed::new("Drawing the overlay", Shading::of),
            detour: Computed::new("Finding the detour", |scene, &cell, control| {
                scene.with_planner(control, |planner| best_through(planner, scene.query()?, cell, control))
            }),
            verdict: Computed::new("Judging the path", |scene, loaded, control| {
                scene.with_planner(control, |planner| judge(planner, &loaded.points, control))
            }),
        }
    }
}

impl Editor {
    /// The selected route's cost along its length.
    pub fn breakdown(&self) -> Option<Shown<'_, Breakdown>> {
        self.explain.breakdown.shown(self.tab()).map(|(_, shown)| shown)
    }

    pub fn blockage(&self) -> Option<Shown<'_, Blockage>> {
        let (_, shown) = self.explain.blockage.shown(self.tab())?;
        Some(Shown { answer: shown.answer.as_ref()?, serial: shown.serial, is_current: shown.is_current })
    }

    /// The chosen overlay's numbers, with the settings that they were worked out for.
    pub fn shading(&self) -> Option<(&OverlayChoice, Shown<'_, Shading>)> {
        let shown = self.explain.shading.shown(self.tab());
        shown.filter(|(choice, _)| Some(choice.overlay) == self.tab().explain.overlay)
    }

    /// How far the work on the overlay has come, while there is any.
    pub fn shading_progress(&self) -> Option<f32> {
        self.explain.shading.progress()
    }

    /// The probed cell, and the best path through it if there is one.
    pub fn detour(&self) -> Option<(&Cell, Shown<'_, Option<Detour>>)> {
        self.explain.detour.shown(self.tab())
    }

    pub fn verdict(&self) -> Option<(&LoadedPath, Shown<'_, Verdict>)> {
        let shown = self.explain.verdict.shown(self.tab());
        shown.filter(|&(loaded, _)| Some(loaded) == self.tab().explain.loaded.as_ref())
    }
}

pub(in crate::editor) fn poll(editor: &mut Editor) {
    let waker = editor.waker().clone();
    let Editor { tabs, explain, notices, hovered, .. } = editor;
    let tab = tabs.active();
    let scene = Scene::of(tab);
    let answer = tab.selected_route().and_then(|(index, _)| tab.shown_answer(index));

    match answer.clone().filter(|(answer, _)| !answer.path.points.is_empty()) {
        Some((_, false)) => explain.breakdown.outdate(notices),
        plotted => {
            explain.breakdown.follow(&scene, plotted.map(|(answer, _)| Plotted(answer)), &waker, notices)
        }
    }
    let is_blocked = answer.is_some_and(|(answer, _)| answer.status != Status::Found);
    explain.blockage.follow(&scene, is_blocked.then_some(()), &waker, notices);
    explain.shading.follow(&scene, overlay_choice(tab), &waker, notices);
    explain.detour.follow(&scene, probed_cell(tab, *hovered), &waker, notices);
    explain.verdict.follow(&scene, tab.explain.loaded.clone(), &waker, notices);
}

pub(in crate::editor) fn is_busy(editor: &Editor) -> bool {
    let ExplainState { breakdown, blockage, shading, detour, verdict } = &editor.explain;
    breakdown.is_busy() || blockage.is_busy() || shading.is_busy() || detour.is_busy() || verdict.is_busy()
}

fn overlay_choice(tab: &Tab) -> Option<OverlayChoice> {
    let TabExplain { overlay, ends, budget, .. } = tab.explain;
    let overlay = overlay.filter(|overlay| !overlay.needs_route() || tab.selected_route().is_some())?;
    Some(OverlayChoice { overlay, ends, budget: budget.unwrap_or_default() })
}

fn probed_cell(tab: &Tab, hovered: Option<Cell>) -> Option<Cell> {
    let cell = match tab.explain.probe {
        Probe::Off => None,
        Probe::Following => hovered,
        Probe::Pinned(cell) => Some(cell),
    };
    cell.filter(|&cell| tab.map().size().contains(cell) && tab.selected_route().is_some())
}
