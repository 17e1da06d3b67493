use std::fs;

use tempfile::tempdir;

use super::desk::{Desk, walls_at};

/// Leaves an unsaved wall in column 1 of `map.ron` behind.
fn abandon_work(folder: &std::path::Path) {
    Desk::with_file(folder).paint(1);
}

#[test]
fn a_copy_follows_the_edits_until_they_are_saved() {
    let folder = tempdir().unwrap();
    let mut desk = Desk::with_file(folder.path());
    desk.paint(1);
    desk.paint(2);
    desk.wait_for("the copy", |desk| desk.copies() == [walls_at(&[1, 2])]);
    desk.save();
    desk.wait_for("its removal", |desk| desk.copies().is_empty());
}

#[test]
fn running_editors_leave_each_other_s_copies_alone() {
    let folder = tempdir().unwrap();
    let mut first = Desk::with_file(folder.path());
    first.paint(1);
    first.wait_for("the copy", |desk| !desk.copies().is_empty());
    let mut second = Desk::new(folder.path());
    assert!(!second.editor.offer_abandoned_work());
    drop(second);
    assert_eq!(first.copies(), [walls_at(&[1])]);
}

#[test]
fn a_copy_is_kept_until_it_is_discarded() {
    let folder = tempdir().unwrap();
    abandon_work(folder.path());
    for (reply, copies_left) in [("Later", 1), ("Recover", 1), ("Discard", 0)] {
        let mut desk = Desk::new(folder.path());
        desk.editor.start(Vec::new());
        desk.reply(reply);
        drop(desk);
        assert_eq!(Desk::new(folder.path()).copies().len(), copies_left, "{reply}");
    }
}

#[test]
fn a_recovered_map_does_not_overwrite_a_file_changed_since() {
    let folder = tempdir().unwrap();
    abandon_work(folder.path());
    let mut desk = Desk::new(folder.path());
    walls_at(&[9]).save(desk.file()).unwrap();
    desk.editor.offer_abandoned_work();
    desk.reply("Recover");
    desk.reply("Keep mine");
    desk.save();
    assert_eq!((desk.editor.map(), desk.on_disk()), (&walls_at(&[1]), walls_at(&[9])));
}

#[test]
fn a_copy_that_cannot_be_written_is_reported_and_tried_again() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("data"), "a file where the folder should be").unwrap();
    let mut desk = Desk::new(folder.path());
    desk.paint(1);
    desk.wait_for("the message", |desk| desk.has_notice("No recovery copy can be kept"));
    fs::remove_file(folder.path().join("data")).unwrap();
    desk.wait_for("the next try", |desk| desk.copies().len() == 1);
}
