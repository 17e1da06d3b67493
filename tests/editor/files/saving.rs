use std::{fs, path::Path};

use tempfile::tempdir;
use wayfield::{Map, editor::files::FilesCommand};

use super::desk::{Desk, walls_at};

#[test]
fn a_new_map_is_saved_under_a_chosen_name_and_remembered() {
    let folder = tempdir().unwrap();
    let mut desk = Desk::new(folder.path());
    desk.paint(1);
    desk.editor.run(FilesCommand::Save);
    desk.editor.answer_file_request(&folder.path().join("山路"), true);
    desk.settle();
    assert_eq!(desk.editor.title(), "山路.ron – Wayfield");
    assert_eq!(&Map::load(folder.path().join("山路.ron")).unwrap(), desk.editor.map());

    let mut next_launch = Desk::new(folder.path());
    next_launch.editor.start(Vec::new());
    next_launch.settle();
    assert_eq!(next_launch.editor.tab().name, "山路.ron");
}

#[test]
fn an_edit_during_a_save_stays_unsaved() {
    let folder = tempdir().unwrap();
    let mut desk = Desk::with_file(folder.path());
    desk.paint(1);
    desk.editor.run(FilesCommand::Save);
    desk.paint(2);
    desk.settle();
    assert!(desk.is_unsaved());
    assert_eq!(desk.on_disk(), walls_at(&[1]));
}

#[test]
fn saves_in_quick_succession_leave_the_newest() {
    let folder = tempdir().unwrap();
    let mut desk = Desk::with_file(folder.path());
    for x in 1..=5 {
        desk.paint(x);
        desk.editor.run(FilesCommand::Save);
    }
    desk.settle();
    assert!(!desk.is_unsaved() && desk.editor.question().is_none());
    assert_eq!(desk.on_disk(), walls_at(&[1, 2, 3, 4, 5]));
}

#[test]
fn saving_never_replaces_another_file_unasked() {
    let folder = tempdir().unwrap();
    let mut desk = Desk::with_file(folder.path());
    let (table, twin) = (folder.path().join("level.csv"), folder.path().join("level.csv.ron"));
    for file in [&table, &twin] {
        fs::write(file, "theirs").unwrap();
    }
    desk.editor.run(FilesCommand::SaveAs);
    desk.editor.answer_file_request(&table, true);
    desk.reply("Cancel");
    assert_eq!(fs::read_to_string(&twin).unwrap(), "theirs");

    desk.editor.run(FilesCommand::SaveAs);
    desk.editor.answer_file_request(Path::new("level.csv"), false);
    desk.reply("Replace");
    assert_eq!(Map::load(twin).unwrap(), walls_at(&[]));
    assert_eq!(fs::read_to_string(table).unwrap(), "theirs");
}

#[test]
fn a_bad_file_is_named_and_the_open_map_stays() {
    let folder = tempdir().unwrap();
    let mut desk = Desk::with_file(folder.path());
    desk.paint(1);
    let text = walls_at(&[]).to_ron().unwrap();
    fs::write(folder.path().join("cut.ron"), &text[..text.len() / 2]).unwrap();
    desk.editor.open_path(folder.path().join("cut.ron"));
    desk.settle();
    assert!(desk.has_notice("cut.ron: line ") && desk.has_notice("cut short"));
    assert_eq!((desk.editor.tabs.iter().len(), desk.editor.map()), (1, &walls_at(&[1])));
}

#[test]
fn linked_files_move_with_the_map() {
    let folder = tempdir().unwrap();
    let [old, new] = ["old", "new"].map(|name| folder.path().join(name));
    fs::create_dir_all(old.join("maps")).unwrap();
    let mut map = walls_at(&[]);
    map.source = Some(wayfield::map::Source::of(&map, old.join("art/level.tmx"), Default::default()));
    map.save(old.join("maps/level.ron")).unwrap();
    fs::rename(old, &new).unwrap();
    assert_eq!(
        Map::load(new.join("maps/level.ron")).unwrap().source.unwrap().path,
        new.join("art/level.tmx")
    );
}

#[cfg(unix)]
#[test]
fn saving_keeps_permissions_and_follows_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let real = folder.path().join("real.ron");
    walls_at(&[]).save(&real).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.ron", folder.path().join("map.ron")).unwrap();

    let mut desk = Desk::with_file(folder.path());
    desk.paint(1);
    desk.save();
    assert!(desk.file().is_symlink());
    assert_eq!(Map::load(&real).unwrap(), walls_at(&[1]));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);

    desk.editor.open_path(real);
    desk.settle();
    assert_eq!(desk.editor.tabs.iter().len(), 1, "one file opens in one tab, under any name");
}
