//! The side panel and the table of units.

use egui::{Key, vec2};
use wayfield::{
    Cell, Map,
    editor::routes::RoutesCommand,
    grid::{Footprint, Moves, Rect},
    map::{Expectation, WorldFrame},
};

use super::{choose, meadow, settled_cost, swampy_meadow};
use crate::harness::{Window, blank_map};

fn build_wall(map: &mut Map) -> Result<(), wayfield::map::MapError> {
    let wall = map.terrain_named("wall")?;
    map.terrain_mut().fill(Rect::spanning(Cell::new(8, 0), Cell::new(8, 11)), wall);
    Ok(())
}

#[test]
fn it_says_whether_the_path_is_the_cheapest_and_by_how_much_it_is_not() {
    let mut window = Window::new(swampy_meadow());
    assert!(window.shows("Cost 12") && window.shows("cheapest"));
    choose(&mut window, "Algorithm", "Breadth-first");
    assert!(
        window.shows("Cost 15") && window.shows("25.0% dearer") && window.shows("3 more than the cheapest")
    );
    assert!(window.shows("the fewest steps"));
}

#[test]
fn a_heuristic_that_overestimates_is_told_apart_from_one_that_is_replaced() {
    let mut window = Window::new(meadow());
    choose(&mut window, "Heuristic", "Local cost");
    assert!(window.shows("uses Manhattan instead"));
    choose(&mut window, "Algorithm", "A*");
    assert!(window.shows("the method does not promise it"));
}

#[test]
fn a_refusal_is_shown_in_place_of_the_path() {
    let mut map = blank_map(80, 80);
    map.set_routes(meadow().routes().to_vec()).unwrap();
    let mut window = Window::new(map);
    choose(&mut window, "Algorithm", "Floyd–Warshall");
    assert!(window.shows("No answer") && window.shows("use another algorithm"));
    assert_eq!(window.editor().tab().shown_answer(0), None);
}

#[test]
fn rules_are_saved_with_the_map_and_move_the_route() {
    let mut window = Window::new(swampy_meadow());
    choose(&mut window, "Moves", "8 ways");
    window.click("More rules");
    choose(&mut window, "Diagonal", "Costs 1");
    assert_eq!((window.map().rules().moves, settled_cost(&mut window, 0)), (Moves::Eight, Some(10.0)));
}

#[test]
fn an_expectation_passes_and_fails_as_the_map_changes() {
    let mut window = Window::new(meadow());
    choose(&mut window, "Expectation", "Cost at most");
    assert_eq!(window.map().routes()[0].expectation, Some(Expectation::CostAtMost(10.0)));
    assert!(window.shows("Patrol passes"));
    window.editor_mut().edit("Paint", build_wall);
    window.settle();
    assert!(window.shows("Patrol fails") && window.shows("cut off"));
    window.command(RoutesCommand::Nearest);
    assert_eq!(settled_cost(&mut window, 0), Some(5.0));
    assert!(window.shows("Patrol fails") && window.shows("partial"));
}

#[test]
fn routes_are_copied_renamed_and_removed_but_never_share_a_name() {
    let mut window = Window::new(meadow());
    let names =
        |window: &Window| window.map().routes().iter().map(|route| route.name.clone()).collect::<Vec<_>>();
    window.click("Duplicate route");
    window.type_into("Route name", "Patrol");
    assert_eq!(names(&window), ["Patrol", "Patrol 2"]);
    window.type_into("Route name", " Raid ");
    window.key(Key::Enter);
    window.click("Patrol");
    window.click("Remove route");
    assert_eq!(names(&window), ["Raid"]);
}

#[test]
fn a_copy_leaves_the_other_routes_in_their_places_and_so_their_colours() {
    let mut window = Window::new(meadow());
    window.click("Duplicate route");
    window.click("Patrol");
    window.click("Duplicate route");
    let names: Vec<_> = window.map().routes().iter().map(|route| &route.name).collect();
    assert_eq!(names, ["Patrol", "Patrol 2", "Patrol 3"]);
    assert_eq!(window.editor().tab().selected_route().unwrap().0, 2);
}

#[test]
fn a_unit_with_its_own_costs_and_footprint_takes_its_own_path() {
    let mut window = Window::new(swampy_meadow());
    window.click("Units…");
    window.click("Add unit");
    window.type_into("Name of unit 1", "frog");
    window.type_into("Cost of swamp for frog", "0.5");
    window.type_into("Cost of road for frog", "dear");
    choose(&mut window, "Footprint for frog", "Round");
    window.click("Done");
    let frog = window.map().profile("frog").unwrap();
    assert_eq!((frog.costs.len(), frog.rules.footprint), (1, Some(Footprint::Round(1.0))));
    choose(&mut window, "Unit", "frog");
    assert_eq!(settled_cost(&mut window, 0), Some(9.5));
}

#[test]
fn a_radius_in_metres_is_a_whole_number_of_cells_where_it_should_be() {
    let mut map = meadow();
    map.set_frame(Some(WorldFrame { cell_size: [0.05; 2], unit: "m".into(), ..Default::default() })).unwrap();
    let mut window = Window::new(map);
    assert!(window.shows("0.5 m"));
    window.click("More rules");
    window.click("Round");
    window.type_into("Radius in world units", "0.3");
    window.key(Key::Enter);
    assert_eq!(window.map().rules().footprint, Footprint::Round(6.0));
}

#[test]
fn nothing_widens_the_side_panel_of_the_smallest_window() {
    let mut map = meadow();
    map.set_frame(Some(WorldFrame { unit: "m".into(), ..Default::default() })).unwrap();
    let mut window = Window::sized(map, vec2(1024.0, 640.0));
    let canvas = window.transform().viewport().width();
    choose(&mut window, "Algorithm", "A*");
    for control in ["Stops", "Path options", "Watch the search", "More rules", "Round"] {
        window.click(control);
    }
    window.settle();
    assert_eq!(window.transform().viewport().width(), canvas);
}
