use egui::{Key, Shape};
use wayfield::editor::workspace::{WorkspaceCommand, read_picture};

use crate::harness::{Window, blank_map};

/// A window on a 40×30 map with a 200×100 picture.
fn tracing() -> Window {
    let mut window = Window::new(blank_map(40, 30));
    let path = window.path("plan.png");
    image::RgbImage::new(200, 100).save(&path).unwrap();
    window.command(WorkspaceCommand::AddReference);
    window.type_into("Path", path.to_str().unwrap());
    window.click("Open");
    window.settle();
    window
}

/// Where the picture and the map's one tile are drawn, the lower first.
fn layers(window: &Window) -> Vec<egui::Rect> {
    let meshes = window.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Mesh(mesh) if mesh.texture_id != Default::default() => Some(mesh.calc_bounds()),
        _ => None,
    });
    meshes.collect()
}

#[test]
fn a_picture_is_fitted_under_the_map_and_can_go_over_it() {
    let mut window = tracing();
    let map = window.transform().rect(window.map().size().rect());
    let picture = window.transform().rect(wayfield::grid::Rect { left: 0, top: 5, right: 40, bottom: 25 });
    let is_near = |a: egui::Rect, b: egui::Rect| a.min.distance(b.min) + a.max.distance(b.max) < 0.01;
    assert!(matches!(layers(&window)[..], [a, b] if is_near(a, picture) && is_near(b, map)));
    window.click("Over");
    assert!(matches!(layers(&window)[..], [a, b] if is_near(a, map) && is_near(b, picture)));
}

#[test]
fn its_settings_are_part_of_the_map_and_can_be_undone() {
    let mut window = tracing();
    window.type_into("Offset x", "3.5");
    window.key(Key::Enter);
    assert_eq!(window.map().reference.as_ref().unwrap().offset, [3.5, 5.0]);
    window.command(WorkspaceCommand::RemoveReference);
    assert_eq!(layers(&window).len(), 1);
    window.editor_mut().tab_mut().document.jump(1);
    assert_eq!(window.map().reference.as_ref().unwrap().offset, [0.0, 5.0]);
}

#[test]
fn a_file_that_is_no_picture_is_refused_and_a_lost_one_is_named() {
    let mut window = tracing();
    let (text, map) = (window.path("notes.png"), window.map().clone());
    std::fs::write(&text, "not a picture").unwrap();
    window.editor_mut().add_reference(text);
    assert!(window.notices()[0].contains("notes.png"));
    assert_eq!(*window.map(), map);

    drop(window);
    assert!(Window::new(map).shows("plan.png: "));
}

#[test]
fn a_picture_too_large_for_a_texture_is_shrunk_but_keeps_its_size_on_the_map() {
    let picture = read_picture(&tracing().path("plan.png"), 50).unwrap();
    assert_eq!((picture.size, picture.pixels.dimensions()), ([200, 100], (50, 25)));
}
