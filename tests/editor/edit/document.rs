//! Steps, open edits and the two counters.

use std::panic::{AssertUnwindSafe, catch_unwind};

use wayfield::{
    Cell, Map,
    edit::Document,
    map::{CHUNK_SIDE, MapError},
};

use super::studio::{GRASS, WALL, blank};

fn wall(x: u32) -> impl Fn(&mut Map) -> Result<(), MapError> {
    move |map| map.set_terrain(Cell::new(x, 0), WALL)
}

fn weigh(weight: f32) -> impl Fn(&mut Map) -> Result<(), MapError> {
    move |map| map.set_weight(Cell::new(0, 0), weight)
}

#[test]
fn an_edit_that_fails_or_panics_half_way_leaves_nothing() {
    let mut document = Document::new(blank(4, 4));
    assert!(document.edit("Fail", |map| wall(0)(map).and(wall(9)(map))).is_err());
    let panicking = || document.edit("Panic", |map| wall(0)(map).map(|()| panic!("half-way")));
    assert!(catch_unwind(AssertUnwindSafe(panicking)).is_err());
    let open = document.begin("Stroke");
    assert!(document.amend(open, |map| wall(0)(map).and(wall(9)(map))).is_err());
    document.commit(open);
    assert_eq!((document.map(), document.version(), document.history().steps().len()), (&blank(4, 4), 0, 0));
}

#[test]
fn an_edit_that_changes_nothing_makes_no_step_and_keeps_redo() {
    let mut document = Document::new(blank(4, 4));
    document.edit("Wall", wall(0)).unwrap();
    document.undo();
    document.edit("There and back", |map| wall(1)(map).and(map.set_terrain(Cell::new(1, 0), GRASS))).unwrap();
    assert_eq!(document.history().redo_name(), Some("Wall"));
    assert!(!document.is_unsaved());
}

#[test]
fn an_open_edit_shows_at_once_but_is_not_what_gets_saved() {
    let mut document = Document::new(blank(4, 4));
    let open = document.begin("Stroke");
    document.amend(open, wall(0)).unwrap();
    assert_eq!(document.map().terrain().get(Cell::new(0, 0)), Some(WALL));
    assert_eq!(document.committed(), &blank(4, 4));
    document.abort(open);
    assert_eq!((document.map(), document.version()), (&blank(4, 4), 2));
}

#[test]
fn undo_during_a_stroke_takes_back_only_the_stroke_and_ends_it() {
    let mut document = Document::new(blank(4, 4));
    document.edit("Wall", wall(0)).unwrap();
    let before = document.map().clone();
    let open = document.begin("Stroke");
    document.amend(open, wall(1)).unwrap();
    document.undo();
    document.amend(open, wall(2)).unwrap();
    document.commit(open);
    assert_eq!(document.map(), &before);
}

#[test]
fn another_edit_during_a_stroke_keeps_both() {
    let mut document = Document::new(blank(4, 4));
    let open = document.begin("Stroke");
    document.amend(open, wall(1)).unwrap();
    document.edit("Wall", wall(0)).unwrap();
    assert!(document.history().steps().eq(["Stroke", "Wall"]));
}

#[test]
fn a_slider_drag_is_one_step_and_none_if_it_returns() {
    let mut document = Document::new(blank(4, 4));
    [2.0, 3.0, 4.0].into_iter().for_each(|weight| document.edit_merging("Weigh", weigh(weight)).unwrap());
    document.end_merging();
    [5.0, 4.0].into_iter().for_each(|weight| document.edit_merging("Weigh", weigh(weight)).unwrap());
    assert_eq!((document.history().steps().len(), document.version()), (1, 5));
}

#[test]
fn the_unsaved_mark_follows_the_revision_and_the_version_only_grows() {
    let mut document = Document::new(blank(4, 4));
    document.edit_merging("Weigh", weigh(2.0)).unwrap();
    document.mark_saved(document.revision());
    document.edit_merging("Weigh", weigh(3.0)).unwrap();
    assert!(document.is_unsaved());
    document.undo();
    assert!(!document.is_unsaved());
    document.undo();
    document.edit("Wall", wall(0)).unwrap();
    assert!(document.is_unsaved(), "another step at the same depth is not the saved one");
    assert_eq!(document.version(), 5);
}

#[test]
fn history_drops_its_oldest_steps_to_stay_under_its_cap() {
    let chunk_bytes = (CHUNK_SIDE * CHUNK_SIDE) as usize;
    let mut document = Document::with_byte_cap(blank(64, 4), 5 * chunk_bytes);
    (0..20).for_each(|x| document.edit("Wall", wall(x)).unwrap());
    let history = document.history();
    assert!(history.bytes() <= 5 * chunk_bytes);
    assert_eq!((history.steps().len(), history.dropped()), (4, 16));
    document.jump(0);
    assert_eq!([15, 16].map(|x| document.map().terrain().get(Cell::new(x, 0))), [Some(WALL), Some(GRASS)]);
}

#[test]
fn a_step_larger_than_the_cap_can_still_be_undone() {
    let mut document = Document::with_byte_cap(blank(4, 4), 0);
    document.edit("Wall", wall(0)).unwrap();
    document.undo();
    assert_eq!(document.map(), &blank(4, 4));
}
