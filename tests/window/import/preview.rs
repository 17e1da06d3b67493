//! Choosing how a file is read.

use egui::Key;

use super::{click, first_row, previewing};

const X: f64 = f64::INFINITY;

#[test]
fn a_clear_file_needs_one_click_and_is_never_saved_over() {
    let (mut window, path) = previewing("costs.csv", "1,2.5,0\n");
    assert!(window.shows("3×1 cells"));
    click(&mut window, "Import");
    assert_eq!(
        (first_row(&window), window.editor().tab().title()),
        (vec![1.0, 2.5, X], "costs.csv".to_owned())
    );
    assert_eq!(window.map().source.as_ref().map(|source| &source.path), Some(&path));
    assert_eq!(window.editor().tab().file.path(), None);
}

#[test]
fn labels_must_be_priced_first() {
    let (mut window, _) = previewing("level.csv", "1,W,X,Y\n1,W,X,Y\n");
    assert!(window.shows("no cost for 3 values"));
    window.key(Key::Enter);
    assert!(window.editor().import.preview().is_some());
    click(&mut window, "Block X");
    window.type_into("Name of W", "water");
    window.type_into("Cost of W", "4.5");
    window.settle();
    click(&mut window, "The rest cost 1");
    click(&mut window, "Import");
    assert_eq!(first_row(&window), [1.0, 4.5, X, 1.0]);
    assert!(window.editor().tab().document.is_unsaved() && window.map().terrain_named("water").is_ok());
}

#[test]
fn one_of_several_layers_must_be_chosen() {
    let (mut window, _) = previewing("both.json", r#"{"day": [[1, 0]], "night": [[0, 3]]}"#);
    assert!(window.shows("several ways"));
    click(&mut window, "night");
    click(&mut window, "Swap open and blocked");
    click(&mut window, "Import");
    assert_eq!(first_row(&window), [1.0, X]);
}

#[test]
fn a_bad_or_cancelled_file_leaves_the_open_map_alone() {
    let (window, _) = previewing("ragged.csv", "1,1\n1\n");
    assert!(window.notices()[0].contains("ragged.csv: line 2") && window.editor().import.preview().is_none());
    let (mut window, _) = previewing("fine.csv", "1,1\n");
    window.key(Key::Escape);
    assert!(window.editor().import.preview().is_none());
    assert_eq!(window.map().size().to_string(), "4×4");
}
