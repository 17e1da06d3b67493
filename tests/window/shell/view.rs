use egui::{Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, TouchPhase, Vec2, vec2};
use wayfield::{Cell, Map, Size, editor::workspace::WorkspaceCommand};

use crate::harness::{Queryable, Window, blank_map};

fn scroll(window: &mut Window, unit: MouseWheelUnit, delta: Vec2) {
    let (phase, source) = (TouchPhase::Move, MouseWheelSource::Unknown);
    window.event(Event::MouseWheel { unit, delta, phase, source, modifiers: Modifiers::NONE });
    window.frames();
}

fn drag_by(window: &mut Window, button: PointerButton, by: Vec2) {
    let (from, modifiers) = (window.transform().viewport().center(), Modifiers::NONE);
    // All in one frame, as a quick flick arrives.
    window.input_mut().events.extend([
        Event::PointerMoved(from),
        Event::PointerButton { pos: from, button, pressed: true, modifiers },
        Event::PointerMoved(from + by),
        Event::PointerButton { pos: from + by, button, pressed: false, modifiers },
    ]);
    window.frames();
}

#[test]
fn the_wheel_zooms_about_the_pointer_even_in_the_far_corner_of_a_huge_map() {
    let mut window = Window::new(blank_map(32_768, 4_096));
    let cell = (32_700, 4_000);
    let (before, zoom) = (window.position(cell), window.transform().zoom());
    window.hover(cell);
    for _ in 0..4 {
        scroll(&mut window, MouseWheelUnit::Line, vec2(0.0, 10.0));
    }
    assert!(window.transform().zoom() > 1000.0 * zoom);
    assert!(window.position(cell).distance(before) < 0.5);
    assert_eq!(window.editor().hovered, Some(cell.into()));
}

#[test]
fn the_middle_button_space_and_the_trackpad_pan_without_painting() {
    let mut window = Window::new(blank_map(40, 30));
    let (start, by) = (window.position((0, 0)), vec2(30.0, -20.0));
    drag_by(&mut window, PointerButton::Middle, by);
    window.key_down(Key::Space);
    window.frames();
    drag_by(&mut window, PointerButton::Primary, by);
    window.key_up(Key::Space);
    scroll(&mut window, MouseWheelUnit::Point, by);
    assert!(window.position((0, 0)).distance(start + 3.0 * by) < 0.01);
    assert_eq!(window.editor().tab().document.version(), 0);
    window.key(Key::Num0);
    assert_eq!(window.position((0, 0)), start);
}

#[test]
fn the_map_cannot_be_lost_off_the_canvas() {
    let mut window = Window::new(blank_map(40, 30));
    drag_by(&mut window, PointerButton::Middle, vec2(90_000.0, -90_000.0));
    assert!(!window.transform().visible().is_empty());
}

#[test]
fn the_minimap_appears_when_zoomed_in_and_moves_the_view() {
    let mut window = Window::new(blank_map(400, 400));
    assert!(!window.shows("Minimap overview"));
    window.command(WorkspaceCommand::ActualSize);
    let corner = window.get_by_label("Minimap overview").rect().lerp_inside([0.1, 0.9]);
    window.hover_at(corner);
    window.drag_at(corner);
    window.drop_at(corner);
    window.frames();
    assert!(window.transform().visible().contains(Cell::new(40, 360)));
    assert_eq!(window.editor().tab().document.version(), 0);
}

#[test]
fn the_arrow_keys_move_a_cursor_that_the_view_follows() {
    let mut window = Window::new(blank_map(400, 400));
    window.command(WorkspaceCommand::ActualSize);
    window.key(Key::ArrowUp);
    (0..6).for_each(|_| window.press(Modifiers::COMMAND, Key::ArrowRight));
    assert_eq!(window.editor().hovered, Some(Cell::new(260, 199)));
    assert!(window.transform().visible().contains(Cell::new(260, 199)));
    assert!(window.shows("260,199"));
}

#[test]
fn the_map_keeps_most_of_the_width_of_any_window() {
    for size in [vec2(1024.0, 640.0), vec2(1280.0, 720.0), vec2(1920.0, 1080.0)] {
        let window = Window::sized(wayfield::Map::from_ron(wayfield::samples::ALL[0].ron).unwrap(), size);
        let canvas = window.transform().viewport();
        assert!(canvas.width() >= 0.65 * size.x, "{canvas:?} in {size:?}");
        assert_eq!(window.transform().visible(), window.map().size().rect());
    }
}

#[test]
fn a_window_with_no_room_for_the_map_still_takes_input() {
    for size in [vec2(400.0, 250.0), vec2(30.0, 20.0)] {
        let mut window = Window::sized(blank_map(400, 400), size);
        window.command(WorkspaceCommand::ActualSize);
        window.key(Key::ArrowDown);
        assert!(window.editor().hovered.is_some());
        for dialog in [WorkspaceCommand::Samples, WorkspaceCommand::Shortcuts, WorkspaceCommand::Palette] {
            window.command(dialog);
            window.key(Key::Escape);
            assert_eq!(window.editor().workspace.dialog, None);
        }
    }
}

#[test]
fn a_maze_of_ones_goes_without_cost_numbers() {
    let writes_costs = |costs: [u8; 2]| {
        let window = Window::new(Map::from_costs(Size::new(2, 1).unwrap(), &costs).unwrap());
        let cell = window.transform().cell_rect((0, 0).into());
        let mut shapes = window.output().shapes.iter().map(|clipped| &clipped.shape);
        shapes.any(|shape| matches!(shape, egui::Shape::Text(text) if cell.contains(text.pos)))
    };
    assert_eq!([[1, 0], [1, 2], [3, 0]].map(writes_costs), [false, true, true]);
}
