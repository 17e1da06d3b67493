//! Watching, scrubbing and comparing searches.

use egui::{Key, vec2};
use egui_kittest::kittest::Queryable;
use wayfield::{
    Algorithm, Cell,
    editor::routes::{Inspector, RoutesCommand},
    worker::Shade,
};

use super::{choose, meadow, swampy_meadow};
use crate::harness::{Window, blank_map};

fn inspector(window: &Window) -> &Inspector {
    window.editor().tab().routes.inspector.as_ref().unwrap()
}

fn shade(window: &Window, cell: (u32, u32)) -> Shade {
    inspector(window).run(0).unwrap().0.trace.shades_from(cell.into())[0]
}

fn watching_breadth_first() -> Window {
    let mut window = Window::new(meadow());
    choose(&mut window, "Algorithm", "Breadth-first");
    window.click("Watch the search");
    window.settle();
    window
}

#[test]
fn a_search_is_stepped_through_in_both_directions() {
    let mut window = watching_breadth_first();
    assert_eq!(shade(&window, (2, 6)), Shade::Visited);
    window.click("First step");
    assert_eq!([(2, 5), (2, 6)].map(|cell| shade(&window, cell)), [Shade::Frontier, Shade::Unseen]);
    window.key(Key::Period);
    window.key(Key::Period);
    assert_eq!(shade(&window, (2, 6)), Shade::Visited);
    window.key(Key::Comma);
    assert_eq!(shade(&window, (2, 6)), Shade::Frontier);
    assert!(window.shows("4 open") && window.shows("Open cell 2,6"));
    window.hover((2, 6));
    window.frames();
    assert!(window.shows("g 1   parent 2,5   open since step 1"));
    choose(&mut window, "Algorithm", "A*");
    window.hover((2, 5));
    window.frames();
    assert!(window.shows("g 0   h ") && window.shows("   f "));
}

#[test]
fn playing_starts_from_the_beginning_and_can_be_paused() {
    let mut window = watching_breadth_first();
    window.editor_mut().tab_mut().routes.inspector.as_mut().unwrap().playback.set_speed(1.0);
    window.click("Play the search");
    window.click("Pause the search");
    assert!(!inspector(&window).playback.is_playing() && !inspector(&window).shows_end(0));
    window.type_into("Speed", "1000000");
    window.key(Key::Enter);
    window.click("Play the search");
    window.wait_until(|editor| editor.tab().routes.inspector.as_ref().unwrap().playback.is_live());
    assert!(inspector(&window).shows_end(0));
}

#[test]
fn the_watched_search_follows_the_map() {
    let mut window = watching_breadth_first();
    window.editor_mut().edit("Paint", |map| map.set_terrain(Cell::new(2, 6), map.terrain_named("wall")?));
    window.settle();
    assert_eq!(shade(&window, (2, 6)), Shade::Unseen);
    let expanded = window.editor().tab().settled_answer(0).unwrap().expanded;
    assert_eq!(u64::from(inspector(&window).step()), expanded);
    window.command(RoutesCommand::Remove);
    assert!(window.editor().tab().routes.inspector.is_none());
}

#[test]
fn two_methods_share_the_canvas_and_the_timeline() {
    let mut window = Window::new(swampy_meadow());
    let whole = window.transform().viewport().width();
    window.click("Compare side by side");
    choose(&mut window, "Second algorithm", "Greedy best-first");
    assert!(window.transform().viewport().width() <= whole / 2.0);
    let cost =
        |pane| inspector(&window).run(pane).unwrap().0.outcome().unwrap().as_ref().unwrap().path.cost();
    assert_eq!([0, 1].map(cost), [Some(12.0), Some(15.0)]);
    window.key(Key::Home);
    window.key(Key::Period);
    assert_eq!([0, 1].map(|pane| inspector(&window).run(pane).unwrap().0.trace.step()), [1, 1]);
}

#[test]
fn the_second_method_is_in_sight_in_the_smallest_window() {
    let mut window = Window::sized(swampy_meadow(), vec2(1024.0, 640.0));
    window.key(Key::F7);
    window.settle();
    let list = window.get_by_label("Second algorithm").rect();
    assert!(list.bottom() < window.transform().viewport().bottom(), "{list:?}");
}

#[test]
fn the_table_of_all_methods_fills_in_and_a_row_picks_its_method() {
    let mut window = Window::new(swampy_meadow());
    window.click("Compare all methods…");
    window.settle();
    assert!(window.editor().routes.table.as_ref().unwrap().rows().all(|(_, trial)| trial.is_some()));
    assert!(window.shows("25.0%"));
    window.click("Depth-first");
    assert_eq!(window.editor().tab().routes.method.algorithm, Algorithm::Dfs);
    assert!(window.editor().routes.table.is_none());
}

#[test]
fn the_table_never_shows_another_map_s_figures() {
    for late_arrival in [meadow(), blank_map(4, 4)] {
        let mut window = Window::new(swampy_meadow());
        window.command(RoutesCommand::CompareAll);
        window.settle();
        assert!(window.shows("25.0%"));
        window.editor_mut().tabs.open("late arrival", late_arrival);
        window.settle();
        assert!(!window.shows("25.0%"));
    }
}
