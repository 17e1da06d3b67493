//! Faults that need a process of their own. Each test runs itself again as the victim.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::{CommandExt, ExitStatusExt},
    },
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

use tempfile::{TempDir, tempdir};

use super::desk::{Desk, walls_at};

const VICTIM_FOLDER: &str = "WAYFIELD_VICTIM_FOLDER";
/// Files may hold a few blocks, which is less than the map needs.
const SMALL_DISK: &str = "ulimit -c 0; ulimit -f 4;";

/// The folder to work in, if this process is the victim.
fn victim_folder() -> Option<PathBuf> {
    env::var_os(VICTIM_FOLDER).map(PathBuf::from)
}

/// Runs the calling test in `program`, after the shell commands in `setup`.
fn victim(program: &Path, folder: &TempDir, setup: &str) -> Command {
    let mut command = Command::new("sh");
    command.arg("-c").arg(format!("{setup} exec \"$@\"")).arg("sh").arg(program);
    command.args(["--exact", "--nocapture", thread::current().name().unwrap()]);
    command.env(VICTIM_FOLDER, folder.path()).current_dir(folder).stdout(Stdio::piped());
    command
}

fn folder_with_map() -> TempDir {
    let folder = tempdir().unwrap();
    walls_at(&[]).save(folder.path().join("map.ron")).unwrap();
    folder
}

fn fail_to_save(folder: &Path, cause: &str) {
    let mut desk = Desk::with_file(folder);
    desk.paint(1);
    desk.save();
    assert!(desk.has_notice("Could not save") && desk.has_notice(cause), "{:?}", desk.editor.notices);
    assert_eq!((desk.editor.map(), desk.is_unsaved()), (&walls_at(&[1]), true));
}

fn assert_passes_and_keeps_the_file(mut victim: Command, folder: &TempDir) {
    let report = String::from_utf8(victim.output().unwrap().stdout).unwrap();
    assert!(report.contains("ok. 1 passed"), "{report}");
    assert_eq!(Desk::new(folder.path()).on_disk(), walls_at(&[]));
    let names: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert!(names.iter().all(|name| name == "map.ron" || name == "data"), "{names:?}");
}

#[test]
fn a_disk_that_fills_up_keeps_the_old_file() {
    if let Some(folder) = victim_folder() {
        return fail_to_save(&folder, "too large");
    }
    let folder = folder_with_map();
    let victim = victim(&env::current_exe().unwrap(), &folder, &format!("trap '' XFSZ; {SMALL_DISK}"));
    assert_passes_and_keeps_the_file(victim, &folder);
}

#[test]
fn a_read_only_folder_keeps_the_old_file() {
    const NOBODY: u32 = 65_534;
    if let Some(folder) = victim_folder() {
        return fail_to_save(&folder, "ermission denied");
    }
    let (folder, public) = (folder_with_map(), tempdir().unwrap());
    let set_mode = |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    // No folder is read-only to root, so the victim is another user, who needs a program that it may run.
    let program = public.path().join("victim");
    assert!(Command::new("cp").arg(env::current_exe().unwrap()).arg(&program).status().unwrap().success());
    let mut victim = victim(&program, &folder, "");
    if program.metadata().unwrap().uid() == 0 {
        victim.uid(NOBODY).gid(NOBODY);
    }
    set_mode(public.path(), 0o755);
    set_mode(&folder.path().join("map.ron"), 0o666);
    set_mode(folder.path(), 0o555);
    assert_passes_and_keeps_the_file(victim, &folder);
    set_mode(folder.path(), 0o700);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = folder_with_map();
    fs::set_permissions(folder.path().join("map.ron"), fs::Permissions::from_mode(0o444)).unwrap();
    fail_to_save(folder.path(), "read-only");
    assert_eq!(Desk::new(folder.path()).on_disk(), walls_at(&[]));
}

#[test]
fn a_kill_half_way_through_a_save_keeps_the_old_file() {
    if let Some(folder) = victim_folder() {
        return walls_at(&[1]).save(folder.join("map.ron")).unwrap();
    }
    let folder = folder_with_map();
    // The system kills the victim at the write that passes the limit.
    let outcome = victim(&env::current_exe().unwrap(), &folder, SMALL_DISK).output().unwrap();
    assert!(outcome.status.signal().is_some(), "{outcome:?}");
    assert_eq!(Desk::new(folder.path()).on_disk(), walls_at(&[]));
}

#[test]
fn after_kill_9_the_next_launch_offers_the_work_back() {
    if let Some(folder) = victim_folder() {
        let mut desk = Desk::with_file(&folder);
        desk.paint(1);
        desk.editor.tabs.open("Untitled", walls_at(&[]));
        desk.paint(2);
        desk.wait_for("both copies", |desk| desk.copies().len() == 2);
        println!("\nready");
        return desk.wait_for("the kill", |_| false);
    }
    let folder = folder_with_map();
    let mut victim = victim(&env::current_exe().unwrap(), &folder, "").spawn().unwrap();
    let ready = BufReader::new(victim.stdout.take().unwrap()).lines().any(|line| line.unwrap() == "ready");
    victim.kill().unwrap();
    assert_eq!((ready, victim.wait().unwrap().signal()), (true, Some(9)));

    let mut desk = Desk::new(folder.path());
    desk.editor.start(vec![desk.file()]);
    desk.settle();
    desk.reply("Recover");
    let tabs: Vec<_> =
        desk.editor.tabs.iter().map(|tab| (tab.map().clone(), tab.file.path().map(PathBuf::from))).collect();
    assert_eq!(tabs.len(), 2);
    assert!(tabs.contains(&(walls_at(&[1]), Some(desk.file()))));
    assert!(tabs.iter().any(|(map, _)| *map == walls_at(&[2])));
    assert!(desk.editor.tabs.iter().all(|tab| tab.document.is_unsaved()));
}
