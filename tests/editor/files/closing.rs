use tempfile::tempdir;
use wayfield::editor::Request;

use super::desk::{Desk, walls_at};

fn has_quit(desk: &mut Desk) -> bool {
    desk.settle();
    desk.editor.take_requests().contains(&Request::Quit)
}

#[test]
fn closing_an_unsaved_tab_asks_first() {
    for (reply, still_open, walls) in
        [("Cancel", true, &[][..]), ("Don't save", false, &[]), ("Save", false, &[1])]
    {
        let folder = tempdir().unwrap();
        let mut desk = Desk::with_file(folder.path());
        let tab = desk.editor.tab().id();
        desk.paint(1);
        desk.editor.request_close(tab);
        desk.reply(reply);
        assert_eq!(
            (desk.editor.tabs.get(tab).is_some(), desk.on_disk()),
            (still_open, walls_at(walls)),
            "{reply}"
        );
    }
}

#[test]
fn quitting_waits_until_every_map_is_saved() {
    let folder = tempdir().unwrap();
    let mut desk = Desk::with_file(folder.path());
    desk.paint(1);
    desk.editor.tabs.open("Untitled", walls_at(&[]));
    desk.paint(2);

    desk.editor.request_quit();
    assert!(!has_quit(&mut desk));
    desk.reply("Save");
    assert_eq!(desk.on_disk(), walls_at(&[1]));
    desk.editor.cancel_file_request();
    assert!(!has_quit(&mut desk), "the untitled map has no file yet");

    desk.editor.request_quit();
    desk.settle();
    desk.reply("Save");
    desk.editor.answer_file_request(&folder.path().join("second.ron"), true);
    assert!(has_quit(&mut desk));
    assert_eq!(wayfield::Map::load(folder.path().join("second.ron")).unwrap(), walls_at(&[2]));
}

#[test]
fn work_thrown_away_on_quitting_is_not_offered_again() {
    let folder = tempdir().unwrap();
    let mut desk = Desk::with_file(folder.path());
    desk.paint(1);
    desk.editor.request_quit();
    desk.settle();
    desk.reply("Don't save");
    assert!(has_quit(&mut desk));
    drop(desk);
    assert!(!Desk::new(folder.path()).editor.offer_abandoned_work());
}
