//! Other people's programs read the exports and say where things lie. `.ci/run` installs them.

mod gdal;
mod python;
mod tiled;

use std::{ffi::OsStr, process::Command};

/// What a program prints, once it has succeeded.
fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?} did not start: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn program(name: impl AsRef<OsStr>, folder: &tempfile::TempDir) -> Command {
    let mut command = Command::new(name);
    command.current_dir(folder).env("QT_QPA_PLATFORM", "offscreen").env("XDG_CONFIG_HOME", folder.path());
    command
}
