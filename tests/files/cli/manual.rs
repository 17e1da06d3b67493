//! Runs the commands that the manual shows, and compares what they print.
//!
//! In a `console` block, a line that starts with `$ ` is a command, and the lines after it are what it prints on
//! standard output and standard error. Runs of spaces count as one, and `...` stands for any text.

use std::{env, fs, path::Path, process::Command};

use tempfile::tempdir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Each command of a page, with its expected output.
fn commands(page: &str) -> Vec<(&str, &str)> {
    let blocks = page.split("```console").skip(1).filter_map(|rest| rest.split("```").next());
    blocks
        // The generators come with the editor.
        .filter(|block| cfg!(feature = "editor") || !block.contains("$ wayfield generate"))
        .flat_map(|block| block.split("\n$ ").skip(1))
        .map(|run| run.split_once('\n').unwrap_or((run, "")))
        .collect()
}

fn matches(expected: &str, printed: &str) -> bool {
    let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let (printed, parts): (_, Vec<_>) = (squeezed(printed), expected.split("...").map(squeezed).collect());
    let [first, middle @ .., last] = parts.as_slice() else { return parts == [printed] };
    let inside = printed.strip_prefix(first).and_then(|rest| rest.strip_suffix(last));
    middle.iter().fold(inside, |rest, part| Some(rest?.split_once(part)?.1)).is_some()
}

fn list(folder: &str) -> impl Iterator<Item = std::path::PathBuf> {
    fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

#[test]
fn the_manual_s_commands_print_what_it_shows() {
    let program_folder = Path::new(env!("CARGO_BIN_EXE_wayfield")).parent().unwrap();
    let search_path = format!("{}:{}", program_folder.display(), env::var("PATH").unwrap());
    let pages = list("docs").filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let mut commands_run = 0;
    for page in pages.chain([Path::new(ROOT).join("README.md")]) {
        let folder = tempdir().unwrap();
        fs::create_dir(folder.path().join("maps")).unwrap();
        list("maps").for_each(|map| {
            _ = fs::copy(&map, folder.path().join("maps").join(map.file_name().unwrap())).unwrap()
        });
        for (command, expected) in commands(&fs::read_to_string(&page).unwrap()) {
            let script = format!("exec 2>&1; {command}");
            let output = Command::new("sh")
                .args(["-c", &script])
                .env("PATH", &search_path)
                .current_dir(&folder)
                .output();
            let output = output.unwrap();
            let printed = String::from_utf8(output.stdout).unwrap();
            let refused = output.status.code().is_none_or(|code| code > 1);
            let as_shown = matches(expected, &printed) && refused == expected.starts_with("error:");
            assert!(as_shown, "{}: `{command}` printed:\n{printed}", page.display());
            commands_run += 1;
        }
    }
    assert!(commands_run >= 15, "only {commands_run} commands were found");
}

#[test]
fn the_manual_s_links_lead_to_files() {
    let pages = list("docs").filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    for page in pages.chain([Path::new(ROOT).join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let prose: String = text.split("```").step_by(2).collect();
        for target in prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            let is_local = !target.is_empty() && !target.starts_with("https://");
            assert!(!is_local || page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}

#[test]
fn the_manual_s_typed_map_opens() {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/map-files.md")).unwrap();
    let map = page.split("```ron").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    assert_eq!(super::shell::Shell::with(&[("typed.ron", map)]).run("check typed.ron").code, 0);
}
