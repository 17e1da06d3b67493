//! Placing and dragging stops on the canvas.

use egui::{Event, Key, Modifiers, PointerButton};
use wayfield::{Cell, editor::routes::RoutesCommand, map::Route};

use super::{meadow, settled_cost};
use crate::harness::{Window, blank_map};

fn steps(window: &Window) -> Vec<&str> {
    window.editor().tab().document.history().steps().collect()
}

#[test]
fn a_map_without_a_route_offers_to_place_one_with_two_clicks() {
    let mut window = Window::new(blank_map(20, 12));
    assert!(window.shows("no route yet"));
    window.click("Place a route");
    window.drag(&[(1, 1)]);
    window.hover((4, 1));
    assert_eq!(settled_cost(&mut window, 0), Some(3.0));
    window.drag(&[(6, 3)]);
    assert_eq!(window.map().routes(), [Route::new("Route 1", Cell::new(1, 1), Cell::new(6, 3))]);
    assert_eq!(steps(&window), ["Add route"]);
}

#[test]
fn a_route_can_be_dragged_out_and_escape_takes_back_half_of_one() {
    let mut window = Window::new(blank_map(20, 12));
    window.key(Key::N);
    window.drag(&[(1, 1), (5, 1)]);
    window.key(Key::N);
    window.drag(&[(8, 8)]);
    window.key(Key::Escape);
    assert_eq!(window.map().routes(), [Route::new("Route 1", Cell::new(1, 1), Cell::new(5, 1))]);
    assert!(!window.editor().tab().document.is_editing());
}

#[test]
fn dragging_the_goal_moves_the_route_as_it_goes_and_paints_nothing() {
    let mut window = Window::new(meadow());
    window.button((12, 5), true, Modifiers::NONE);
    window.hover((15, 5));
    assert_eq!(settled_cost(&mut window, 0), Some(13.0));
    assert!(window.shows("+3"));
    window.button((16, 7), false, Modifiers::NONE);
    assert_eq!(settled_cost(&mut window, 0), Some(16.0));
    assert_eq!(steps(&window), ["Move goal"]);
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(*window.map(), meadow());
}

#[test]
fn escape_puts_a_dragged_start_back() {
    let mut window = Window::new(meadow());
    window.button((2, 5), true, Modifiers::NONE);
    window.hover((0, 0));
    assert_eq!(window.map().routes()[0].start, Cell::new(0, 0));
    window.key(Key::Escape);
    assert_eq!(*window.map(), meadow());
}

#[test]
fn waypoints_join_the_nearest_leg_and_a_right_click_removes_them() {
    let mut window = Window::new(meadow());
    for cell in [(10, 8), (4, 8)] {
        window.command(RoutesCommand::AddWaypoint);
        window.drag(&[cell]);
    }
    assert_eq!(window.map().routes()[0].waypoints, [Cell::new(4, 8), Cell::new(10, 8)]);
    assert_eq!(settled_cost(&mut window, 0), Some(16.0));
    for cell in [(4, 8), (12, 5)] {
        window.hover(cell);
        for pressed in [true, false] {
            let (pos, button) = (window.position(cell), PointerButton::Secondary);
            window.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        }
        window.frames();
    }
    let route = &window.map().routes()[0];
    assert_eq!((&route.waypoints[..], route.goals.len()), (&[Cell::new(10, 8)][..], 1));
}

#[test]
fn a_route_with_several_goals_ends_at_the_cheapest() {
    let mut window = Window::new(meadow());
    window.click("Add goal");
    window.drag(&[(2, 9)]);
    assert_eq!(settled_cost(&mut window, 0), Some(4.0));
}

#[test]
fn taking_hold_of_another_routes_stop_selects_that_route() {
    let mut map = meadow();
    map.set_route(None, Route::new("Other", Cell::new(2, 9), Cell::new(12, 9))).unwrap();
    let mut window = Window::new(map);
    window.drag(&[(12, 9)]);
    assert_eq!(window.editor().tab().selected_route().unwrap().0, 1);
    assert!(steps(&window).is_empty());
}
