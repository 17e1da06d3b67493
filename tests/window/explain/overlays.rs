use egui::{Key, Modifiers};
use strum::VariantArray;
use wayfield::{
    Algorithm, Cell, Heuristic, Rules,
    editor::explain::{ExplainCommand, Overlay},
    grid::Footprint,
    map::Route,
    search::Method,
};

use super::{fill_columns, forest_crossing, repaint};
use crate::harness::{Window, blank_map};

fn showing(map: wayfield::Map, overlay: Overlay) -> Window {
    let mut window = Window::new(map);
    window.click(overlay.label());
    window.settle();
    window
}

#[track_caller]
fn assert_reads(window: &mut Window, cell: (u32, u32), reading: &str) {
    window.settle();
    window.hover(cell);
    window.frames();
    assert!(window.shows(reading), "{cell:?} should read {reading:?}");
}

#[test]
fn the_cost_field_reads_differently_each_way() {
    let mut window = showing(forest_crossing(), Overlay::CostField);
    assert_reads(&mut window, (10, 4), "13 from the start");
    window.click("To goal");
    assert_reads(&mut window, (10, 4), "8 to the goal");
    window.press(Modifiers::ALT, Key::Num1);
    assert!(window.editor().shading().is_none());
}

#[test]
fn an_overlay_is_stale_from_the_moment_of_an_edit_until_it_is_redone() {
    let mut window = showing(forest_crossing(), Overlay::CostField);
    assert!(window.editor().shading().unwrap().1.is_current);
    repaint(&mut window, 9..11, "swamp");
    assert!(!window.editor().shading().unwrap().1.is_current);
    assert!(!window.editor().breakdown().unwrap().is_current);
    assert_reads(&mut window, (10, 4), "19 from the start");
}

#[test]
fn one_maps_overlay_is_never_laid_over_another() {
    let mut window = showing(forest_crossing(), Overlay::Regions);
    window.editor_mut().tabs.open("other", blank_map(20, 9)).explain.overlay = Some(Overlay::Regions);
    assert!(window.editor().shading().is_none() && window.editor().breakdown().is_none());
}

#[test]
fn the_range_follows_its_budget() {
    let mut window = showing(forest_crossing(), Overlay::Range);
    window.type_into("Budget", "1");
    window.key(Key::Enter);
    window.settle();
    assert!(window.shows("5 cells in reach"));
}

#[test]
fn the_corridor_says_what_a_cell_adds() {
    let mut map = blank_map(20, 9);
    map.set_routes(vec![Route::new("Raid", Cell::new(1, 4), Cell::new(11, 4))]).unwrap();
    assert_reads(&mut showing(map, Overlay::Corridor), (8, 2), "40% dearer through here");
}

#[test]
fn two_starts_share_out_a_fair_map_evenly() {
    let mut map = forest_crossing();
    map.set_route(None, Route::new("Defence", Cell::new(18, 4), Cell::new(1, 4))).unwrap();
    let mut window = showing(map, Overlay::FirstSource);
    assert!(window.shows("50.0%  Raid") && window.shows("50.0%  Defence"));
    assert_reads(&mut window, (10, 0), "Defence is nearest");
}

#[test]
fn regions_and_fit_need_no_route() {
    let mut map = blank_map(20, 9);
    fill_columns(&mut map, 9..10, "wall");
    map.set_rules(Rules { footprint: Footprint::Square(2), ..Rules::default() }).unwrap();
    let mut window = showing(map, Overlay::Regions);
    assert!(window.shows("2 regions"));
    assert_reads(&mut window, (12, 0), "region 1, 72 cells");
    window.click(Overlay::Fit.label());
    assert_reads(&mut window, (8, 0), "does not fit");
    window.command(ExplainCommand::Toggle(Overlay::Corridor));
    assert_eq!(window.editor().tab().explain.overlay, Some(Overlay::Fit));
}

#[test]
fn overestimates_follow_the_chosen_heuristic() {
    let mut window = showing(forest_crossing(), Overlay::Overestimates);
    assert!(window.shows("Manhattan never overestimates"));
    window.editor_mut().tab_mut().routes.method =
        Method { heuristic: Heuristic::LocalCost, ..Algorithm::Astar.into() };
    assert_reads(&mut window, (10, 4), "estimate 200% too high");
    assert!(window.shows("Local cost overestimates in 18 cells"));
}

#[test]
fn every_overlay_has_a_legend_and_survives_a_map_with_nothing_open() {
    let mut window = Window::new(forest_crossing());
    for terrain in ["grass", "wall"] {
        repaint(&mut window, 0..20, terrain);
        for &overlay in Overlay::VARIANTS {
            window.command(ExplainCommand::Toggle(overlay));
            window.settle();
            assert!(window.editor().shading().unwrap().1.is_current);
            window.click(&format!("Hide {}", overlay.label()));
            assert_eq!(window.editor().tab().explain.overlay, None);
        }
    }
    assert_eq!(window.notices(), [""; 0]);
}
