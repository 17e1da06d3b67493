use std::fs;

use tempfile::tempdir;

use super::desk::{Desk, walls_at};

#[test]
fn a_clean_map_reloads() {
    let folder = tempdir().unwrap();
    let mut desk = Desk::with_file(folder.path());
    walls_at(&[9]).save(desk.file()).unwrap();
    desk.wait_for("the reload", |desk| *desk.editor.map() == walls_at(&[9]));
    assert!(!desk.is_unsaved() && desk.editor.question().is_none());
}

#[test]
fn an_unsaved_map_asks_and_a_reload_can_be_undone() {
    let folder = tempdir().unwrap();
    let mut desk = Desk::with_file(folder.path());
    desk.paint(1);
    walls_at(&[9]).save(desk.file()).unwrap();
    desk.wait_for("the question", |desk| desk.editor.question().is_some());
    assert_eq!(*desk.editor.map(), walls_at(&[1]));
    desk.reply("Reload");
    assert_eq!(*desk.editor.map(), walls_at(&[9]));
    desk.editor.tab_mut().document.undo();
    assert_eq!((desk.editor.map(), desk.is_unsaved()), (&walls_at(&[1]), true));
}

#[test]
fn saving_over_another_program_s_change_asks_first() {
    let folder = tempdir().unwrap();
    let mut desk = Desk::with_file(folder.path());
    desk.paint(1);
    walls_at(&[9]).save(desk.file()).unwrap();
    desk.wait_for("the question", |desk| desk.editor.question().is_some());
    desk.reply("Keep mine");
    desk.save();
    assert_eq!(desk.on_disk(), walls_at(&[9]));
    desk.reply("Overwrite");
    assert_eq!((desk.on_disk(), desk.is_unsaved()), (walls_at(&[1]), false));
}

#[test]
fn a_file_rewritten_with_the_same_map_is_no_change() {
    let folder = tempdir().unwrap();
    let mut desk = Desk::with_file(folder.path());
    desk.paint(1);
    walls_at(&[]).save(desk.file()).unwrap();
    desk.save();
    assert!(desk.editor.question().is_none());
    assert_eq!(desk.on_disk(), walls_at(&[1]));
}

#[test]
fn a_map_whose_file_is_removed_or_ruined_counts_as_unsaved() {
    for ruin in
        [|desk: &Desk| fs::remove_file(desk.file()), |desk: &Desk| fs::write(desk.file(), "<<<<<<< HEAD")]
    {
        let folder = tempdir().unwrap();
        let mut desk = Desk::with_file(folder.path());
        ruin(&desk).unwrap();
        desk.wait_for("the warning", |desk| desk.has_notice("map.ron"));
        assert_eq!((desk.editor.map(), desk.is_unsaved()), (&walls_at(&[]), true));
    }
}
